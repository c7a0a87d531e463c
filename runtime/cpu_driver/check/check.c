/* Where checked kernels say what they do next. Member masks are checked here. */
#include "check/check.h"

#include "check/access.h"
#include "check/barriers.h"
#include "check/clocks.h"
#include "check/deadlock.h"
#include "check/findings.h"
#include "check/flights.h"
#include "check/log.h"
#include "check/neighbours.h"
#include "check/shortcuts.h"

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
    self->is_starting = self->needs_clearing = true;
    memo_clear(&self->harmless_logs);
}

bool checker_add_block(checker *self, cuze_block *block) {
    block_state **state = &self->blocks[block->rank];
    if (!*state && !(*state = calloc(1, sizeof **state)))
        return false;
    (*state)->block = block;
    (*state)->first_thread = block->rank * MAX_GROUP_SIZE;
    (*state)->watch.shared_size = self->shared_size;
    block->watch = &(*state)->watch;
    open_log(self, *state);
    return true;
}

static void clear_counts(checker *self) {
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        block_state *each = self->blocks[rank];
        memset(each->cluster_phases, 0, each->block->threads * sizeof *each->cluster_phases);
        forget_groups(each);
    }
}

void checker_begin_cluster(checker *self) {
    self->cluster_number++;
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        self->blocks[rank]->has_exited = false;
        start_barriers(self, self->blocks[rank]);
    }
    if (self->needs_clearing)
        clear_counts(self);
    if (self->is_starting)
        close_windows(self);
    review_windows(self);
    note_progress(self);
    start_clocks(self);
    self->is_starting = self->needs_clearing = false;
}

void checker_end_cluster(checker *self) {
    close_log(self);
}

void checker_end_block(checker *self, const cuze_block *block) {
    check_exit(self, self->blocks[block->rank]);
}

void checker_note_spin(checker *self, const cuze_block *block, const cuze_warp *warp) {
    review_windows(self);
    note_spin(self, self->blocks[block->rank], warp->index);
}

static void report(const event *seen, uint32_t lane, cuze_problem problem, uint64_t mask) {
    cuze_finding found = finding_for(seen, lane, problem);
    found.address = mask;
    add_finding_after_log(seen->checker, &found);
}

static void synchronize_warp(const event *seen, block_state *self) {
    uint32_t last = 0;
    uint64_t common = ALL_LANES;
    for (int lane = 0; lane < LANES; lane++)
        common &= seen->values[lane];
    if ((common & seen->lanes) == ALL_LANES) {
        log_warp_sync(seen, ALL_LANES);
        return;
    }
    EACH_LANE(lane, seen->lanes) {
        uint32_t members = seen->values[lane];
        self->warp_sites[seen->first_thread + lane] = seen->site;
        if (!has_lane(members, lane))
            report(seen, lane, CUZE_CALLER_NOT_A_MEMBER, members);
        if (members != last)
            log_warp_sync(seen, members);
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

/* A warp may come again while others have yet to leave, so phases take turns with two clocks. */
static void pass_cluster_barrier(const event *seen, block_state *self) {
    uint32_t *phases = self->cluster_phases + seen->first_thread;
    uint32_t leader = first_lane(seen->lanes);
    if (seen->action == CUZE_CLUSTER_DEPART) {
        acquire_from(seen, seen->checker->cluster_barrier[phases[leader] % 2]);
        return;
    }
    seen->checker->needs_clearing = true;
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
            cuze_finding found = finding_for(seen, lane, CUZE_EARLY_PRODUCT);
            found.other.site = seen->addresses[lane];
            add_finding_after_log(seen->checker, &found);
        }
}

/* For what changes clocks that the log's entries are held against. */
static void follow(const event *seen) {
    replay_log(seen->checker);
    switch (seen->action) {
    case CUZE_FENCE:
        release_to(seen, seen->checker->fences);
        acquire_from(seen, seen->checker->fences);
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
    uint32_t leader = first_lane(seen->lanes);
    if (is_of_barrier(seen))
        check_barrier(seen, seen->addresses[leader], seen->values[leader]);
    else if (seen->action == CUZE_WARP_SYNC)
        synchronize_warp(seen, seen->block);
    else if (seen->action == CUZE_USE_PRODUCT)
        use_product(seen);
    else
        follow(seen);
    return true;
}

static bool has_passed(const event *seen) {
    EACH_LANE(lane, seen->lanes)
        if (seen->values[lane] & 1)
            return true;
    return false;
}

static inline event event_of(const caller *from, uint32_t what, uint32_t site, uint32_t warp_index,
                             uint32_t lanes, const uint64_t *operands) {
    block_state *block = from->checker->blocks[from->block->rank];
    return event_in(from->checker, block, from->warp, what, site, warp_index, lanes, operands);
}

static uint32_t fault_of(const event *seen) {
    bool waits_in_vain = seen->action == CUZE_MBARRIER_PASS && !has_passed(seen);
    if (!waits_in_vain || !log_is_empty(seen->checker))
        note_progress(seen->checker);
    if (!waits_in_vain)
        return may_go_on(seen) ? 0 : CUZE_FAULT_ILLEGAL_ADDRESS;
    replay_log(seen->checker);
    return check_wait(seen) ? 0 : CUZE_FAULT_TRAP;
}

uint32_t check_event(const caller *from, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                     const uint64_t *operands) {
    event seen = event_of(from, what, site, warp_index, lanes, operands);
    return fault_of(&seen);
}

uint32_t check_native_access(const caller *from, const cuze_form *form, uint32_t warp_index, uint32_t lanes,
                             uint64_t *operands) {
    event seen = event_of(from, form->what, form->site, warp_index, lanes, operands);
    fill_idle_lanes(operands, lanes);
    note_progress(from->checker);
    return passes_quickly(&seen, form) ? 0 : fault_of(&seen);
}

uint32_t check_entry(const caller *from, cuze_log_entry *entry) {
    block_state *block = from->checker->blocks[from->block->rank];
    if (may_stay_in_log(block, entry))
        return 0;
    uint64_t operands[2 * LANES];
    const cuze_form *form = entry->form;
    event seen = event_of(from, form->what, form->site, entry->warp, entry->lanes, operands);
    take_from_log(block, entry, operands);
    return seen.lanes ? fault_of(&seen) : 0;
}

uint32_t check_uniform_event(const caller *from, uint32_t what, uint32_t site, uint32_t warp_index,
                             uint32_t lanes, uint64_t address, uint64_t value) {
    static const uint64_t none[2 * LANES];
    event seen = event_of(from, what, site, warp_index, lanes, none);
    if (is_of_barrier(&seen)) {
        note_progress(from->checker);
        check_barrier(&seen, address, value);
        return 0;
    }
    uint64_t operands[2 * LANES];
    for (int lane = 0; lane < LANES; lane++) {
        operands[lane] = address;
        operands[LANES + lane] = value;
    }
    return check_event(from, what, site, warp_index, lanes, operands);
}
