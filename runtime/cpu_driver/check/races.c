/* Finds accesses of shared memory that nothing orders. It compares clocks, so it does not matter in which
 * order the threads happened to run. */
#include "check/races.h"

#include "check/findings.h"
#include "check/flights.h"

/* Stands for the value that a cp.async writes. Several threads may copy the same to one place. */
enum { COPIED = 0x6b1d0c57 };

/* An event, with what each of its accesses needs. */
typedef struct {
    const event *seen;
    block_state *owner;
    const uint32_t *clock;
    uint32_t floor;
} context;

static inline bool precedes(const context *at, touch earlier, uint32_t thread) {
    uint32_t other_warp = earlier.thread / LANES;
    if (earlier.time < at->floor || earlier.thread == thread || earlier.time < at->clock[other_warp])
        return true;
    const uint32_t *lanes = at->seen->block->lanes[thread % MAX_GROUP_SIZE];
    return other_warp == thread / LANES && earlier.time < lanes[earlier.thread % LANES];
}

/* Where threads poll, volatile accesses are how they talk. Elsewhere these only hide a missing __syncwarp. */
static bool is_atomic(const event *seen, cuze_action action) {
    bool is_volatile = action == CUZE_VOLATILE_READ || action == CUZE_VOLATILE_WRITE;
    return action == CUZE_UPDATE || action == CUZE_ASYNC_UPDATE || (is_volatile && seen->checker->polls);
}

static __attribute__((noinline, cold)) void conflict(const context *at, touch own, uint32_t offset,
                                                     touch earlier) {
    const event *seen = at->seen;
    if (is_atomic(seen, seen->action) && is_atomic(seen, earlier.action))
        return;
    seen->checker->is_doubtful = true;
    cuze_finding found = finding_in_shared(seen, own.thread % LANES, CUZE_RACE, at->owner, offset);
    name_other(&found, seen->checker, earlier.thread, earlier.site, earlier.action);
    add_finding(&found);
}

static inline void follow_write(const context *at, touch own, uint32_t offset, cell *place) {
    if (!precedes(at, place->write, own.thread))
        conflict(at, own, offset, place->write);
}

static inline void follow_reads(const context *at, touch own, uint32_t offset, const cell *place) {
    for (int i = 0; i < 2; i++)
        if (!precedes(at, place->reads[i], own.thread))
            conflict(at, own, offset, place->reads[i]);
}

/* Readers from two warps are kept where there are any, since fewer things order those. */
static inline void visit_to_read(const context *at, touch own, uint32_t offset, cell *place) {
    touch *reads = place->reads;
    follow_write(at, own, offset, place);
    if (reads[0].time < at->floor)
        reads[0] = own;
    else if (reads[1].time < at->floor || reads[1].thread / LANES == reads[0].thread / LANES)
        reads[!precedes(at, reads[0], own.thread)] = own;
    else if (precedes(at, reads[0], own.thread))
        reads[0] = own;
    else if (precedes(at, reads[1], own.thread))
        reads[1] = own;
}

static inline void record_write(const context *at, touch own, uint32_t offset, cell *place, uint32_t value) {
    bool updates = own.action == CUZE_UPDATE, was_update = place->write.action == CUZE_UPDATE;
    bool is_harmless = updates ? was_update : !was_update && value == place->value;
    if (!is_harmless)
        follow_write(at, own, offset, place);
    else if (!updates && !precedes(at, place->write, own.thread))
        at->seen->checker->is_doubtful = true;
    follow_reads(at, own, offset, place);
    /* Later atomics do not conflict with this one, but may with the plain write before it. */
    if (updates && !was_update && place->write.time >= at->floor)
        place->reads[1] = place->write;
    place->write = own;
    place->value = value;
}

static inline void visit_to_write(const context *at, touch own, uint32_t offset, cell *place) {
    record_write(at, own, offset, place, digest_of(at->seen->values[own.thread % LANES]));
}

/* Only the thread that waits for a cp.async knows of its end, so to others it is that thread's write. */
static void visit_to_copy(const context *at, touch own, uint32_t offset, cell *place) {
    own.action = CUZE_WRITE;
    record_write(at, own, offset, place, COPIED);
}

/* Other asynchronous accesses must follow the earlier ones too. What comes later is held against their
 * flights. */
static void visit_to_overwrite(const context *at, touch own, uint32_t offset, cell *place) {
    follow_write(at, own, offset, place);
    follow_reads(at, own, offset, place);
}

typedef void visitor(const context *at, touch own, uint32_t offset, cell *place);

static __attribute__((noinline)) void visit_bytes(const context *at, touch own, uint32_t offset,
                                                  visitor visit) {
    cell *word = at->owner->words + offset / WORD, *bytes = at->owner->bytes;
    if (word->split_at < at->floor) {
        for (uint32_t i = 0; i < WORD; i++)
            bytes[offset / WORD * WORD + i] = *word;
        word->split_at = own.time;
    }
    for (uint32_t i = 0; i < smaller(at->seen->size, WORD - offset % WORD); i++)
        visit(at, own, offset, bytes + offset + i);
}

static inline __attribute__((always_inline)) void
visit_all(const event *seen, uint32_t lanes, block_state *owner, uint64_t start, visitor visit) {
    context at = {.seen = seen, .owner = owner, .clock = clock_of(seen), .floor = seen->checker->floor};
    touch own = {.time = seen->checker->now, .action = seen->action, .site = seen->site};
    uint32_t first_thread = warp_number(seen) * LANES;
    for (uint32_t part = 0, size = seen->size; part < size; part += WORD)
        EACH_LANE(lane, lanes) {
            uint32_t offset = seen->addresses[lane] - start + part;
            own.thread = first_thread + lane;
            if (owner->words[offset / WORD].split_at < at.floor && size >= WORD)
                visit(&at, own, offset, owner->words + offset / WORD);
            else
                visit_bytes(&at, own, offset, visit);
        }
}

/* Of neighbours that read one place, the first and the last stand for all. */
static uint32_t distinct_readers(const event *seen, uint32_t lanes) {
    if (seen->addresses[0] != seen->addresses[1])
        return lanes;
    uint32_t same = 0;
    for (int lane = 1; lane < LANES; lane++)
        same |= (uint32_t)(seen->addresses[lane] == seen->addresses[lane - 1]) << lane;
    uint32_t like_both_neighbours = same & same >> 1;
    uint32_t between_readers = lanes << 1 & lanes >> 1;
    return lanes & ~(like_both_neighbours & between_readers);
}

static void check_races(const event *seen, uint32_t lanes, block_state *owner, uint64_t start) {
    if (seen->action == CUZE_READ || seen->action == CUZE_VOLATILE_READ)
        visit_all(seen, distinct_readers(seen, lanes), owner, start, visit_to_read);
    else if (!is_asynchronous(seen))
        visit_all(seen, lanes, owner, start, visit_to_write);
    else if (seen->action == CUZE_ASYNC_READ)
        visit_all(seen, lanes, owner, start, follow_write);
    else
        visit_all(seen, lanes, owner, start,
                  seen->tracker == CUZE_COPY_GROUP ? visit_to_copy : visit_to_overwrite);
}

void check_order(const event *seen, uint32_t lanes, block_state *owner, uint64_t start) {
    seen->checker->visited_at = seen->checker->now;
    check_races(seen, lanes, owner, start);
    if (has_agents(seen->checker))
        check_flights(seen, lanes, owner, start);
}
