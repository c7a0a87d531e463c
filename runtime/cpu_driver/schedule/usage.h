/* Counts the commands that refer to an object. One thread makes them and another ends them, so each side has
 * a cache line of its own. */
#pragma once

#include "base/sizes.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_uint begun;
    char gap_before[CACHE_LINE];
    atomic_uint ended;
    char gap_after[CACHE_LINE];
} usage;

/* This and usage_end accept null. */
static inline void usage_begin(usage *uses) {
    if (uses)
        uses->begun++;
}

static inline void usage_end(usage *uses) {
    if (uses)
        uses->ended++;
}

static inline bool is_in_use(const usage *uses) {
    unsigned ended = uses->ended;
    return uses->begun != ended;
}
