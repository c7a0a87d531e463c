/* Waiting within a block: barriers, and loops that poll memory. */
#include "base/clock.h"
#include "base/lanes.h"
#include "base/settings.h"
#include "schedule/strand.h"
#include "schedule/warp.h"

#include <sched.h>

enum { SPINS_BEFORE_FORK = 256, SPINS_PER_YIELD = 16, STALL_TIME = 20 * MILLISECOND };

/* What a lane brings to a meeting of strands. */
typedef union {
    struct {
        uint32_t count;
        uint16_t id;
        bool waits, vote;
    };
    uint64_t value;
} operands;

/* Returns the number of true votes. Exited warps need not come. */
static uint32_t arrive(warp *self, uint32_t id, uint32_t count, bool waits, uint32_t votes) {
    executor *owner = self->executor;
    barrier *state = &owner->barriers[id % BARRIERS];
    uint32_t own = 1u << self->visible.index;
    state->arrived++;
    state->waiters |= waits ? own : 0;
    state->tally += __builtin_popcount(votes);
    bool has_yielded = false;
    while (state->arrived < (count ? units_in(count, LANES) : owner->live_warps)) {
        if (waits)
            yield_warp(self);
        if (!waits || !(state->waiters & own))
            return self->barrier_result;
        has_yielded = true;
    }
    for (uint32_t waiters = state->waiters; waiters; waiters &= waiters - 1)
        owner->warps[__builtin_ctz(waiters)].barrier_result = state->tally;
    *state = (barrier){0};
    /* So warps leave in the order of their turns, as from a barrier that native code passes by itself. */
    if (waits && !has_yielded)
        yield_warp(self);
    return self->barrier_result;
}

static void arrive_for_strands(warp *self, uint64_t *values) {
    operands own = {.value = values[first_lane(self->visible.owned & self->visible.live)]};
    uint32_t votes = 0;
    EACH_LANE(lane, self->visible.live)
        votes |= (uint32_t)(operands){.value = values[lane]}.vote << lane;
    values[0] = arrive(self, own.id, own.count, own.waits, votes);
}

uint32_t cuze_barrier(warp *self, uint32_t active, uint32_t id, uint32_t count, uint32_t kind,
                      uint32_t votes) {
    bool waits = kind != CUZE_BARRIER_ARRIVE && kind != CUZE_BARRIER_CLUSTER_ARRIVE;
    if (kind == CUZE_BARRIER_WARPGROUP) {
        id = BARRIERS - 1 - self->visible.index / CUZE_WARPGROUP_WARPS;
        count = CUZE_WARPGROUP_WARPS * LANES;
    }
    bool is_whole = !(self->visible.live & ~active);
    if (is_whole)
        return arrive(self, id, count, waits, votes);
    if (!keep_only(self, active))
        return 0;
    uint64_t values[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        operands brought = {
            .count = count, .id = id % BARRIERS, .waits = waits, .vote = has_lane(votes, lane)};
        values[lane] = brought.value;
    }
    meet(self, ALL_LANES, FIRST_BARRIER + id % BARRIERS, values, arrive_for_strands);
    return values[0];
}

/* A block that waits for one that has not started gets help, as far as a GPU would keep blocks resident. */
static void check_for_stall(executor *owner) {
    grid *work = owner->grid;
    if (work->claimed >= work->count)
        return;
    uint64_t time = now(), finished = work->finished;
    bool stalled = owner->stalled_since && owner->stalled_at == finished;
    if (stalled && !work->launch->cooperative && time - owner->stalled_since < STALL_TIME)
        return;
    uint64_t running = work->claimed - finished;
    bool all_started = running > work->job.helpers;
    if (stalled && all_started && running < driver_settings()->threads * RESIDENT_GROUPS_PER_THREAD)
        pool_recruit(&work->job);
    owner->stalled_since = time;
    owner->stalled_at = finished;
}

void cuze_spin(warp *self, uint32_t active) {
    uint32_t set_aside = self->visible.owned & self->visible.live & ~active;
    /* Strands never join again, so a whole warp forks only for lanes that have long had no turn. */
    if (!set_aside && !self->strand)
        self->spins = 0;
    if (set_aside && ++self->spins > SPINS_BEFORE_FORK) {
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
