/* Checks the addresses that a kernel is about to use. */
#include "check/access.h"

#include "check/findings.h"
#include "check/races.h"
#include "check/regions.h"

#include <string.h>

/* How far from its start a generic address still counts as shared or local. */
enum { WINDOW = 1 << 19 };

static bool within(uint64_t address, uint64_t size, uint64_t start, uint64_t length) {
    return address - start < length && size <= length - (address - start);
}

static bool writes(const event *seen) {
    return seen->action == CUZE_WRITE || seen->action == CUZE_VOLATILE_WRITE;
}

/* Returns false, for an access that must not happen. */
static bool refuse(cuze_finding found, cuze_space space, cuze_extent nearest) {
    found.space = space;
    found.nearest = nearest;
    add_finding(&found);
    return false;
}

static bool check_in_window(const event *seen, uint32_t lane, cuze_space space, uint64_t offset,
                            uint64_t limit) {
    bool fits = within(offset, seen->size, 0, limit);
    if (fits && !(offset & (seen->size - 1))) {
        if (space == CUZE_SHARED)
            check_races(seen, 1u << lane, seen->addresses[lane] - offset);
        return true;
    }
    cuze_finding found = finding_for(seen, lane, fits ? CUZE_MISALIGNED : CUZE_OUT_OF_BOUNDS);
    found.address = offset;
    return refuse(found, space, (cuze_extent){.size = limit});
}

static bool refuse_stray(const event *seen, uint32_t lane) {
    uint64_t address = seen->addresses[lane];
    cuze_extent nearest = nearest_extent(address, seen->checker->header->launch_number);
    return refuse(finding_for(seen, lane, problem_of_stray(address, nearest)), CUZE_GLOBAL, nearest);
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
        return refuse(finding_for(seen, lane, problem), CUZE_GLOBAL, heap_block_near(owner, offset));
    }
    if (!(present & 1 << WRITTEN) && !writes(seen))
        refuse(finding_for(seen, lane, CUZE_UNINITIALISED), CUZE_GLOBAL,
               owner->is_heap ? heap_block_near(owner, offset) : owner->extent);
    if (present != 1 << WRITTEN && (writes(seen) || seen->action == CUZE_UPDATE))
        memset(states, WRITTEN, seen->size);
    return true;
}

static bool is_open(const region *owner, const event *seen) {
    return owner && seen->checker->header->launch_number < owner->closed_from;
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
    region **recent = seen->checker->recent + seen->site % SLOTS, *owner = *recent;
    if (!is_open(owner, seen) || !within(address, 1, owner->extent.start, owner->extent.size))
        owner = *recent = region_at(address);
    if (!is_open(owner, seen) || !within(address, size, owner->extent.start, owner->extent.size))
        return is_the_runtimes(seen, address) || refuse_stray(seen, lane);
    if (address & (size - 1))
        return refuse(finding_for(seen, lane, CUZE_MISALIGNED), CUZE_GLOBAL, owner->extent);
    return !owner->bytes || owner->all_written || check_bytes(seen, lane, owner);
}

static bool all_fit(const event *seen, uint64_t start, uint64_t length) {
    uint64_t signs = 0, bits = 0, last = start + length - seen->size;
    for (int lane = 0; lane < LANES; lane++) {
        signs |= (seen->addresses[lane] - start) | (last - seen->addresses[lane]);
        bits |= seen->addresses[lane];
    }
    bool any_outside = (int64_t)signs < 0, any_misaligned = bits & (seen->size - 1);
    return !any_outside && !any_misaligned;
}

/* The common case: all lanes are aligned and within the region that this instruction used last. */
static bool passes_at_once(const event *seen) {
    const region *owner = seen->checker->recent[seen->site % SLOTS];
    if (!is_open(owner, seen) || owner->is_heap || !all_fit(seen, owner->extent.start, owner->extent.size))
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
    uint64_t address = seen->addresses[lane], stride = seen->checker->block->local_stride;
    uint64_t shared_size = seen->checker->shared_size;
    if (seen->space == CUZE_SHARED || seen->space == CUZE_LOCAL)
        return check_in_window(seen, lane, seen->space, address,
                               seen->space == CUZE_SHARED ? shared_size : stride);
    if (seen->space == CUZE_GENERIC) {
        uint64_t in_shared = address - (uintptr_t)seen->checker->block->shared;
        uint64_t in_local = address - (uintptr_t)seen->warp->local - lane * stride;
        if (in_shared + WINDOW < 2 * WINDOW)
            return check_in_window(seen, lane, CUZE_SHARED, in_shared, shared_size);
        if (stride && in_local + WINDOW < 2 * WINDOW + stride)
            return check_in_window(seen, lane, CUZE_LOCAL, in_local, stride);
    }
    return check_global(seen, lane);
}

bool check_access(const event *seen) {
    bool may_be_global = seen->space == CUZE_GLOBAL || seen->space == CUZE_GENERIC;
    if (may_be_global && passes_at_once(seen))
        return true;
    if (seen->space == CUZE_SHARED && all_fit(seen, 0, seen->checker->shared_size)) {
        check_races(seen, seen->lanes, 0);
        return true;
    }
    bool allowed = true;
    EACH_LANE(lane, seen->lanes)
        allowed &= check_lane(seen, lane);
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
        bool in_heap = is_open(heap, seen) && heap->is_heap;
        uint8_t *states = in_heap ? heap->bytes + (address - heap->extent.start) : NULL;
        if (states && seen->action == CUZE_MALLOC) {
            note_malloc(states, seen->values[lane], heap->bytes + heap->extent.size);
        } else if (states && states[-1] == HEAP_BEFORE_BLOCK) {
            note_free(states, heap->bytes + heap->extent.size);
        } else if (address) {
            cuze_extent nearest =
                states ? heap_block_near(heap, smaller(states - heap->bytes, heap->extent.size - 1))
                       : nearest_extent(address, seen->checker->header->launch_number);
            return refuse(finding_for(seen, lane, CUZE_INVALID_FREE), CUZE_GLOBAL, nearest);
        }
    }
    return true;
}
