/* Waiting within a cluster: barriers, and loops that poll memory. */
#include "base/clock.h"
#include "base/lanes.h"
#include "base/settings.h"
#include "check/check.h"
#include "schedule/strand.h"
#include "schedule/warp.h"

#include <sched.h>

enum { SPINS_BEFORE_FORK = 256, SPINS_PER_YIELD = 16, STALL_TIME = 20 * MILLISECOND };

/* What a lane brings to a meeting of strands. */
typedef union {
    struct {
        uint32_t count;
        uint8_t id, kind;
        bool vote;
    };
    uint64_t value;
} operands;

/* Exited warps need not come to a barrier of their block or their warpgroup. */
static bool is_complete(const warp *self, uint32_t id, uint32_t count) {
    uint32_t members = self->block->live_warps;
    if (id >= BARRIERS)
        members &= ((1u << CUZE_WARPGROUP_WARPS) - 1) << (id - BARRIERS) * CUZE_WARPGROUP_WARPS;
    return self->block->barriers[id].arrived >= (count ? units_in(count, LANES) : lanes_in(members));
}

/* Returns the number of true votes. */
static uint32_t arrive_in_block(warp *self, uint32_t id, uint32_t count, bool waits, uint32_t votes) {
    barrier *state = &self->block->barriers[id];
    uint32_t own = 1u << self->visible.index;
    state->arrived++;
    state->waiters |= waits ? own : 0;
    state->tally += lanes_in(votes);
    bool has_yielded = false;
    while (!is_complete(self, id, count)) {
        if (waits)
            yield_warp(self);
        if (!waits || !(state->waiters & own))
            return self->barrier_result;
        has_yielded = true;
    }
    for (uint32_t waiters = state->waiters; waiters; waiters &= waiters - 1)
        self->block->warps[__builtin_ctz(waiters)].barrier_result = state->tally;
    *state = (barrier){0};
    /* So warps leave in the order of their turns, as from a barrier that native code passes by itself. */
    if (waits && !has_yielded)
        yield_warp(self);
    return self->barrier_result;
}

static void wait_for_cluster(warp *self) {
    executor *owner = self->executor;
    while (self->cluster_phase > owner->cluster_phase)
        if (owner->cluster_arrivals < owner->live_warps) {
            yield_warp(self);
        } else {
            owner->cluster_phase++;
            owner->cluster_arrivals = 0;
        }
}

/* A warp need not have waited for the last phase, but that must end before it counts in the next. */
static void arrive_in_cluster(warp *self) {
    wait_for_cluster(self);
    self->cluster_phase++;
    self->executor->cluster_arrivals++;
}

static uint32_t arrive(warp *self, cuze_barrier_kind kind, uint32_t id, uint32_t count, uint32_t votes) {
    switch (kind) {
    case CUZE_BARRIER_CLUSTER_ARRIVE:
        arrive_in_cluster(self);
        return 0;
    case CUZE_BARRIER_CLUSTER_WAIT:
        wait_for_cluster(self);
        return 0;
    case CUZE_BARRIER_WARPGROUP_START:
    case CUZE_BARRIER_WARPGROUP_END:
        return arrive_in_block(self, BARRIERS + self->visible.index / CUZE_WARPGROUP_WARPS, 0, true, 0);
    default:
        return arrive_in_block(self, id, count, kind == CUZE_BARRIER_SYNC, votes);
    }
}

static void arrive_for_strands(warp *self, uint64_t *values) {
    operands own = {.value = values[first_lane(self->visible.owned & self->visible.live)]};
    uint32_t votes = 0;
    EACH_LANE(lane, self->visible.live)
        votes |= (uint32_t)(operands){.value = values[lane]}.vote << lane;
    values[0] = arrive(self, own.kind, own.id, own.count, votes);
}

uint32_t cuze_barrier(warp *self, uint32_t active, uint32_t id, uint32_t count, uint32_t kind,
                      uint32_t votes) {
    bool is_whole = !(self->visible.live & ~active);
    id %= BARRIERS;
    if (is_whole)
        return arrive(self, kind, id, count, votes);
    if (!keep_only(self, active))
        return 0;
    uint64_t values[LANES];
    for (int lane = 0; lane < LANES; lane++)
        values[lane] =
            (operands){.count = count, .id = id, .kind = kind, .vote = has_lane(votes, lane)}.value;
    uint32_t occasion = kind > CUZE_BARRIER_SYNC ? BARRIERS + kind : id;
    meet(self, ALL_LANES, FIRST_BARRIER + occasion, values, arrive_for_strands);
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
    if (stalled && all_started && running < most_resident_groups())
        pool_recruit(&work->job);
    owner->stalled_since = time;
    owner->stalled_at = finished;
}

void cuze_spin(warp *self, uint32_t active, uint32_t is_near) {
    uint32_t set_aside = self->visible.owned & self->visible.live & ~active;
    /* Strands never join again, so a whole warp forks only for lanes that have long had no turn. */
    if (!set_aside && !self->strand)
        self->spins = 0;
    if (set_aside && ++self->spins > SPINS_BEFORE_FORK) {
        self->spins = 0;
        if (!keep_only(self, active))
            return;
    }
    if (has_flag(self->executor->grid->launch, CUZE_IMAGE_CHECKED))
        checker_note_spin(self->executor->checker, &self->block->visible, &self->visible);
    if (!is_near && ++self->executor->spins % SPINS_PER_YIELD == 0) {
        check_for_stall(self->executor);
        sched_yield();
    }
    yield_warp(self);
    yield_strand(self);
}
