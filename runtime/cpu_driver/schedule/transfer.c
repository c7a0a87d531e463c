/* Copies and fills memory, on several threads if there is much. */
#include "schedule/transfer.h"

#include "base/pages.h"
#include "base/settings.h"
#include "base/sizes.h"
#include "check/regions.h"
#include "schedule/pool.h"

#include <stdlib.h>
#include <string.h>

enum { PART_BYTES = 1 << 20, LEAST_REVIEWED = 64 << 10 };

/* Moves the bytes from `start` to `end` of a copy or a fill. */
typedef void mover(const void *what, size_t start, size_t end);

typedef struct {
    job job;
    mover *move;
    const void *what;
    size_t size, part;
    atomic_size_t claimed;
} transfer;

static void claim_parts(job *opaque, bool once) {
    transfer *self = (transfer *)opaque;
    for (size_t start; (start = atomic_fetch_add(&self->claimed, self->part)) < self->size;)
        self->move(self->what, start, smaller(start + self->part, self->size));
    (void)once;
}

static void move_in_parts(mover *move, const void *what, size_t size) {
    if (size >= LEAST_REVIEWED)
        pages_review();
    if (size <= PART_BYTES) {
        move(what, 0, size);
        return;
    }
    size_t part = round_up(size / driver_settings()->threads + 1, PART_BYTES);
    transfer parts = {.job.run = claim_parts, .move = move, .what = what, .size = size, .part = part};
    pool_run(&parts.job, units_in(size, part));
}

static char *destination_row(const copy *box, size_t y, size_t z) {
    return box->destination + z * box->destination_slice + y * box->destination_pitch;
}

static const char *source_row(const copy *box, size_t y, size_t z) {
    return box->source + z * box->source_slice + y * box->source_pitch;
}

static void copy_part(const void *what, size_t start, size_t end) {
    const copy *box = what;
    while (start < end) {
        size_t row = start / box->width;
        size_t x = start % box->width, y = row % box->height, z = row / box->height;
        size_t size = smaller(box->width - x, end - start);
        memmove(destination_row(box, y, z) + x, source_row(box, y, z) + x, size);
        start += size;
    }
}

void run_copy(const copy *box) {
    size_t size = copy_size(box);
    if (!size)
        return;
    if (memory_is_watched)
        for (size_t z = 0; z < box->depth; z++)
            for (size_t y = 0; y < box->height; y++)
                note_transfer(destination_row(box, y, z), source_row(box, y, z), box->width);
    if (box->height * box->depth == 1)
        pages_expect(box->destination, size);
    bool overlaps = (size_t)labs(box->destination - box->source) < size;
    if (overlaps)
        copy_part(box, 0, size);
    else
        move_in_parts(copy_part, box, size);
}

static void fill_part(const void *what, size_t start, size_t end) {
    const fill *range = what;
    bool is_one_byte = memcmp(range->pattern, range->pattern + 1, range->pattern_size - 1) == 0;
    if (is_one_byte) {
        memset(range->destination + start, range->pattern[0], end - start);
        return;
    }
    char line[256];
    for (size_t i = 0; i < sizeof line; i++)
        line[i] = range->pattern[i & (range->pattern_size - 1)];
    for (; start + sizeof line <= end; start += sizeof line)
        memcpy(range->destination + start, line, sizeof line);
    memcpy(range->destination + start, line, end - start);
}

/* The runtime clears new memory with a pattern longer than any memset of CUDA has. Much may stay unused. */
static bool is_blanking(const fill *range) {
    static const char zeros[MAX_PATTERN_SIZE];
    return range->pattern_size > sizeof(uint32_t) && memcmp(range->pattern, zeros, range->pattern_size) == 0;
}

void run_fill(const fill *range) {
    if (!range->size)
        return;
    if (memory_is_watched)
        note_transfer(range->destination, NULL, range->size);
    if (is_blanking(range) && pages_blank(range->destination, range->size))
        return;
    pages_expect(range->destination, range->size);
    move_in_parts(fill_part, range, range->size);
}
