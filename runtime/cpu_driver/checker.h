/* What the parts of the checker share. Only kernels that were built for `cuze run --check` reach it. */
#pragma once

#include "execution.h"

#include <cuze/check.h>

#define EACH_LANE(lane, lanes)                                                                               \
    for (uint32_t left_ = (lanes), lane; left_ && (lane = __builtin_ctz(left_), true); left_ &= left_ - 1)

enum { MOST_WARPS = MAX_GROUP_SIZE / 32, BARRIERS = 16, SLOTS = 256, SITE_BITS = 19 };

/* The state of one byte. Outside the heap, only the first two occur. */
enum { UNWRITTEN, WRITTEN, HEAP_UNWRITTEN, HEAP_FREED, HEAP_BEFORE_BLOCK };

/* Regions are reused but never freed, so a kernel may remember one without holding a lock. */
typedef struct region {
    cuze_extent extent;
    uint64_t closed_from;
    uint8_t *bytes;
    bool is_heap, all_written;
    struct region *next_spare;
} region;

/* One call from a kernel. Lanes that are not active hold the first active lane's address. */
typedef struct {
    warp *warp;
    cuze_action action;
    cuze_space space;
    uint32_t size, site, first_thread, lanes;
    const uint64_t *addresses, *values;
} event;

typedef struct {
    uint32_t time;
    uint32_t thread : 10, action : 3, site : SITE_BITS;
} touch;

/* The last write of some shared memory, and two reads. */
typedef struct {
    touch write, reads[2];
    uint32_t value;
    uint32_t split_at; /* since when the word's bytes have cells of their own */
} cell;

/* Time moves on at each synchronisation. A thread is ordered after all that happened before `floor`, after
 * what a warp did before its warp's entry in `warps`, and after what a lane of its own warp did before its
 * entry in `lanes`. */
typedef struct {
    uint32_t now, floor;
    uint32_t warps[MOST_WARPS][MOST_WARPS];
    uint32_t lanes[MAX_GROUP_SIZE][32];
    uint32_t released[BARRIERS + 1][MOST_WARPS]; /* through each barrier, and through fences */
    cell words[MAX_SHARED / 4], bytes[MAX_SHARED];
} history;

typedef struct {
    uint64_t block;
    uint32_t passed;
    cuze_deed deed;
} witness;

/* For the block that an executor runs. */
typedef struct checker {
    uint64_t block;
    region *recent[SLOTS]; /* by site */
    /* How many whole-block barriers each thread has come to, and the most that any has left. */
    uint32_t arrivals[MAX_GROUP_SIZE], departures;
    uint32_t barrier_sites[MAX_GROUP_SIZE], warp_sites[MAX_GROUP_SIZE];
    witness first_to_arrive, first_to_join[SLOTS];
    history history;
} checker;

/* regions.c */
region *region_at(uint64_t address);
cuze_extent nearest_extent(uint64_t address, uint64_t launch_number);

/* findings.c */
void add_finding(const cuze_finding *found);
int take_finding(cuze_finding *found);
cuze_finding finding_for(const event *seen, uint32_t lane, cuze_problem problem);

/* check_memory.c */
void check_access(const event *seen);
void check_heap_call(const event *seen);

/* check_races.c */
void check_races(const event *seen, uint32_t lanes, uint64_t start);
void order_block(history *past);
void order_lanes(history *past, uint32_t first_thread, uint32_t members);
void release_to(history *past, uint32_t warp_index, uint32_t channel);
void acquire_from(history *past, uint32_t warp_index, uint32_t channel);

static inline const cuze_launch_header *header_of(const event *seen) {
    return seen->warp->executor->block.arguments;
}
