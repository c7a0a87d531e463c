/* The sizes of the machine and of the device, and arithmetic on sizes. */
#pragma once

#include "base/lanes.h"

#include <cuze/kernel_abi.h>
#include <stddef.h>

enum { CACHE_LINE = 64, PAGE = 4096, HUGE_PAGE = 2 << 20 };

enum {
    MAX_GROUP_SIZE = 1024,
    MAX_WARPS = MAX_GROUP_SIZE / LANES,
    WARPGROUPS = MAX_WARPS / CUZE_WARPGROUP_WARPS,
    MAX_SHARED = 228 << 10,
    BARRIERS = 16, /* of a block */
};

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline size_t units_in(size_t size, size_t unit) {
    return (size + unit - 1) / unit;
}

static inline size_t round_up(size_t size, size_t unit) {
    return units_in(size, unit) * unit;
}

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}
