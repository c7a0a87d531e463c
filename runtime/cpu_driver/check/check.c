/* Where checked kernels say what they do next. Barriers and member masks are checked here. */
#include "check/check.h"

#include "check/access.h"
#include "check/clocks.h"
#include "check/deadlock.h"
#include "check/findings.h"
#include "check/flights.h"
#include "check/neighbours.h"

#include <stdlib.h>
#include <string.h>

checker *checker_create(void) {
    return calloc(1, sizeof(checker));
}

void checker_destroy(checker *self) {
    for (size_t rank = 0; self && rank < COUNT_OF(self->blocks); rank++)
        free(self->blocks[rank]);
    free(self);
}

void checker_begin_launch(checker *self, const launch *work) {
    self->header = work->arguments;
    self->argument_size = work->argument_size;
    self->shared_size = work->shared_size - CUZE_SCRATCH_SHARED;
    self->polls = has_flag(work, CUZE_IMAGE_WAITS);
    self->block_count = blocks_in_cluster(work);
    self->has_cluster_memory = self->block_count > 1 || has_flag(work, CUZE_IMAGE_CLUSTERS);
}

bool checker_add_block(checker *self, const cuze_block *block) {
    block_state **state = &self->blocks[block->rank];
    if (!*state && !(*state = calloc(1, sizeof **state)))
        return false;
    (*state)->block = block;
    (*state)->first_thread = block->rank * MAX_GROUP_SIZE;
    return true;
}

void checker_begin_cluster(checker *self) {
    self->cluster_number++;
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        block_state *each = self->blocks[rank];
        each->departures = 0;
        each->has_exited = false;
        memset(each->arrivals, 0, each->block->threads * sizeof *each->arrivals);
        memset(each->cluster_phases, 0, each->block->threads * sizeof *each->cluster_phases);
        forget_groups(each);
    }
    note_progress(self);
    start_clocks(self);
}

void checker_end_block(checker *self, const cuze_block *block) {
    check_exit(self, self->blocks[block->rank]);
}

void checker_note_spin(checker *self, const cuze_block *block, const cuze_warp *warp) {
    note_spin(self, self->blocks[block->rank], warp->index);
}

static void report(const event *seen, uint32_t lane, cuze_problem problem, uint64_t mask) {
    cuze_finding found = finding_for(seen, lane, problem);
    found.address = mask;
    add_finding(&found);
}

static void synchronize_warp(const event *seen, block_state *self) {
    uint32_t last = 0;
    uint64_t common = ALL_LANES;
    for (int lane = 0; lane < LANES; lane++)
        common &= seen->values[lane];
    if ((common & seen->lanes) == ALL_LANES) {
        order_lanes(seen, ALL_LANES);
        return;
    }
    EACH_LANE(lane, seen->lanes) {
        uint32_t members = seen->values[lane];
        self->warp_sites[seen->first_thread + lane] = seen->site;
        if (!has_lane(members, lane))
            report(seen, lane, CUZE_CALLER_NOT_A_MEMBER, members);
        if (members != last)
            order_lanes(seen, members);
        last = members;
    }
}

void check_missing_members(checker *self, const cuze_block *block, const cuze_warp *warp, uint32_t lanes,
                           uint32_t missing) {
    uint32_t first_thread = LANES * warp->index, lane = first_lane(lanes);
    event seen = {
        .checker = self,
        .block = self->blocks[block->rank],
        .warp = warp,
        .action = CUZE_WARP_SYNC,
        .site = self->blocks[block->rank]->warp_sites[first_thread + lane],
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
static void count_arrivals(const event *seen, block_state *self) {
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

static witness witness_of(const event *seen, uint32_t thread, uint32_t site, cuze_action action) {
    return (witness){
        .cluster_number = seen->checker->cluster_number,
        .passed = seen->block->arrivals[thread],
        .deed = {.site = site, .thread = thread, .action = action},
    };
}

static void arrive(const event *seen, block_state *self) {
    uint32_t leader = first_lane(seen->lanes);
    if (seen->values[leader]) {
        release_to(seen, self->barriers[seen->addresses[leader] % BARRIERS]);
        return;
    }
    count_arrivals(seen, self);
    uint32_t thread = seen->first_thread + leader;
    witness own = witness_of(seen, thread, seen->site, seen->action);
    witness *first = &self->first_to_arrive;
    if (first->cluster_number != own.cluster_number || first->passed != own.passed)
        *first = own;
    else if (first->deed.site != seen->site && seen->action == CUZE_ARRIVE_ALIGNED)
        report_pair(seen, CUZE_BARRIERS_DIFFER, own.deed, first->deed);
}

static void depart(const event *seen, block_state *self) {
    uint32_t leader = first_lane(seen->lanes), arrivals = self->arrivals[seen->first_thread + leader];
    if (seen->values[leader]) {
        acquire_from(seen, self->barriers[seen->addresses[leader] % BARRIERS]);
    } else if (arrivals > self->departures) {
        self->departures = arrivals;
        order_block(seen->checker, self);
    }
}

/* The event's site numbers the join, and the witness keeps that in place of an action. */
static void join(const event *seen, block_state *self) {
    witness *first = self->first_to_join + seen->site % SLOTS;
    EACH_LANE(lane, seen->lanes) {
        uint32_t thread = seen->first_thread + lane;
        witness own = witness_of(seen, thread, self->barrier_sites[thread], seen->site);
        if (first->cluster_number != own.cluster_number || first->deed.action != own.deed.action) {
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

/* A warp may come again while others have yet to leave, so phases take turns with two clocks. */
static void pass_cluster_barrier(const event *seen, block_state *self) {
    uint32_t *phases = self->cluster_phases + seen->first_thread;
    uint32_t leader = first_lane(seen->lanes);
    if (seen->action == CUZE_CLUSTER_DEPART) {
        acquire_from(seen, seen->checker->cluster_barrier[phases[leader] % 2]);
        return;
    }
    EACH_LANE(lane, seen->lanes)
        phases[lane]++;
    release_to(seen, seen->checker->cluster_barrier[phases[leader] % 2]);
}

static uint32_t *warpgroup_clock(const event *seen) {
    return seen->block->barriers[BARRIERS + seen->first_thread / LANES / CUZE_WARPGROUP_WARPS];
}

static void use_product(const event *seen) {
    EACH_LANE(lane, seen->lanes)
        if (seen->values[lane]) {
            cuze_deed use = {.site = seen->site, .thread = seen->first_thread + lane, .action = seen->action};
            report_pair(seen, CUZE_EARLY_PRODUCT, use, (cuze_deed){.site = seen->addresses[lane]});
        }
}

/* For what cannot stop the grid. */
static void follow(const event *seen) {
    switch (seen->action) {
    case CUZE_WARP_SYNC:
        synchronize_warp(seen, seen->block);
        break;
    case CUZE_FENCE:
        release_to(seen, seen->checker->fences);
        acquire_from(seen, seen->checker->fences);
        break;
    case CUZE_ARRIVE:
    case CUZE_ARRIVE_ALIGNED:
        arrive(seen, seen->block);
        break;
    case CUZE_DEPART:
        depart(seen, seen->block);
        break;
    case CUZE_JOIN:
        join(seen, seen->block);
        break;
    case CUZE_COMMIT:
        commit_group(seen);
        break;
    case CUZE_AWAIT:
        await_groups(seen);
        break;
    case CUZE_CLUSTER_ARRIVE:
    case CUZE_CLUSTER_DEPART:
        pass_cluster_barrier(seen, seen->block);
        break;
    case CUZE_WARPGROUP_ARRIVE:
        release_to(seen, warpgroup_clock(seen));
        break;
    case CUZE_WARPGROUP_DEPART:
        acquire_from(seen, warpgroup_clock(seen));
        break;
    case CUZE_USE_PRODUCT:
        use_product(seen);
        break;
    default:
        follow_mbarrier(seen);
    }
}

static bool may_go_on(const event *seen) {
    if (seen->action <= CUZE_VOLATILE_WRITE)
        return check_access(seen);
    if (is_asynchronous(seen))
        return check_asynchronous_access(seen);
    if (seen->action == CUZE_MALLOC || seen->action == CUZE_FREE)
        return check_heap_call(seen);
    follow(seen);
    return true;
}

static bool has_passed(const event *seen) {
    EACH_LANE(lane, seen->lanes)
        if (seen->values[lane] & 1)
            return true;
    return false;
}

uint32_t check_event(checker *self, const cuze_block *block, const cuze_warp *warp, uint32_t what,
                     uint32_t site, uint32_t warp_index, uint32_t lanes, const uint64_t *operands) {
    uint32_t size = what >> CUZE_CHECK_SIZE_SHIFT;
    event seen = {
        .checker = self,
        .block = self->blocks[block->rank],
        .warp = warp,
        .action = (uint8_t)what,
        .space = (uint8_t)(what >> CUZE_CHECK_SPACE_SHIFT),
        .size = size,
        .alignment = size,
        .tracker = size,
        .site = site,
        .first_thread = LANES * warp_index,
        .lanes = lanes,
        .addresses = operands,
        .values = operands + LANES,
    };
    if (seen.action == CUZE_MBARRIER_PASS && !has_passed(&seen))
        return check_wait(&seen) ? 0 : CUZE_FAULT_TRAP;
    note_progress(self);
    return may_go_on(&seen) ? 0 : CUZE_FAULT_ILLEGAL_ADDRESS;
}
