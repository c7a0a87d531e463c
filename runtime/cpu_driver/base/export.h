/* Marks what the library exports. All else is hidden. */
#pragma once

#define EXPORT __attribute__((visibility("default")))
