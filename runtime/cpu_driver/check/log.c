/* Keeps the log of accesses of shared memory, and decides whether to search it for races. */
#include "check/log.h"

#include "check/clocks.h"
#include "check/findings.h"
#include "check/races.h"

#include <string.h>

enum { DIGESTS_OF_WARP = LANES * WORD };

_Static_assert(LOG_SIZE + LONGEST_ENTRY <= MEMO_SIZE, "any log can be remembered");

#define EACH_ENTRY(entry, self)                                                                              \
    for (const cuze_log_entry *entry = (const void *)(self)->log;                                            \
         (const char *)entry < (self)->blocks[0]->watch.log;                                                 \
         entry = (const void *)((const char *)entry + entry->form->entry_size))

static cuze_action action_of(const cuze_log_entry *entry) {
    return (uint8_t)entry->form->what;
}

static uint32_t size_of(const cuze_log_entry *entry) {
    return entry->form->what >> CUZE_CHECK_SIZE_SHIFT;
}

static bool is_read(const cuze_log_entry *entry) {
    return action_of(entry) == CUZE_READ || action_of(entry) == CUZE_VOLATILE_READ;
}

static bool has_digests(const cuze_log_entry *entry) {
    return action_of(entry) == CUZE_WRITE || action_of(entry) == CUZE_VOLATILE_WRITE;
}

static const uint32_t *leaders_of(const cuze_log_entry *entry) {
    return (const uint32_t *)(entry + 1);
}

static void empty_log(checker *self, cuze_watch *watch) {
    watch->log = (char *)self->log;
    watch->digests = (char *)self->digests;
    watch->has_updates = false;
}

void open_log(checker *self, block_state *block) {
    cuze_watch *watch = &block->watch;
    empty_log(self, watch);
    watch->log_end = watch->log + (self->block_count == 1 ? LOG_SIZE : 0);
    watch->digests_end = watch->digests + DIGESTS_SIZE;
}

/* Returns an address for each lane, in the entry or else in `room`. */
static const uint32_t *addresses_in(const cuze_log_entry *entry, uint32_t *restrict room) {
    const uint32_t group = entry->form->group, *leaders = leaders_of(entry);
    const uint32_t *offsets = (const uint32_t *)(entry->form + 1);
    if (group == 1)
        return leaders;
    for (uint32_t first = 0; first < LANES; first += group, leaders++)
        for (uint32_t lane = first; lane < first + group; lane++)
            room[lane] = *leaders + offsets[lane];
    return room;
}

/* The digests are those of this entry, if it has any. */
static void unpack(const cuze_log_entry *entry, const uint32_t *digests, uint64_t *operands) {
    uint32_t room[LANES];
    const uint32_t *addresses = addresses_in(entry, room);
    for (int lane = 0; lane < LANES; lane++)
        operands[lane] = (int32_t)addresses[lane];
    if (entry->lanes)
        fill_idle_lanes(operands, entry->lanes);
    if (action_of(entry) == CUZE_WARP_SYNC)
        for (int lane = 0; lane < LANES; lane++)
            operands[LANES + lane] = leaders_of(entry)[0];
    else if (has_digests(entry))
        for (int lane = 0; lane < LANES; lane++)
            operands[LANES + lane] = digests[lane];
    else if (action_of(entry) == CUZE_UPDATE)
        memset(operands + LANES, 0, LANES * sizeof *operands);
}

/* In the order of an access that is checked at once, so that the same pair is named. */
static void visit_cells(const event *seen) {
    if (seen->space == CUZE_SHARED)
        check_order(seen, seen->lanes, seen->block, 0);
    else
        EACH_LANE(lane, seen->lanes)
            check_order(seen, 1u << lane, seen->block, 0);
}

static void check_entries(checker *self) {
    block_state *block = self->blocks[0];
    const uint32_t *digests = self->digests;
    uint64_t operands[2 * LANES];
    EACH_ENTRY(entry, self) {
        const cuze_form *form = entry->form;
        event seen = event_in(self, block, NULL, form->what, form->site, entry->warp, entry->lanes, operands);
        if (seen.action == CUZE_WARP_SYNC) {
            order_lanes(&seen, leaders_of(entry)[0]);
            continue;
        }
        unpack(entry, digests, operands);
        visit_cells(&seen);
        digests += has_digests(entry) ? LANES : 0;
    }
}

void replay_log(checker *self) {
    if (log_is_empty(self))
        return;
    check_entries(self);
    empty_log(self, &self->blocks[0]->watch);
}

/* Reads cannot race with reads, nor atomic operations with each other. */
static bool may_race(const checker *self) {
    const cuze_watch *watch = &self->blocks[0]->watch;
    if (watch->digests != (const char *)self->digests)
        return true;
    if (watch->has_updates)
        EACH_ENTRY(entry, self)
            if (is_read(entry))
                return true;
    return false;
}

static bool has_contested_word(checker *self) {
    uint32_t room[LANES];
    forget_claims(&self->claims);
    EACH_ENTRY(entry, self) {
        if (action_of(entry) == CUZE_WARP_SYNC)
            continue;
        const uint32_t *addresses = addresses_in(entry, room);
        if (!claim(&self->claims, entry->warp, entry->lanes, addresses, size_of(entry), !is_read(entry)))
            return true;
    }
    return false;
}

/* Most kernels make the same accesses in each block, and in each turn of a loop. */
static void check_unless_known(checker *self) {
    size_t size = self->blocks[0]->watch.log - (char *)self->log;
    if (memo_has(&self->harmless_logs, self->log, size))
        return;
    self->is_doubtful = false;
    if (has_contested_word(self))
        check_entries(self);
    if (!self->is_doubtful)
        memo_add(&self->harmless_logs, self->log, size);
}

void close_log(checker *self) {
    if (log_is_empty(self))
        return;
    bool is_whole_story = self->visited_at < self->floor && !has_agents(self);
    if (!is_whole_story)
        check_entries(self);
    else if (may_race(self))
        check_unless_known(self);
    empty_log(self, &self->blocks[0]->watch);
}

void add_finding_after_log(checker *self, const cuze_finding *found) {
    replay_log(self);
    add_finding(found);
}

static bool has_room(const cuze_watch *watch) {
    return watch->log < watch->log_end && watch->digests < watch->digests_end;
}

bool may_stay_in_log(const block_state *block, const cuze_log_entry *entry) {
    uint32_t size = size_of(entry), highest = 0, bits = 0, room[LANES];
    if (!has_room(&block->watch) || action_of(entry) == CUZE_WARP_SYNC)
        return false;
    const uint32_t *addresses = addresses_in(entry, room);
    EACH_LANE(lane, entry->lanes) {
        highest = larger(highest, addresses[lane]);
        bits |= addresses[lane];
    }
    return (uint64_t)highest + size <= block->watch.shared_size && !(bits & (size - 1));
}

void take_from_log(block_state *block, cuze_log_entry *entry, uint64_t *operands) {
    cuze_watch *watch = &block->watch;
    watch->log = (char *)entry;
    watch->digests -= has_digests(entry) ? DIGESTS_OF_WARP : 0;
    unpack(entry, (const uint32_t *)watch->digests, operands);
}

/* Returns the place of its addresses. */
static uint32_t *append(const event *seen, const cuze_form *form) {
    cuze_watch *watch = &seen->block->watch;
    cuze_log_entry *entry = (cuze_log_entry *)watch->log;
    *entry = (cuze_log_entry){.form = form, .lanes = seen->lanes, .warp = seen->first_thread / LANES};
    watch->log += form->entry_size;
    return (uint32_t *)(entry + 1);
}

bool log_access(const event *seen, const cuze_form *form, uint64_t start) {
    cuze_watch *watch = &seen->block->watch;
    if (!has_room(watch))
        return false;
    uint32_t *addresses = append(seen, form), *digests = (uint32_t *)watch->digests;
    for (int lane = 0; lane < LANES; lane++)
        addresses[lane] = seen->addresses[lane] - start;
    watch->has_updates |= seen->action == CUZE_UPDATE;
    if (writes(seen)) {
        for (int lane = 0; lane < LANES; lane++)
            digests[lane] = digest_of(seen->values[lane]);
        watch->digests += DIGESTS_OF_WARP;
    }
    return true;
}

void log_warp_sync(const event *seen, uint32_t members) {
    static const cuze_form form = {
        .what = CUZE_WARP_SYNC,
        .group = 1,
        .entry_size = sizeof(cuze_log_entry) + sizeof(uint64_t),
    };
    if (log_is_empty(seen->checker) || !has_room(&seen->block->watch)) {
        replay_log(seen->checker);
        order_lanes(seen, members);
        return;
    }
    uint32_t *words = append(seen, &form);
    words[0] = members;
    words[1] = 0;
}
