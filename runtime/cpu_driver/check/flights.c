/* Follows asynchronous operations from their start to the wait for them, and finds accesses in between. They
 * are really done at once, so only this tells a program that lacks a wait from one that has it. */
#include "check/flights.h"

#include "check/clocks.h"
#include "check/findings.h"

#include <string.h>

void forget_groups(block_state *block) {
    memset(block->group_agents, 0, sizeof block->group_agents);
}

/* The warps of a warpgroup count their products alike, and any of them can tell that one has ended. */
static uint32_t group_agent(const event *seen, cuze_tracker tracker) {
    block_state *block = seen->block;
    uint32_t warps = tracker == CUZE_PRODUCT_GROUP ? CUZE_WARPGROUP_WARPS : 1;
    uint32_t first_warp = seen->first_thread / LANES / warps * warps;
    uint16_t *agent = &block->group_agents[tracker][first_warp];
    if (!*agent) {
        *agent = add_agent(seen->checker);
        memset(&block->commits[tracker][first_warp * LANES], 0, warps * LANES * sizeof(uint32_t));
    }
    return *agent;
}

static uint32_t *commits_of(const event *seen, cuze_tracker tracker, uint32_t lane) {
    return &seen->block->commits[tracker][seen->first_thread + lane];
}

/* Null if there are too many to follow. */
static mbarrier *mbarrier_at(const event *seen, uint32_t address) {
    checker *self = seen->checker;
    address = in_cluster(seen, address);
    for (uint32_t i = 0; i < self->mbarrier_count; i++)
        if (self->mbarrier_addresses[i] == address)
            return &self->mbarriers[i];
    if (self->mbarrier_count == MOST_MBARRIERS)
        return NULL;
    mbarrier *made = &self->mbarriers[self->mbarrier_count];
    made->agent = add_agent(self);
    made->phases = 0;
    memset(made->arrived, 0, self->entries * sizeof *made->arrived);
    memset(made->completed, 0, self->entries * sizeof *made->completed);
    self->mbarrier_addresses[self->mbarrier_count++] = address;
    return made;
}

void assign_agent(event *seen, uint32_t lane, uint32_t mbarrier_address) {
    if (seen->tracker != CUZE_MBARRIER) {
        seen->agent = group_agent(seen, seen->tracker);
        seen->batch = *commits_of(seen, seen->tracker, lane) + 1;
        return;
    }
    const mbarrier *counter = mbarrier_at(seen, mbarrier_address);
    seen->agent = counter ? counter->agent : 0;
    seen->batch = counter ? counter->phases + 1 : 0;
}

static bool is_flying(const event *seen, const flight *earlier) {
    return earlier->epoch == seen->checker->epoch && clock_of(seen)[earlier->agent] < earlier->batch;
}

static __attribute__((noinline, cold)) void report(const event *seen, uint32_t lane, const block_state *owner,
                                                   uint32_t offset, const flight *earlier,
                                                   cuze_action action) {
    cuze_finding found = finding_in_shared(seen, lane, CUZE_NOT_AWAITED, owner, offset);
    name_other(&found, seen->checker, earlier->thread, earlier->site, action);
    add_finding(&found);
}

/* Reductions may overlap, and so may cp.async, which programs use with clamped indices. */
static bool may_overlap(const event *seen, const flights_of_word *word) {
    bool are_copies = seen->tracker == CUZE_COPY_GROUP && word->write_tracker == CUZE_COPY_GROUP;
    bool updates = seen->action == CUZE_UPDATE || seen->action == CUZE_ASYNC_UPDATE;
    return (updates && word->write_action == CUZE_ASYNC_UPDATE) ||
           (seen->action == CUZE_ASYNC_WRITE && are_copies);
}

/* Reads by two agents are kept. */
static void note(const event *seen, flight own, flights_of_word *word) {
    if (only_reads(seen)) {
        word->reads[word->reads[0].agent != own.agent && is_flying(seen, &word->reads[0])] = own;
    } else {
        word->write = own;
        word->write_action = seen->action;
        word->write_tracker = seen->tracker;
    }
}

static void check_lane(const event *seen, uint32_t lane, block_state *owner, uint32_t offset) {
    flight own = {
        .epoch = seen->checker->epoch,
        .batch = seen->batch,
        .site = seen->site,
        .agent = seen->agent,
        .thread = warp_number(seen) * LANES + lane,
    };
    for (uint32_t end = offset + seen->size; offset < end; offset += WORD) {
        flights_of_word *word = &owner->flights[offset / WORD];
        if (is_flying(seen, &word->write) && !may_overlap(seen, word))
            report(seen, lane, owner, offset, &word->write, word->write_action);
        for (size_t i = 0; i < COUNT_OF(word->reads) && !only_reads(seen); i++)
            if (is_flying(seen, &word->reads[i]))
                report(seen, lane, owner, offset, &word->reads[i], CUZE_ASYNC_READ);
        if (is_asynchronous(seen))
            note(seen, own, word);
    }
}

void check_flights(const event *seen, uint32_t lanes, block_state *owner, uint64_t start) {
    EACH_LANE(lane, lanes)
        check_lane(seen, lane, owner, seen->addresses[lane] - start);
}

void commit_group(const event *seen) {
    group_agent(seen, seen->tracker);
    EACH_LANE(lane, seen->lanes)
        ++*commits_of(seen, seen->tracker, lane);
}

/* Lanes share an agent, so one that has waited for more groups speaks for the others. */
void await_groups(const event *seen) {
    uint32_t *ended = &clock_of(seen)[group_agent(seen, seen->tracker)];
    EACH_LANE(lane, seen->lanes) {
        uint32_t commits = *commits_of(seen, seen->tracker, lane);
        *ended = larger(*ended, commits - smaller(commits, seen->values[lane]));
    }
}

static void track_copies(const event *seen, uint32_t lane, uint32_t *clock) {
    uint32_t agent = group_agent(seen, CUZE_COPY_GROUP);
    clock[agent] = larger(clock[agent], ++*commits_of(seen, CUZE_COPY_GROUP, lane));
}

static void complete_phase(const checker *self, mbarrier *counter) {
    counter->arrived[counter->agent] = ++counter->phases;
    merge_clocks(self, counter->completed, counter->arrived);
}

/* Those past the limit order their users as fences do. */
static void follow_one(const event *seen, uint32_t lanes, mbarrier *counter) {
    uint32_t *arrived = counter ? counter->arrived : seen->checker->fences, successes = 0;
    EACH_LANE(lane, lanes)
        successes += seen->values[lane] & 1;
    if (seen->action == CUZE_MBARRIER_PASS) {
        if (successes)
            acquire_from(seen, counter ? counter->completed : arrived);
        return;
    }
    release_to(seen, arrived);
    if (seen->action == CUZE_MBARRIER_TRACK)
        EACH_LANE(lane, lanes)
            track_copies(seen, lane, arrived);
    for (; counter && successes; successes--)
        complete_phase(seen->checker, counter);
}

void follow_mbarrier(const event *seen) {
    for (uint32_t left = seen->lanes; left;) {
        uint64_t address = seen->addresses[first_lane(left)];
        uint32_t lanes = 0;
        EACH_LANE(lane, left)
            lanes |= (uint32_t)(seen->addresses[lane] == address) << lane;
        follow_one(seen, lanes, mbarrier_at(seen, address));
        left &= ~lanes;
    }
}
