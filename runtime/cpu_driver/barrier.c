/* Waiting within a block: barriers, and loops that poll memory. */
#include "execution.h"

#include <sched.h>

enum { SPINS_BEFORE_FORK = 256, SPINS_PER_YIELD = 16, STALL_NANOSECONDS = 20000000 };

/* Returns the number of true votes. Exited warps need not come. */
static uint32_t arrive(warp *self, uint32_t id, uint32_t count, bool waits, uint32_t votes) {
    executor *owner = self->executor;
    barrier *state = owner->barriers + id % 16;
    uint32_t own = 1u << self->visible.index;
    state->arrived++;
    state->waiters |= waits ? own : 0;
    state->tally += __builtin_popcount(votes);
    while (state->arrived < (count ? (count + 31) / 32 : owner->live_warps)) {
        if (waits)
            yield_warp(self);
        if (!waits || !(state->waiters & own))
            return self->barrier_result;
    }
    for (uint32_t waiters = state->waiters; waiters; waiters &= waiters - 1)
        owner->warps[__builtin_ctz(waiters)].barrier_result = state->tally;
    *state = (barrier){0};
    return self->barrier_result;
}

/* Each lane brings the barrier's operands, and its vote in the lowest bit. */
static void arrive_for_strands(warp *self, uint64_t *values) {
    uint64_t own = values[__builtin_ctz(self->strand->lanes)];
    uint32_t votes = 0;
    for (int lane = 0; lane < 32; lane++)
        votes |= (uint32_t)(values[lane] & 1) << lane;
    values[0] = arrive(self, own >> 2 & 15, own >> 32, own & 2, votes & self->visible.live);
}

uint32_t cuze_barrier(warp *self, uint32_t active, uint32_t id, uint32_t count, uint32_t waits,
                      uint32_t votes) {
    if (!(self->visible.live & ~active))
        return arrive(self, id, count, waits, votes);
    if (!keep_only(self, active))
        return 0;
    uint64_t values[32];
    for (int lane = 0; lane < 32; lane++)
        values[lane] = (uint64_t)count << 32 | id % 16 << 2 | !!waits << 1 | (votes >> lane & 1);
    meet(self, UINT32_MAX, 1 + id % 16, values, arrive_for_strands);
    return values[0];
}

/* A block that waits for one that has not started gets help, as far as a GPU would keep blocks resident. */
static void check_for_stall(executor *owner) {
    grid *work = owner->grid;
    if (work->claimed >= work->count)
        return;
    uint64_t time = now(), finished = work->finished;
    bool stalled = owner->stalled_since && owner->stalled_at == finished;
    if (stalled && !work->launch->cooperative && time - owner->stalled_since < STALL_NANOSECONDS)
        return;
    uint64_t running = work->claimed - finished, threads = driver_settings()->threads;
    bool all_started = running > work->job.helpers;
    if (stalled && all_started && running < threads * RESIDENT_GROUPS_PER_THREAD)
        pool_recruit(&work->job);
    owner->stalled_since = time;
    owner->stalled_at = finished;
}

/* One turn of a loop that polls memory, which another lane, warp, block or the host may write. */
void cuze_spin(warp *self, uint32_t active) {
    if (self->visible.owned & self->visible.live & ~active && ++self->spins > SPINS_BEFORE_FORK) {
        self->spins = 0;
        if (!keep_only(self, active))
            return;
    }
    if (++self->executor->spins % SPINS_PER_YIELD == 0) {
        check_for_stall(self->executor);
        sched_yield();
    }
    yield_warp(self);
    yield_strand(self);
}
