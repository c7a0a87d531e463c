/* Finds accesses of shared memory that nothing orders. It compares clocks, so it does not matter in which
 * order the threads happened to run. */
#include "checker.h"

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
    uint32_t time = tick(past), joined[32] = {0};
    if (members == UINT32_MAX) {
        past->warps[first_thread / 32][first_thread / 32] = time;
        return;
    }
    EACH_LANE(member, members)
        for (int lane = 0; lane < 32; lane++)
            joined[lane] = later(joined[lane], past->lanes[first_thread + member][lane]);
    EACH_LANE(member, members)
        joined[member] = time;
    EACH_LANE(member, members)
        memcpy(past->lanes[first_thread + member], joined, sizeof joined);
}

void release_to(history *past, uint32_t warp_index, uint32_t channel) {
    uint32_t time = tick(past), *released = past->released[channel];
    for (int other = 0; other < MOST_WARPS; other++)
        released[other] = later(released[other], past->warps[warp_index][other]);
    released[warp_index] = time;
}

void acquire_from(history *past, uint32_t warp_index, uint32_t channel) {
    for (int other = 0; other < MOST_WARPS; other++)
        past->warps[warp_index][other] =
            later(past->warps[warp_index][other], past->released[channel][other]);
}

static inline bool precedes(const history *past, touch earlier, uint32_t thread) {
    return earlier.time < past->floor || earlier.thread == thread ||
           earlier.time < past->warps[thread / 32][earlier.thread / 32] ||
           (earlier.thread / 32u == thread / 32 && earlier.time < past->lanes[thread][earlier.thread % 32]);
}

/* Where threads poll, volatile accesses are how they talk. Elsewhere these only hide a missing __syncwarp. */
static bool is_atomic(const event *seen, cuze_action action) {
    bool polls = seen->warp->executor->grid->launch->native->header->flags & CUZE_IMAGE_WAITS;
    return action == CUZE_UPDATE || (polls && action > CUZE_UPDATE);
}

static __attribute__((noinline)) void conflict(const event *seen, uint32_t lane, uint32_t offset,
                                               touch earlier) {
    if (is_atomic(seen, seen->action) && is_atomic(seen, earlier.action))
        return;
    cuze_finding found = finding_for(seen, lane, CUZE_RACE);
    found.other = (cuze_deed){earlier.site, earlier.thread, earlier.action};
    found.space = CUZE_SHARED;
    found.address = offset;
    add_finding(&found);
}

static inline void visit(const event *seen, uint32_t lane, uint32_t offset, history *past, cell *place) {
    uint32_t thread = seen->first_thread + lane;
    touch own = {past->now, thread, seen->action, seen->site}, *reads = place->reads;
    if (seen->action == CUZE_READ || seen->action == CUZE_VOLATILE_READ) {
        if (!precedes(past, place->write, thread))
            conflict(seen, lane, offset, place->write);
        /* Readers from two warps are kept where there are any, since fewer things order those. */
        if (precedes(past, reads[0], thread))
            reads[0] = own;
        else if (reads[1].thread / 32 == reads[0].thread / 32 || precedes(past, reads[1], thread))
            reads[1] = own;
        return;
    }
    uint32_t value = seen->values[lane] ^ seen->values[lane] >> 32;
    bool is_same = value == place->value && seen->action != CUZE_UPDATE && place->write.action != CUZE_UPDATE;
    bool both_update = seen->action == CUZE_UPDATE && place->write.action == CUZE_UPDATE;
    if (!is_same && !both_update && !precedes(past, place->write, thread))
        conflict(seen, lane, offset, place->write);
    for (int i = 0; i < 2; i++)
        if (!precedes(past, reads[i], thread))
            conflict(seen, lane, offset, reads[i]);
    /* Later atomics do not conflict with this one, but may with the plain write before it. */
    if (seen->action == CUZE_UPDATE && !both_update && place->write.time >= past->floor)
        reads[1] = place->write;
    place->write = own;
    place->value = value;
}

void check_race(const event *seen, uint32_t lane, uint32_t offset) {
    history *past = &seen->warp->executor->checker->history;
    for (uint32_t at = offset; at < offset + seen->size; at += 4) {
        cell *word = past->words + at / 4;
        if (word->split_at < past->floor && seen->size >= 4) {
            visit(seen, lane, offset, past, word);
            continue;
        }
        if (word->split_at < past->floor) {
            for (uint32_t i = 0; i < 4; i++)
                past->bytes[at / 4 * 4 + i] = *word;
            word->split_at = past->now;
        }
        for (uint32_t i = 0; i < smaller(seen->size, 4); i++)
            visit(seen, lane, offset, past, past->bytes + at + i);
    }
}
