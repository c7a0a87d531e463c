/* What the checker knows of the block that a thread runs. */
#pragma once

#include "base/lanes.h"
#include "base/sizes.h"

#include <cuze/check.h>
#include <cuze/kernel_abi.h>

enum { SLOTS = 256, SITE_BITS = 19, WORD = 4 };

/* Fences release and acquire like one more barrier. */
enum { FENCES = BARRIERS, CHANNELS };

/* One call from a kernel. Lanes that are not active hold the first active lane's address. */
typedef struct {
    struct checker *checker;
    const cuze_warp *warp;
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
    uint32_t warps[MAX_WARPS][MAX_WARPS];
    uint32_t lanes[MAX_GROUP_SIZE][LANES];
    uint32_t released[CHANNELS][MAX_WARPS];
    cell words[MAX_SHARED / WORD], bytes[MAX_SHARED];
} history;

typedef struct {
    uint64_t block_number;
    uint32_t passed;
    cuze_deed deed;
} witness;

typedef struct checker {
    const cuze_block *block;
    const cuze_launch_header *header;
    uint32_t argument_size, shared_size; /* the latter without the scratch space of barriers */
    bool polls;
    uint64_t block_number;
    struct region *recent[SLOTS]; /* by site */
    /* How many whole-block barriers each thread has come to, and the most that any has left. */
    uint32_t arrivals[MAX_GROUP_SIZE], departures;
    uint32_t barrier_sites[MAX_GROUP_SIZE], warp_sites[MAX_GROUP_SIZE];
    witness first_to_arrive, first_to_join[SLOTS];
    history history;
} checker;
