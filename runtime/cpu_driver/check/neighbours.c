/* Checks that a block's shared memory is there whenever others of its cluster use it. Here it always is, so
 * this goes by what orders the accesses with the block's start and end. */
#include "check/neighbours.h"

#include "check/clocks.h"
#include "check/findings.h"

static bool is_known_to_have_started(const event *seen, const block_state *owner) {
    const uint32_t *warps = clock_of(seen) + owner->first_thread / LANES;
    for (int i = 0; i < MAX_WARPS; i++)
        if (warps[i] >= seen->checker->began_at)
            return true;
    return false;
}

static void report(const event *seen, uint32_t lane, cuze_problem problem, const block_state *owner,
                   uint32_t offset) {
    cuze_finding found = finding_in_shared(seen, lane, problem, owner, offset);
    add_finding(&found);
}

void check_neighbour(const event *seen, uint32_t lane, block_state *owner, uint32_t offset) {
    if (owner->has_exited)
        report(seen, lane, CUZE_OWNER_EXITED, owner, offset);
    else if (!is_known_to_have_started(seen, owner))
        report(seen, lane, CUZE_OWNER_UNSTARTED, owner, offset);
    owner->visits[warp_number(seen)] = (visit){
        .touch = {.time = seen->checker->now, .thread = warp_number(seen) * LANES + lane, .site = seen->site},
        .offset = offset,
        .size = seen->size,
        .action = seen->action,
    };
}

static void report_late(checker *self, const block_state *owner, const visit *last) {
    uint32_t thread = last->touch.thread % MAX_GROUP_SIZE;
    event seen = {
        .checker = self,
        .block = self->blocks[last->touch.thread / MAX_GROUP_SIZE],
        .action = last->action,
        .size = last->size,
        .site = last->touch.site,
        .first_thread = thread - thread % LANES,
        .addresses = (uint64_t[LANES]){0},
    };
    report(&seen, thread % LANES, CUZE_OWNER_EXITED, owner, last->offset);
}

void check_exit(checker *self, block_state *block) {
    vector_clock known;
    gather_block(self, block, known);
    block->has_exited = true;
    for (uint32_t warp = 0; warp < self->warp_entries; warp++) {
        const visit *last = &block->visits[warp];
        if (last->touch.time >= self->floor && last->touch.time >= known[warp])
            report_late(self, block, last);
    }
}
