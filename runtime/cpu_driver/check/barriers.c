/* Follows a block's barriers, and finds threads that go round one or wait at different ones. Native code
 * comes here only for a warp that is the first at some point, or that differs from the first. */
#include "check/barriers.h"

#include "check/clocks.h"
#include "check/findings.h"
#include "check/log.h"

/* In place of a warp's count, once each of its threads has its own. */
static const uint64_t APART = 1ull << 63;

/* Counts that earlier blocks have left in the watch then match none of this one's. */
void start_barriers(const checker *self, block_state *block) {
    cuze_watch *watch = &block->watch;
    uint64_t start = (self->cluster_number % INT32_MAX + 1) << 32;
    watch->departures = start;
    for (uint32_t i = 0, count = warps_in(block); i < count; i++)
        watch->arrivals[i].passed = start;
}

static cuze_arrival *arrival_of_warp(const event *seen) {
    return &seen->block->watch.arrivals[seen->first_thread / LANES];
}

static cuze_arrival last_arrival(const event *seen, uint32_t lane) {
    const cuze_arrival *together = arrival_of_warp(seen);
    return together->passed == APART ? seen->block->arrivals[seen->first_thread + lane] : *together;
}

static void count_arrivals(const event *seen) {
    cuze_arrival *together = arrival_of_warp(seen), *threads = seen->block->arrivals + seen->first_thread;
    if (together->passed != APART && seen->lanes == ALL_LANES) {
        *together = (cuze_arrival){.passed = together->passed + 1, .site = seen->site};
        return;
    }
    if (together->passed != APART)
        for (int lane = 0; lane < LANES; lane++)
            threads[lane] = *together;
    together->passed = APART;
    EACH_LANE(lane, seen->lanes)
        threads[lane] = (cuze_arrival){.passed = threads[lane].passed + 1, .site = seen->site};
}

static witness witness_of(const event *seen, uint32_t lane, cuze_action action) {
    cuze_arrival last = last_arrival(seen, lane);
    return (witness){
        .cluster_number = seen->checker->cluster_number,
        .passed = last.passed,
        .deed = {.site = last.site, .thread = seen->first_thread + lane, .action = action},
    };
}

static __attribute__((noinline, cold)) void report(const event *seen, cuze_problem problem, cuze_deed deed,
                                                   cuze_deed other) {
    cuze_finding found = finding_for(seen, 0, problem);
    found.deed = deed;
    found.other = other;
    add_finding_after_log(seen->checker, &found);
}

static void arrive(const event *seen, block_state *self) {
    count_arrivals(seen);
    witness own = witness_of(seen, first_lane(seen->lanes), seen->action), *first = &self->first_to_arrive;
    if (first->cluster_number != own.cluster_number || first->passed != own.passed) {
        *first = own;
        self->watch.first_arrival = (cuze_arrival){.passed = own.passed, .site = seen->site};
    } else if (first->deed.site != seen->site && seen->action == CUZE_ARRIVE_ALIGNED) {
        report(seen, CUZE_BARRIERS_DIFFER, own.deed, first->deed);
    }
}

static void depart(const event *seen, block_state *self) {
    uint64_t passed = last_arrival(seen, first_lane(seen->lanes)).passed;
    if (passed <= self->watch.departures)
        return;
    self->watch.departures = passed;
    close_log(seen->checker);
    order_block(seen->checker, self);
}

static __attribute__((noinline, cold)) void report_bypass(const event *seen, uint32_t lane, witness first) {
    witness own = witness_of(seen, lane, CUZE_JOIN);
    cuze_deed came = own.passed > first.passed ? own.deed : first.deed;
    cuze_deed skipped = own.passed > first.passed ? first.deed : own.deed;
    cuze_deed arrival = {.site = came.site, .thread = came.thread, .action = CUZE_ARRIVE};
    cuze_deed bypass = {.site = came.site, .thread = skipped.thread, .action = CUZE_JOIN};
    report(seen, CUZE_BARRIER_SKIPPED, arrival, bypass);
}

/* The event's site numbers the join, and the witness keeps that in place of an action. */
static void join(const event *seen, block_state *self) {
    uint32_t slot = seen->site % CUZE_JOINS;
    witness *first = self->first_to_join + slot;
    EACH_LANE(lane, seen->lanes) {
        witness own = witness_of(seen, lane, seen->site);
        if (first->cluster_number != own.cluster_number || first->deed.action != own.deed.action) {
            *first = own;
            self->watch.joins[slot] = slot == seen->site ? own.passed : 0;
        }
        if (first->passed != own.passed)
            report_bypass(seen, lane, *first);
        else if (arrival_of_warp(seen)->passed != APART)
            return;
    }
}

static void pass_with_some_warps(const event *seen, uint32_t *clock) {
    replay_log(seen->checker);
    if (seen->action == CUZE_DEPART)
        acquire_from(seen, clock);
    else
        release_to(seen, clock);
}

void check_barrier(const event *seen, uint32_t id, uint32_t count) {
    if (seen->action == CUZE_JOIN)
        join(seen, seen->block);
    else if (count)
        pass_with_some_warps(seen, seen->block->barriers[id % BARRIERS]);
    else if (seen->action == CUZE_DEPART)
        depart(seen, seen->block);
    else
        arrive(seen, seen->block);
}
