/* Finds accesses of shared memory that nothing orders. It compares clocks, so it does not matter in which
 * order the threads happened to run. */
#include "check/races.h"

#include "check/findings.h"

#include <string.h>

static uint32_t later(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static uint32_t tick(history *past) {
    if (past->now == UINT32_MAX) {
        memset(past, 0, sizeof *past);
        past->floor = 1;
    }
    return ++past->now;
}

void order_block(history *past) {
    past->floor = tick(past);
}

void order_lanes(history *past, uint32_t first_thread, uint32_t members) {
    uint32_t time = tick(past), joined[LANES] = {0};
    if (members == ALL_LANES) {
        past->warps[first_thread / LANES][first_thread / LANES] = time;
        return;
    }
    EACH_LANE(member, members)
        for (int lane = 0; lane < LANES; lane++)
            joined[lane] = later(joined[lane], past->lanes[first_thread + member][lane]);
    EACH_LANE(member, members)
        joined[member] = time;
    EACH_LANE(member, members)
        memcpy(past->lanes[first_thread + member], joined, sizeof joined);
}

void release_to(history *past, uint32_t warp_index, uint32_t channel) {
    uint32_t time = tick(past), *released = past->released[channel];
    for (int other = 0; other < MAX_WARPS; other++)
        released[other] = later(released[other], past->warps[warp_index][other]);
    released[warp_index] = time;
}

void acquire_from(history *past, uint32_t warp_index, uint32_t channel) {
    for (int other = 0; other < MAX_WARPS; other++)
        past->warps[warp_index][other] =
            later(past->warps[warp_index][other], past->released[channel][other]);
}

static inline bool precedes(const history *past, touch earlier, uint32_t thread) {
    uint32_t own_warp = thread / LANES, other_warp = earlier.thread / LANES;
    if (earlier.time < past->floor || earlier.thread == thread)
        return true;
    if (earlier.time < past->warps[own_warp][other_warp])
        return true;
    return other_warp == own_warp && earlier.time < past->lanes[thread][earlier.thread % LANES];
}

/* Where threads poll, volatile accesses are how they talk. Elsewhere these only hide a missing __syncwarp. */
static bool is_atomic(const event *seen, cuze_action action) {
    bool is_volatile = action == CUZE_VOLATILE_READ || action == CUZE_VOLATILE_WRITE;
    return action == CUZE_UPDATE || (is_volatile && seen->checker->polls);
}

static __attribute__((noinline, cold)) void conflict(const event *seen, touch own, uint32_t offset,
                                                     touch earlier) {
    if (is_atomic(seen, seen->action) && is_atomic(seen, earlier.action))
        return;
    cuze_finding found = finding_for(seen, own.thread % LANES, CUZE_RACE);
    found.other = (cuze_deed){.site = earlier.site, .thread = earlier.thread, .action = earlier.action};
    found.space = CUZE_SHARED;
    found.address = offset;
    add_finding(&found);
}

/* Readers from two warps are kept where there are any, since fewer things order those. */
static inline void visit_to_read(const event *seen, touch own, uint32_t offset, history *past, cell *place) {
    touch *reads = place->reads;
    if (!precedes(past, place->write, own.thread))
        conflict(seen, own, offset, place->write);
    if (reads[0].time < past->floor)
        reads[0] = own;
    else if (reads[1].time < past->floor || reads[1].thread / LANES == reads[0].thread / LANES)
        reads[!precedes(past, reads[0], own.thread)] = own;
    else if (precedes(past, reads[0], own.thread))
        reads[0] = own;
    else if (precedes(past, reads[1], own.thread))
        reads[1] = own;
}

static inline void visit_to_write(const event *seen, touch own, uint32_t offset, history *past, cell *place) {
    uint64_t written = seen->values[own.thread % LANES];
    uint32_t value = written ^ written >> 32;
    bool updates = seen->action == CUZE_UPDATE, was_update = place->write.action == CUZE_UPDATE;
    bool is_harmless = updates ? was_update : !was_update && value == place->value;
    if (!precedes(past, place->write, own.thread) && !is_harmless)
        conflict(seen, own, offset, place->write);
    for (int i = 0; i < 2; i++)
        if (!precedes(past, place->reads[i], own.thread))
            conflict(seen, own, offset, place->reads[i]);
    /* Later atomics do not conflict with this one, but may with the plain write before it. */
    if (updates && !was_update && place->write.time >= past->floor)
        place->reads[1] = place->write;
    place->write = own;
    place->value = value;
}

typedef void visitor(const event *seen, touch own, uint32_t offset, history *past, cell *place);

static __attribute__((noinline)) void visit_bytes(const event *seen, touch own, uint32_t at, visitor visit) {
    history *past = &seen->checker->history;
    cell *word = past->words + at / WORD;
    if (word->split_at < past->floor) {
        for (uint32_t i = 0; i < WORD; i++)
            past->bytes[at / WORD * WORD + i] = *word;
        word->split_at = past->now;
    }
    for (uint32_t i = 0; i < smaller(seen->size, WORD); i++)
        visit(seen, own, at, past, past->bytes + at + i);
}

static inline __attribute__((always_inline)) void visit_all(const event *seen, uint32_t lanes, uint64_t start,
                                                            visitor visit) {
    history *past = &seen->checker->history;
    touch own = {.time = past->now, .action = seen->action, .site = seen->site % (1 << SITE_BITS)};
    for (uint32_t part = 0, size = seen->size; part < size; part += WORD)
        EACH_LANE(lane, lanes) {
            uint32_t at = seen->addresses[lane] - start + part;
            own.thread = seen->first_thread + lane;
            if (past->words[at / WORD].split_at < past->floor && size >= WORD)
                visit(seen, own, at, past, past->words + at / WORD);
            else
                visit_bytes(seen, own, at, visit);
        }
}

/* Of neighbours that read one place, the first and the last stand for all. */
static uint32_t distinct_readers(const event *seen, uint32_t lanes) {
    uint32_t same = 0;
    for (int lane = 1; lane < LANES; lane++)
        same |= (uint32_t)(seen->addresses[lane] == seen->addresses[lane - 1]) << lane;
    uint32_t like_both_neighbours = same & same >> 1;
    uint32_t between_readers = lanes << 1 & lanes >> 1;
    return lanes & ~(like_both_neighbours & between_readers);
}

void check_races(const event *seen, uint32_t lanes, uint64_t start) {
    if (seen->action != CUZE_READ && seen->action != CUZE_VOLATILE_READ)
        visit_all(seen, lanes, start, visit_to_write);
    else
        visit_all(seen, seen->addresses[0] == seen->addresses[1] ? distinct_readers(seen, lanes) : lanes,
                  start, visit_to_read);
}
