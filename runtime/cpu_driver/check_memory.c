/* Checks the addresses that a kernel is about to use. */
#include "checker.h"

#include <sys/mman.h>

/* How far from its start a generic address still counts as shared or local, and the driver's unit of memory.
 */
enum { WINDOW = 1 << 19, CHUNK = 2 << 20, NULL_PAGES = 64 << 10 };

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
    cuze_extent nearest = nearest_extent(address, header_of(seen)->launch_number);
    uint64_t last = nearest.start + nearest.size - 1;
    bool is_near = address / CHUNK == nearest.start / CHUNK || address / CHUNK == last / CHUNK ||
                   within(address, 1, nearest.start - PAGE, nearest.size + 2 * PAGE);
    unsigned char unused;
    cuze_problem problem = CUZE_OUT_OF_BOUNDS;
    if (address < NULL_PAGES)
        problem = CUZE_NULL_POINTER;
    else if (nearest.is_freed && within(address, 1, nearest.start, nearest.size))
        problem = CUZE_USE_AFTER_FREE;
    else if (!is_near && mincore((void *)(address & -PAGE), 1, &unused) == 0)
        problem = CUZE_HOST_POINTER;
    return refuse(finding_for(seen, lane, problem), CUZE_GLOBAL, nearest);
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
    return owner && header_of(seen)->launch_number < owner->closed_from;
}

static bool check_global(const event *seen, uint32_t lane) {
    const executor *self = seen->warp->executor;
    uint64_t address = seen->addresses[lane], size = seen->size;
    region **recent = self->checker->recent + seen->site % SLOTS, *owner = *recent;
    if (!is_open(owner, seen) || !within(address, 1, owner->extent.start, owner->extent.size))
        owner = *recent = region_at(address);
    if (!is_open(owner, seen) || !within(address, size, owner->extent.start, owner->extent.size)) {
        const cuze_launch_header *header = header_of(seen);
        return within(address, size, (uintptr_t)header, self->grid->launch->argument_size) ||
               within(address, size, header->service, sizeof(cuze_service)) ||
               (header->workspace && within(address, size, header->workspace, CUZE_WORKSPACE_SIZE)) ||
               refuse_stray(seen, lane);
    }
    if (address & (size - 1))
        return refuse(finding_for(seen, lane, CUZE_MISALIGNED), CUZE_GLOBAL, owner->extent);
    return !owner->bytes || owner->all_written || check_bytes(seen, lane, owner);
}

static bool all_fit(const event *seen, uint64_t start, uint64_t length) {
    uint64_t signs = 0, bits = 0, last = start + length - seen->size;
    for (int lane = 0; lane < 32; lane++) {
        signs |= (seen->addresses[lane] - start) | (last - seen->addresses[lane]);
        bits |= seen->addresses[lane];
    }
    return !(signs >> 63) && !(bits & (seen->size - 1));
}

static uint64_t shared_size_for(const event *seen) {
    return seen->warp->executor->grid->launch->shared_size - CUZE_SCRATCH_SHARED;
}

/* The common case: all lanes are aligned and within the region that this instruction used last. */
static bool passes_at_once(const event *seen) {
    const region *owner = seen->warp->executor->checker->recent[seen->site % SLOTS];
    if (!is_open(owner, seen) || owner->is_heap || !all_fit(seen, owner->extent.start, owner->extent.size))
        return false;
    uint64_t start = owner->extent.start, size = seen->size;
    uint8_t all = WRITTEN;
    if (owner->bytes && !owner->all_written)
        for (int lane = 0; lane < 32; lane++)
            for (uint64_t i = 0; i < size; i++)
                all &= owner->bytes[seen->addresses[lane] - start + i];
    return all;
}

static bool check_lane(const event *seen, uint32_t lane) {
    const executor *self = seen->warp->executor;
    uint64_t address = seen->addresses[lane], stride = self->block.local_stride;
    uint64_t shared_size = shared_size_for(seen);
    if (seen->space == CUZE_SHARED || seen->space == CUZE_LOCAL)
        return check_in_window(seen, lane, seen->space, address,
                               seen->space == CUZE_SHARED ? shared_size : stride);
    if (seen->space == CUZE_GENERIC) {
        uint64_t in_shared = address - (uintptr_t)self->block.shared;
        uint64_t in_local = address - (uintptr_t)seen->warp->visible.local - lane * stride;
        if (in_shared + WINDOW < 2 * WINDOW)
            return check_in_window(seen, lane, CUZE_SHARED, in_shared, shared_size);
        if (stride && in_local + WINDOW < 2 * WINDOW + stride)
            return check_in_window(seen, lane, CUZE_LOCAL, in_local, stride);
    }
    return check_global(seen, lane);
}

static _Noreturn void stop(const event *seen) {
    record_fault(seen->warp->executor->grid->launch, CUZE_FAULT_ILLEGAL_ADDRESS, CUZE_FAULT_REPORTED);
    cuze_abort(seen->warp, CUZE_FAULT_ILLEGAL_ADDRESS);
}

void check_access(const event *seen) {
    if (seen->space <= CUZE_GENERIC && passes_at_once(seen))
        return;
    if (seen->space == CUZE_SHARED && all_fit(seen, 0, shared_size_for(seen))) {
        check_races(seen, seen->lanes, 0);
        return;
    }
    bool allowed = true;
    EACH_LANE(lane, seen->lanes)
        allowed &= check_lane(seen, lane);
    if (!allowed)
        stop(seen);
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

void check_heap_call(const event *seen) {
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
            refuse(finding_for(seen, lane, CUZE_INVALID_FREE), CUZE_GLOBAL,
                   states ? heap_block_near(heap, smaller(states - heap->bytes, heap->extent.size - 1))
                          : nearest_extent(address, header_of(seen)->launch_number));
            stop(seen);
        }
    }
}
