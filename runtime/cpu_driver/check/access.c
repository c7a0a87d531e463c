/* Checks the addresses that a kernel is about to use. */
#include "check/access.h"

#include "check/findings.h"
#include "check/flights.h"
#include "check/log.h"
#include "check/neighbours.h"
#include "check/races.h"
#include "check/regions.h"

#include <string.h>

/* How far from its start a generic address still counts as shared or local. */
enum { WINDOW = 1 << 19 };

static bool within(uint64_t address, uint64_t size, uint64_t start, uint64_t length) {
    return address - start < length && size <= length - (address - start);
}

/* Returns false, for an access that must not happen. */
static bool refuse(const event *seen, cuze_finding found, cuze_space space, cuze_extent nearest) {
    found.space = space;
    found.nearest = nearest;
    add_finding_after_log(seen->checker, &found);
    return false;
}

static bool fits_window(const event *seen, uint64_t offset, uint64_t limit, cuze_problem *problem) {
    bool fits = within(offset, seen->size, 0, limit);
    *problem = fits ? CUZE_MISALIGNED : CUZE_OUT_OF_BOUNDS;
    return fits && !(offset & (seen->alignment - 1));
}

static bool check_local(const event *seen, uint32_t lane, uint64_t offset) {
    uint64_t limit = seen->block->block->local_stride;
    cuze_problem problem;
    if (fits_window(seen, offset, limit, &problem))
        return true;
    cuze_finding found = finding_for(seen, lane, problem);
    found.address = offset;
    return refuse(seen, found, CUZE_LOCAL, (cuze_extent){.size = limit});
}

/* The place counts from the memory of the cluster's first block. */
static bool check_shared(const event *seen, uint32_t lane, uint64_t place) {
    const checker *self = seen->checker;
    uint64_t rank = (place + WINDOW) >> CUZE_RANK_SHIFT;
    block_state *owner = rank < self->block_count ? self->blocks[rank] : seen->block;
    uint64_t offset = place - ((uint64_t)owner->block->rank << CUZE_RANK_SHIFT);
    cuze_problem problem;
    if (!fits_window(seen, offset, self->shared_size, &problem)) {
        cuze_finding found = finding_in_shared(seen, lane, problem, owner, offset);
        return refuse(seen, found, CUZE_SHARED, found.nearest);
    }
    replay_log(seen->checker);
    if (owner != seen->block)
        check_neighbour(seen, lane, owner, offset);
    check_order(seen, 1u << lane, owner, seen->addresses[lane] - offset);
    return true;
}

static bool refuse_stray(const event *seen, uint32_t lane) {
    uint64_t address = seen->addresses[lane];
    cuze_extent nearest = nearest_extent(address, seen->checker->header->launch_number);
    return refuse(seen, finding_for(seen, lane, problem_of_stray(address, nearest)), CUZE_GLOBAL, nearest);
}

/* The block that malloc gave out last before a byte, or the whole heap. */
static cuze_extent heap_block_near(const region *heap, uint64_t offset) {
    const uint8_t *states = heap->bytes;
    cuze_extent block = heap->extent;
    uint64_t start = offset + 1, end;
    while (start && states[start - 1] == UNWRITTEN)
        start--;
    block.is_freed = start && states[start - 1] == HEAP_FREED;
    for (end = start; start && states[start - 1] != UNWRITTEN && states[start - 1] != HEAP_BEFORE_BLOCK;)
        start--;
    while (end < block.size && states[end] != UNWRITTEN && states[end] != HEAP_BEFORE_BLOCK)
        end++;
    if (start) {
        block.start += start;
        block.size = end - start;
    }
    return block;
}

/* A read counts as uninitialised only if all its bytes are, since structures are copied with their padding.
 */
static bool check_bytes(const event *seen, uint32_t lane, const region *owner) {
    uint64_t offset = seen->addresses[lane] - owner->extent.start;
    uint8_t *states = owner->bytes + offset;
    uint32_t present = 0;
    for (uint32_t i = 0; i < seen->size; i++)
        present |= 1 << states[i];
    if (owner->is_heap && present & ~(1 << WRITTEN | 1 << HEAP_UNWRITTEN)) {
        cuze_problem problem = *states == HEAP_FREED ? CUZE_USE_AFTER_FREE : CUZE_OUT_OF_BOUNDS;
        return refuse(seen, finding_for(seen, lane, problem), CUZE_GLOBAL, heap_block_near(owner, offset));
    }
    if (!(present & 1 << WRITTEN) && !writes(seen))
        refuse(seen, finding_for(seen, lane, CUZE_UNINITIALISED), CUZE_GLOBAL,
               owner->is_heap ? heap_block_near(owner, offset) : owner->extent);
    if (present != 1 << WRITTEN && !only_reads(seen))
        memset(states, WRITTEN, seen->size);
    return true;
}

/* Memory that every kernel may use, and that is no region. */
static bool is_the_runtimes(const event *seen, uint64_t address) {
    const cuze_launch_header *header = seen->checker->header;
    return within(address, seen->size, (uintptr_t)header, seen->checker->argument_size) ||
           within(address, seen->size, header->service, sizeof(cuze_service)) ||
           (header->workspace && within(address, seen->size, header->workspace, CUZE_WORKSPACE_SIZE));
}

static bool check_global(const event *seen, uint32_t lane) {
    uint64_t address = seen->addresses[lane], size = seen->size;
    region **recent = seen->checker->recent + seen->site % CUZE_WINDOWS, *owner = *recent;
    if (!is_open(owner, seen->checker->header) ||
        !within(address, 1, owner->extent.start, owner->extent.size))
        owner = *recent = region_at(address);
    if (!is_open(owner, seen->checker->header) ||
        !within(address, size, owner->extent.start, owner->extent.size))
        return is_the_runtimes(seen, address) || refuse_stray(seen, lane);
    if (address & (seen->alignment - 1))
        return refuse(seen, finding_for(seen, lane, CUZE_MISALIGNED), CUZE_GLOBAL, owner->extent);
    return !owner->bytes || owner->all_written || check_bytes(seen, lane, owner);
}

/* The common case: all lanes are aligned and within the region that this instruction used last. */
static bool passes_at_once(const event *seen) {
    const region *owner = seen->checker->recent[seen->site % CUZE_WINDOWS];
    if (!is_open(owner, seen->checker->header) || owner->is_heap ||
        !all_fit(seen, owner->extent.start, owner->extent.size))
        return false;
    uint64_t start = owner->extent.start, size = seen->size;
    uint8_t all = WRITTEN;
    if (owner->bytes && !owner->all_written)
        for (int lane = 0; lane < LANES; lane++)
            for (uint64_t i = 0; i < size; i++)
                all &= owner->bytes[seen->addresses[lane] - start + i];
    return all;
}

static bool check_lane(const event *seen, uint32_t lane) {
    const checker *self = seen->checker;
    uint64_t address = seen->addresses[lane], stride = seen->block->block->local_stride;
    if (seen->space == CUZE_SHARED)
        return check_shared(seen, lane, in_cluster(seen, address));
    if (seen->space == CUZE_LOCAL)
        return check_local(seen, lane, address);
    if (seen->space == CUZE_GENERIC) {
        uint64_t in_shared = address - (uintptr_t)self->blocks[0]->block->shared;
        uint64_t in_local = address - (uintptr_t)seen->warp->local - lane * stride;
        uint64_t last_block =
            self->has_cluster_memory ? (uint64_t)CUZE_MOST_CLUSTER_BLOCKS << CUZE_RANK_SHIFT : 0;
        if (in_shared + WINDOW < last_block + 2 * WINDOW)
            return check_shared(seen, lane, in_shared);
        if (stride && in_local + WINDOW < 2 * WINDOW + stride)
            return check_local(seen, lane, in_local);
    }
    return check_global(seen, lane);
}

bool check_access(const event *seen) {
    bool may_be_global = seen->space == CUZE_GLOBAL || seen->space == CUZE_GENERIC;
    if (may_be_global && passes_at_once(seen))
        return true;
    uint64_t own_start = ((uint64_t)seen->block->block->rank << CUZE_RANK_SHIFT) - in_cluster(seen, 0);
    if (seen->space == CUZE_SHARED && all_fit(seen, own_start, seen->checker->shared_size)) {
        replay_log(seen->checker);
        check_order(seen, seen->lanes, seen->block, own_start);
        return true;
    }
    bool allowed = true;
    EACH_LANE(lane, seen->lanes)
        allowed &= check_lane(seen, lane);
    return allowed;
}

/* All but cp.async check their own alignment. */
bool check_asynchronous_access(const event *seen) {
    bool allowed = true;
    replay_log(seen->checker);
    EACH_LANE(lane, seen->lanes) {
        event own = *seen;
        own.size = seen->values[lane];
        own.alignment = own.tracker == CUZE_COPY_GROUP ? own.size : 1;
        assign_agent(&own, lane, seen->values[lane] >> 32);
        allowed &= !own.size || check_lane(&own, lane);
    }
    return allowed;
}

static void note_malloc(uint8_t *states, uint64_t size, const uint8_t *end) {
    states[-1] = HEAP_BEFORE_BLOCK;
    memset(states, HEAP_UNWRITTEN, size);
    for (states += size; states < end && *states == HEAP_FREED; states++)
        *states = UNWRITTEN;
}

static void note_free(uint8_t *states, const uint8_t *end) {
    states[-1] = UNWRITTEN;
    for (; states < end && (*states == WRITTEN || *states == HEAP_UNWRITTEN); states++)
        *states = HEAP_FREED;
}

bool check_heap_call(const event *seen) {
    EACH_LANE(lane, seen->lanes) {
        uint64_t address = seen->addresses[lane];
        const region *heap = address ? region_at(address - 1) : NULL;
        bool in_heap = is_open(heap, seen->checker->header) && heap->is_heap;
        uint8_t *states = in_heap ? heap->bytes + (address - heap->extent.start) : NULL;
        if (states && seen->action == CUZE_MALLOC) {
            note_malloc(states, seen->values[lane], heap->bytes + heap->extent.size);
        } else if (states && states[-1] == HEAP_BEFORE_BLOCK) {
            note_free(states, heap->bytes + heap->extent.size);
        } else if (address) {
            cuze_extent nearest =
                states ? heap_block_near(heap, smaller(states - heap->bytes, heap->extent.size - 1))
                       : nearest_extent(address, seen->checker->header->launch_number);
            return refuse(seen, finding_for(seen, lane, CUZE_INVALID_FREE), CUZE_GLOBAL, nearest);
        }
    }
    return true;
}
