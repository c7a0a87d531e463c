/* The state of native kernels as they run: grids, the block on each thread, its warps and their strands. */
#pragma once

#include "driver.h"

#include <signal.h>

typedef struct {
    job job;
    const launch *launch;
    uint64_t count, chunk;
    _Atomic uint64_t claimed, finished;
    atomic_bool cancelled;
    unsigned interrupts; /* before it began */
} grid;

/* Lanes of a warp that run on their own, because they had to wait for the warp's other lanes. All strands of
 * a warp run on its one stack, whose contents are swapped. */
typedef struct strand {
    struct strand *next;
    uint32_t lanes;
    uint32_t members; /* while it waits at a meeting; else 0 */
    int occasion;
    uint32_t present;
    uint64_t values[32];
    char *stack;
    size_t stack_size;
} strand;

typedef struct warp {
    cuze_warp visible;
    struct warp *previous;
    struct executor *executor;
    char *stack, *stack_top;
    size_t stack_size;
    strand *strand; /* the running one in a ring, or null while the warp is whole */
    uint32_t spins;
    uint32_t barrier_result;
} warp;

typedef struct {
    uint32_t arrived, waiters;
    uint32_t tally;
} barrier;

typedef struct executor {
    cuze_block block;
    cuze_warp home;
    grid *grid;
    uint32_t live_warps, spins;
    uint64_t stalled_since, stalled_at;
    barrier barriers[16];
    warp warps[MAX_GROUP_SIZE / 32];
    char *shared, *local, *spare_stack;
    size_t local_size;
    pthread_t thread;
    struct executor *next_listed;
    struct checker *checker; /* once it has run a checked kernel */
} executor;

enum { SPARE_STACK = 128 << 10 };

/* switch.c */
void switch_context(cuze_warp *from, cuze_warp *to);
_Noreturn void resume_context(cuze_warp *to);
void call_with_context(void);
void exchange_stack(warp *self, char *spare_top, char *(*exchange)(warp *self, char *stack_pointer));

/* block.c */
executor *running_executor(void);
void record_fault(const launch *work, uint32_t code, uint64_t address);
_Noreturn void warp_main(warp *self);
_Noreturn void cuze_abort(warp *self, uint32_t code);
void yield_warp(warp *self);

/* strand.c */
bool keep_only(warp *self, uint32_t lanes);
void yield_strand(warp *self);
void end_strand(warp *self);
void discard_strands(warp *self);
uint32_t meet(warp *self, uint32_t members, int occasion, uint64_t *values,
              void (*on_arrival)(warp *, uint64_t *));
uint32_t cuze_meet(warp *self, uint32_t active, const uint32_t *members, uint64_t *values);

/* barrier.c */
uint32_t cuze_barrier(warp *self, uint32_t active, uint32_t id, uint32_t count, uint32_t waits,
                      uint32_t votes);
void cuze_spin(warp *self, uint32_t active);

/* check.c */
bool check_prepare(executor *self);
void check_new_block(executor *self);
void check_missing_members(warp *self, uint32_t lanes, uint32_t missing);
void cuze_check(warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                const uint64_t *operands);

static inline bool is_checked(const launch *work) {
    return work->native->header->flags & CUZE_IMAGE_CHECKED;
}

/* fault.c */
void catch_faults(void);
void leave_kernel(executor *self, void *context);

/* interrupt.c */
extern atomic_uint interrupts;
void list_executor(executor *self, bool is_alive);
bool stop_if_asked(const siginfo_t *info, void *context);
