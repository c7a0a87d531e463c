/* Sets of a warp's lanes, one bit each. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LANES = 32 };

#define ALL_LANES UINT32_MAX

#define EACH_LANE(lane, lanes)                                                                               \
    for (uint32_t left_ = (lanes), lane; left_ && (lane = first_lane(left_), true); left_ &= left_ - 1)

/* For stores: where lanes write one place, the lowest wins, as on NVIDIA's GPUs. */
#define EACH_LANE_DOWNWARDS(lane, lanes)                                                                     \
    for (uint32_t left_ = (lanes), lane; left_ && (lane = 31 - __builtin_clz(left_), true);                  \
         left_ ^= 1u << lane)

/* The set must not be empty. */
static inline uint32_t first_lane(uint32_t lanes) {
    return __builtin_ctz(lanes);
}

static inline uint32_t lanes_in(uint32_t mask) {
    return __builtin_popcount(mask);
}

static inline bool has_lane(uint32_t lanes, uint32_t lane) {
    return lanes >> lane & 1;
}
