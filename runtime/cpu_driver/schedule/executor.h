/* What a thread needs to run blocks: their warps, barriers, stacks and memory. */
#pragma once

#include "base/sizes.h"
#include "execute/guarded.h"
#include "schedule/grid.h"

#include <pthread.h>

/* An executor has two: the lower to exchange the stack of a warp, and the upper to handle signals. */
enum { SPARE_STACK = 128 << 10 };

typedef struct warp {
    cuze_warp visible;
    struct warp *previous;
    struct block *block;
    struct executor *executor;
    guarded_area stack;
    char *stack_top;
    struct strand *strand; /* the running one in a ring, or null while the warp is whole */
    uint32_t spins;
    uint32_t barrier_result;
    /* That of the cluster's barrier, once the one at which it last arrived has ended. */
    uint32_t cluster_phase;
} warp;

typedef struct {
    uint32_t arrived;
    uint32_t waiters; /* a bit for each warp */
    uint32_t tally;   /* of true votes */
} barrier;

typedef struct block {
    cuze_block visible;
    uint32_t live_warps; /* a bit for each */
    barrier barriers[BARRIERS + WARPGROUPS];
    warp warps[MAX_WARPS];
    guarded_area local;
} block;

/* In bytes. The first lists are long, since few counters are all the more contended. */
enum { LONG_LISTS = 16, LONG_LIST_SIZE = 4096, SHORT_LIST_SIZE = 64 };

/* See held_sums.c. All are of one type. */
typedef struct {
    uint32_t in_use, size;
    bool are_floats;
    uint16_t used[CUZE_HELD_SUMS];
    cuze_held_sum entries[CUZE_HELD_SUMS];
    _Alignas(double) char room[LONG_LISTS * LONG_LIST_SIZE + CUZE_HELD_SUMS * SHORT_LIST_SIZE];
} held_sums;

/* A cluster's blocks all run on one thread, and their warps take turns. Most launches have clusters of one.
 */
typedef struct executor {
    block *blocks[CUZE_MOST_CLUSTER_BLOCKS]; /* by rank; each is made on first use */
    uint32_t block_count;
    cuze_warp home; /* the thread's own context, while a warp runs */
    grid *grid;
    const kernel_code *code; /* of the cluster */
    uint32_t fibers;         /* how many stacks each block takes */
    uint64_t work;           /* interpreted, and not yet noted */
    bool has_left_trace;     /* the interpreted block has changed what outlives it */
    uint32_t live_warps, spins;
    uint64_t stalled_since, stalled_at;
    uint32_t cluster_phase, cluster_arrivals;
    uint32_t processor;
    guarded_area shared, cluster_shared, spare_stacks;
    pthread_t thread;
    struct executor *next_listed;
    struct checker *checker; /* once it has run a checked kernel */
    held_sums held;
} executor;

/* The calling thread's, which is made on first use. Null if memory has run out. */
executor *own_executor(void);
/* The calling thread's, if it is running a grid. A signal handler may ask. */
executor *running_executor(void);

bool executor_begin_launch(executor *self, const launch *work);
/* Makes room for blocks of that launch which run this code. */
bool executor_take_code(executor *self, const launch *work, const kernel_code *code);

/* Sends a signal to each thread that has an executor. */
void signal_executors(int number, union sigval value);
