/* Passes the accesses of native code that are right in all lanes, and opens windows for the next ones. */
#include "check/shortcuts.h"

#include "check/log.h"
#include "check/regions.h"

#include <string.h>

static const uint64_t WRITTEN_WORD = WRITTEN * 0x0101010101010101;

void close_windows(checker *self) {
    self->losses = memory_losses;
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        cuze_watch *watch = &self->blocks[rank]->watch;
        memset(watch->windows, 0, sizeof watch->windows);
    }
}

void review_windows(checker *self) {
    if (self->losses != memory_losses)
        close_windows(self);
}

/* Native code tests alignment on the distances from both ends. */
static void open_window(const event *seen, cuze_window range) {
    uint64_t start = round_up(range.start, CUZE_WINDOW_ALIGNMENT), end = range.start + range.length;
    if (start < end)
        seen->block->watch.windows[seen->site % CUZE_WINDOWS] =
            (cuze_window){.start = start, .length = (end - start) & -(uint64_t)seen->size};
}

static bool is_contiguous(const event *seen) {
    uint64_t differences = 0, expected = seen->addresses[0];
    for (int lane = 0; lane < LANES; lane++, expected += seen->size)
        differences |= seen->addresses[lane] ^ expected;
    return !differences;
}

/* With a constant size, each lane's states are one load or store. They are counted from address 0. */
static inline __attribute__((always_inline)) bool follow_pieces(const event *seen, uintptr_t states,
                                                                size_t size) {
    uint64_t missing = 0;
    for (size_t part = 0; part < seen->size; part += size)
        for (int lane = 0; lane < LANES; lane++) {
            uint64_t found = 0;
            memcpy(&found, (void *)(states + seen->addresses[lane] + part), size);
            missing |= found ^ WRITTEN_WORD >> 8 * (sizeof found - size);
        }
    for (size_t part = 0; missing && writes(seen) && part < seen->size; part += size)
        for (int lane = 0; lane < LANES; lane++)
            memcpy((void *)(states + seen->addresses[lane] + part), &WRITTEN_WORD, size);
    return !missing;
}

/* Says whether all bytes were written before, and notes a write. */
static bool follow_states(const event *seen, const region *owner) {
    uintptr_t states = (uintptr_t)owner->bytes - owner->extent.start;
    if (is_contiguous(seen)) {
        uint8_t *first = (uint8_t *)(states + seen->addresses[0]);
        size_t size = LANES * seen->size;
        bool were_written = !memchr(first, UNWRITTEN, size);
        if (!were_written && writes(seen))
            memset(first, WRITTEN, size);
        return were_written;
    }
    if (seen->size % 8 == 0)
        return follow_pieces(seen, states, 8);
    if (seen->size % 4 == 0)
        return follow_pieces(seen, states, 4);
    return seen->size % 2 == 0 ? follow_pieces(seen, states, 2) : follow_pieces(seen, states, 1);
}

static bool passes_in_region(const event *seen) {
    const cuze_launch_header *header = seen->checker->header;
    uint64_t address = seen->addresses[0];
    region **recent = &seen->checker->recent[seen->site % CUZE_WINDOWS], *owner = *recent;
    if (!is_open(owner, header) || address - owner->extent.start >= owner->extent.size)
        owner = *recent = region_at(address);
    if (!is_open(owner, header) || owner->is_heap || !all_fit(seen, owner->extent.start, owner->extent.size))
        return false;
    if (owner->bytes && !owner->all_written && !follow_states(seen, owner))
        return writes(seen);
    open_window(seen, written_around(owner, address));
    return true;
}

static bool is_local(const event *seen) {
    uint64_t stride = seen->block->block->local_stride, start = (uintptr_t)seen->warp->local;
    EACH_LANE(lane, seen->lanes) {
        uint64_t offset = seen->addresses[lane] - start - lane * stride;
        if (offset >= stride || seen->size > stride - offset || offset & (seen->size - 1))
            return false;
    }
    return true;
}

bool passes_quickly(const event *seen, const cuze_form *form) {
    const checker *self = seen->checker;
    uint64_t address = seen->addresses[0], shared = (uintptr_t)self->blocks[0]->block->shared;
    if (seen->space == CUZE_LOCAL)
        return all_fit(seen, 0, seen->block->block->local_stride);
    if (seen->space == CUZE_GENERIC && address - shared < self->shared_size)
        return all_fit(seen, shared, self->shared_size) && log_access(seen, form, shared);
    if (seen->space == CUZE_GENERIC && is_local(seen))
        return true;
    cuze_window arguments = {.start = (uintptr_t)self->header, .length = self->argument_size};
    if (address - arguments.start >= arguments.length)
        return passes_in_region(seen);
    open_window(seen, arguments);
    return all_fit(seen, arguments.start, arguments.length);
}
