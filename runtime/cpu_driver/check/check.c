/* Where checked kernels say what they do next. Barriers and member masks are checked here. */
#include "check/check.h"

#include "check/access.h"
#include "check/findings.h"
#include "check/races.h"

#include <stdlib.h>
#include <string.h>

checker *checker_create(const cuze_block *block) {
    checker *self = calloc(1, sizeof *self);
    if (self)
        self->block = block;
    return self;
}

void checker_destroy(checker *self) {
    free(self);
}

void checker_begin_launch(checker *self, const launch *work) {
    self->header = work->arguments;
    self->argument_size = work->argument_size;
    self->shared_size = work->shared_size - CUZE_SCRATCH_SHARED;
    self->polls = has_flag(work, CUZE_IMAGE_WAITS);
}

void checker_begin_block(checker *self) {
    self->block_number++;
    self->departures = 0;
    memset(self->arrivals, 0, self->block->threads * sizeof *self->arrivals);
    order_block(&self->history);
}

static void report(const event *seen, uint32_t lane, cuze_problem problem, uint64_t mask) {
    cuze_finding found = finding_for(seen, lane, problem);
    found.address = mask;
    add_finding(&found);
}

static void synchronize_warp(const event *seen, checker *self) {
    uint32_t last = 0;
    uint64_t common = ALL_LANES;
    for (int lane = 0; lane < LANES; lane++)
        common &= seen->values[lane];
    if ((common & seen->lanes) == ALL_LANES) {
        order_lanes(&self->history, seen->first_thread, ALL_LANES);
        return;
    }
    EACH_LANE(lane, seen->lanes) {
        uint32_t members = seen->values[lane];
        self->warp_sites[seen->first_thread + lane] = seen->site;
        if (!has_lane(members, lane))
            report(seen, lane, CUZE_CALLER_NOT_A_MEMBER, members);
        if (members != last)
            order_lanes(&self->history, seen->first_thread, members);
        last = members;
    }
}

void check_missing_members(checker *self, const cuze_warp *warp, uint32_t lanes, uint32_t missing) {
    uint32_t first_thread = LANES * warp->index, lane = first_lane(lanes);
    event seen = {
        .checker = self,
        .warp = warp,
        .action = CUZE_WARP_SYNC,
        .site = self->warp_sites[first_thread + lane],
        .first_thread = first_thread,
        .addresses = (uint64_t[LANES]){0},
    };
    report(&seen, lane, CUZE_MEMBERS_MISSING, missing);
}

static void report_pair(const event *seen, cuze_problem problem, cuze_deed deed, cuze_deed other) {
    cuze_finding found = finding_for(seen, 0, problem);
    found.deed = deed;
    found.other = other;
    add_finding(&found);
}

/* The loop for a whole warp becomes a few vector instructions. */
static void count_arrivals(const event *seen, checker *self) {
    uint32_t *arrivals = self->arrivals + seen->first_thread;
    uint32_t *sites = self->barrier_sites + seen->first_thread;
    uint32_t site = seen->site;
    if (seen->lanes == ALL_LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            arrivals[lane]++;
            sites[lane] = site;
        }
        return;
    }
    EACH_LANE(lane, seen->lanes) {
        arrivals[lane]++;
        sites[lane] = site;
    }
}

static witness witness_of(const checker *self, uint32_t thread, uint32_t site, cuze_action action) {
    return (witness){
        .block_number = self->block_number,
        .passed = self->arrivals[thread],
        .deed = {.site = site, .thread = thread, .action = action},
    };
}

static void arrive(const event *seen, checker *self) {
    uint32_t leader = first_lane(seen->lanes);
    if (seen->values[leader]) {
        release_to(&self->history, seen->first_thread / LANES, seen->addresses[leader] % BARRIERS);
        return;
    }
    count_arrivals(seen, self);
    uint32_t thread = seen->first_thread + leader;
    witness own = witness_of(self, thread, seen->site, seen->action);
    witness *first = &self->first_to_arrive;
    if (first->block_number != own.block_number || first->passed != own.passed)
        *first = own;
    else if (first->deed.site != seen->site && seen->action == CUZE_ARRIVE_ALIGNED)
        report_pair(seen, CUZE_BARRIERS_DIFFER, own.deed, first->deed);
}

static void depart(const event *seen, checker *self) {
    uint32_t leader = first_lane(seen->lanes), arrivals = self->arrivals[seen->first_thread + leader];
    if (seen->values[leader]) {
        acquire_from(&self->history, seen->first_thread / LANES, seen->addresses[leader] % BARRIERS);
    } else if (arrivals > self->departures) {
        self->departures = arrivals;
        order_block(&self->history);
    }
}

/* The event's site numbers the join, and the witness keeps that in place of an action. */
static void join(const event *seen, checker *self) {
    witness *first = self->first_to_join + seen->site % SLOTS;
    EACH_LANE(lane, seen->lanes) {
        uint32_t thread = seen->first_thread + lane;
        witness own = witness_of(self, thread, self->barrier_sites[thread], seen->site);
        if (first->block_number != own.block_number || first->deed.action != own.deed.action) {
            *first = own;
        } else if (first->passed != own.passed) {
            const witness *came = own.passed > first->passed ? &own : first;
            const witness *skipped = came == first ? &own : first;
            cuze_deed arrival = {.site = came->deed.site, .thread = came->deed.thread, .action = CUZE_ARRIVE};
            cuze_deed bypass = {.site = came->deed.site, .thread = skipped->deed.thread, .action = CUZE_JOIN};
            report_pair(seen, CUZE_BARRIER_SKIPPED, arrival, bypass);
        }
    }
}

bool check_event(checker *self, const cuze_warp *warp, uint32_t what, uint32_t site, uint32_t warp_index,
                 uint32_t lanes, const uint64_t *operands) {
    event seen = {
        .checker = self,
        .warp = warp,
        .action = (uint8_t)what,
        .space = (uint8_t)(what >> CUZE_CHECK_SPACE_SHIFT),
        .size = what >> CUZE_CHECK_SIZE_SHIFT,
        .site = site,
        .first_thread = LANES * warp_index,
        .lanes = lanes,
        .addresses = operands,
        .values = operands + LANES,
    };
    switch (seen.action) {
    case CUZE_MALLOC:
    case CUZE_FREE:
        return check_heap_call(&seen);
    case CUZE_WARP_SYNC:
        synchronize_warp(&seen, self);
        break;
    case CUZE_FENCE:
        release_to(&self->history, warp_index, FENCES);
        acquire_from(&self->history, warp_index, FENCES);
        break;
    case CUZE_ARRIVE:
    case CUZE_ARRIVE_ALIGNED:
        arrive(&seen, self);
        break;
    case CUZE_DEPART:
        depart(&seen, self);
        break;
    case CUZE_JOIN:
        join(&seen, self);
        break;
    default:
        return check_access(&seen);
    }
    return true;
}
