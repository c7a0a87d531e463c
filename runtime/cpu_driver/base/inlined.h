/* For functions that are only fast once their callers' constants are in them. */
#pragma once

#define INLINED static inline __attribute__((always_inline))
