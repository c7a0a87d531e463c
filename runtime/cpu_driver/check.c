/* Where checked kernels say what they do next. Barriers and member masks are checked here. */
#include "checker.h"

bool check_prepare(executor *self) {
    return self->checker || (self->checker = calloc(1, sizeof *self->checker));
}

void check_new_block(executor *self) {
    checker *state = self->checker;
    state->block++;
    state->departures = 0;
    memset(state->arrivals, 0, self->block.threads * sizeof *state->arrivals);
    order_block(&state->history);
}

static void report(const event *seen, uint32_t lane, cuze_problem problem, uint64_t mask) {
    cuze_finding found = finding_for(seen, lane, problem);
    found.address = mask;
    add_finding(&found);
}

static void synchronize_warp(const event *seen, checker *state) {
    uint32_t last = 0;
    uint64_t common = UINT32_MAX;
    for (int lane = 0; lane < 32; lane++)
        common &= seen->values[lane];
    if ((common & seen->lanes) == UINT32_MAX) {
        order_lanes(&state->history, seen->first_thread, UINT32_MAX);
        return;
    }
    EACH_LANE(lane, seen->lanes) {
        uint32_t members = seen->values[lane];
        state->warp_sites[seen->first_thread + lane] = seen->site;
        if (!(members >> lane & 1))
            report(seen, lane, CUZE_CALLER_NOT_A_MEMBER, members);
        if (members != last)
            order_lanes(&state->history, seen->first_thread, last = members);
    }
}

void check_missing_members(warp *self, uint32_t lanes, uint32_t missing) {
    uint32_t first_thread = 32 * self->visible.index, lane = __builtin_ctz(lanes);
    uint32_t site = self->executor->checker->warp_sites[first_thread + lane];
    event seen = {self, CUZE_WARP_SYNC, .site = site, .first_thread = first_thread,
                  .addresses = (uint64_t[32]){0}};
    report(&seen, lane, CUZE_MEMBERS_MISSING, missing);
}

static void report_pair(const event *seen, cuze_problem problem, cuze_deed deed, cuze_deed other) {
    cuze_finding found = finding_for(seen, 0, problem);
    found.deed = deed;
    found.other = other;
    add_finding(&found);
}

static void arrive(const event *seen, checker *state) {
    uint32_t leader = __builtin_ctz(seen->lanes);
    if (seen->values[leader]) {
        release_to(&state->history, seen->first_thread / 32, seen->addresses[leader] % BARRIERS);
        return;
    }
    uint32_t *arrivals = state->arrivals + seen->first_thread,
             *sites = state->barrier_sites + seen->first_thread;
    uint32_t site = seen->site, is_whole = seen->lanes == UINT32_MAX;
    for (int lane = 0; is_whole && lane < 32; lane++)
        arrivals[lane]++, sites[lane] = site;
    EACH_LANE(lane, is_whole ? 0 : seen->lanes)
        arrivals[lane]++, sites[lane] = site;
    uint32_t thread = seen->first_thread + leader;
    witness own = {state->block, state->arrivals[thread], {seen->site, thread, seen->action}};
    witness *first = &state->first_to_arrive;
    if (first->block != own.block || first->passed != own.passed)
        *first = own;
    else if (first->deed.site != seen->site && seen->action == CUZE_ARRIVE_ALIGNED)
        report_pair(seen, CUZE_BARRIERS_DIFFER, own.deed, first->deed);
}

static void depart(const event *seen, checker *state) {
    uint32_t leader = __builtin_ctz(seen->lanes), arrivals = state->arrivals[seen->first_thread + leader];
    if (seen->values[leader]) {
        acquire_from(&state->history, seen->first_thread / 32, seen->addresses[leader] % BARRIERS);
    } else if (arrivals > state->departures) {
        state->departures = arrivals;
        order_block(&state->history);
    }
}

/* The event's site numbers the join, and the witness keeps that in place of an action. */
static void join(const event *seen, checker *state) {
    witness *first = state->first_to_join + seen->site % SLOTS;
    EACH_LANE(lane, seen->lanes) {
        uint32_t thread = seen->first_thread + lane;
        witness own = {
            state->block, state->arrivals[thread], {state->barrier_sites[thread], thread, seen->site}};
        if (first->block != own.block || first->deed.action != own.deed.action) {
            *first = own;
        } else if (first->passed != own.passed) {
            const witness *came = own.passed > first->passed ? &own : first,
                          *skipped = came == first ? &own : first;
            report_pair(seen, CUZE_BARRIER_SKIPPED,
                        (cuze_deed){came->deed.site, came->deed.thread, CUZE_ARRIVE},
                        (cuze_deed){came->deed.site, skipped->deed.thread, CUZE_JOIN});
        }
    }
}

/* `what` holds the action, the space and the size, in that order from its lowest byte. */
void cuze_check(warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                const uint64_t *operands) {
    event seen = {self,  what & 255, what >> 8 & 255, what >> 16, site, 32 * warp_index,
                  lanes, operands,   operands + 32};
    checker *state = self->executor->checker;
    if (atomic_load_explicit(&self->executor->grid->cancelled, memory_order_relaxed))
        resume_context(&self->executor->home);
    if (!lanes)
        return;
    switch (seen.action) {
    case CUZE_MALLOC:
    case CUZE_FREE:
        check_heap_call(&seen);
        break;
    case CUZE_WARP_SYNC:
        synchronize_warp(&seen, state);
        break;
    case CUZE_FENCE:
        release_to(&state->history, warp_index, BARRIERS);
        acquire_from(&state->history, warp_index, BARRIERS);
        break;
    case CUZE_ARRIVE:
    case CUZE_ARRIVE_ALIGNED:
        arrive(&seen, state);
        break;
    case CUZE_DEPART:
        depart(&seen, state);
        break;
    case CUZE_JOIN:
        join(&seen, state);
        break;
    default:
        check_access(&seen);
    }
}
