/* Keeps track of what is ordered before what, in vector clocks. */
#include "check/clocks.h"

#include <stddef.h>
#include <string.h>

static uint32_t later(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static void clear(uint32_t *clock, uint32_t first, uint32_t end) {
    memset(clock + first, 0, (end - first) * sizeof *clock);
}

static void clear_entries(checker *self, uint32_t first, uint32_t end) {
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        block_state *block = self->blocks[rank];
        for (uint32_t i = 0; i < warps_in(block); i++)
            clear(block->warps[i], first, end);
        for (uint32_t i = 0; i < COUNT_OF(block->barriers); i++)
            clear(block->barriers[i], first, end);
    }
    for (uint32_t i = 0; i < self->mbarrier_count; i++) {
        clear(self->mbarriers[i].arrived, first, end);
        clear(self->mbarriers[i].completed, first, end);
    }
    clear(self->fences, first, end);
    for (size_t i = 0; i < COUNT_OF(self->cluster_barrier); i++)
        clear(self->cluster_barrier[i], first, end);
}

/* When time runs out, all that has happened counts as ordered. */
static void forget_the_past(checker *self) {
    for (uint32_t rank = 0; rank < CUZE_MOST_CLUSTER_BLOCKS && self->blocks[rank]; rank++) {
        block_state *block = self->blocks[rank];
        memset(block->lanes, 0, sizeof block->lanes);
        memset(block->visits, 0, sizeof block->visits);
        memset(block->words, 0, sizeof block->words);
    }
    clear_entries(self, 0, self->warp_entries);
    self->now = self->floor = 1;
    self->began_at = self->visited_at = 0;
    self->is_doubtful = true;
}

static uint32_t tick(checker *self) {
    if (self->now + 1 == 1u << TIME_BITS)
        forget_the_past(self);
    return ++self->now;
}

/* The times that the launch's earlier clusters have left in the clocks lie before the floor. */
void start_clocks(checker *self) {
    uint32_t warp_entries = self->block_count > 1 ? self->block_count * MAX_WARPS : warps_in(self->blocks[0]);
    self->entries = self->warp_entries = warp_entries;
    self->mbarrier_count = 0;
    self->epoch++;
    self->floor = self->began_at = tick(self);
    if (self->needs_clearing)
        clear_entries(self, 0, warp_entries);
}

uint32_t add_agent(checker *self) {
    self->needs_clearing = true;
    clear_entries(self, self->entries, self->entries + 1);
    return self->entries++;
}

void merge_clocks(const checker *self, uint32_t *restrict into, const uint32_t *restrict from) {
    for (uint32_t i = 0, count = self->entries; i < count; i++)
        into[i] = later(into[i], from[i]);
}

void release_to(const event *seen, uint32_t *clock) {
    uint32_t time = tick(seen->checker);
    merge_clocks(seen->checker, clock, clock_of(seen));
    clock[warp_number(seen)] = time;
}

void acquire_from(const event *seen, const uint32_t *clock) {
    merge_clocks(seen->checker, clock_of(seen), clock);
}

void gather_block(const checker *self, const block_state *block, uint32_t *clock) {
    clear(clock, 0, self->entries);
    for (uint32_t i = 0; i < warps_in(block); i++)
        merge_clocks(self, clock, block->warps[i]);
}

void order_block(checker *self, block_state *block) {
    uint32_t time = tick(self);
    if (self->block_count == 1)
        self->floor = time;
    if (self->block_count == 1 && !has_agents(self))
        return;
    vector_clock common;
    gather_block(self, block, common);
    for (uint32_t i = 0; i < warps_in(block); i++)
        common[block->first_thread / LANES + i] = time;
    for (uint32_t i = 0; i < warps_in(block); i++)
        memcpy(block->warps[i], common, self->entries * sizeof *common);
}

void order_lanes(const event *seen, uint32_t members) {
    uint32_t time = tick(seen->checker), joined[LANES] = {0};
    if (members == ALL_LANES) {
        clock_of(seen)[warp_number(seen)] = time;
        return;
    }
    uint32_t(*lanes)[LANES] = seen->block->lanes + seen->first_thread;
    EACH_LANE(member, members)
        for (int lane = 0; lane < LANES; lane++)
            joined[lane] = later(joined[lane], lanes[member][lane]);
    EACH_LANE(member, members)
        joined[member] = time;
    EACH_LANE(member, members)
        memcpy(lanes[member], joined, sizeof joined);
}
