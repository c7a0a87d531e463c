/* The address space: which allocation holds an address.
 *
 * Ranges lie in order in groups, and an array lists those. In a tree, a search among a hundred thousand
 * would miss the caches at every step. */
#include "ranges.h"
#include "registry.h"

#include <stdlib.h>
#include <string.h>

/* A full group is split where a range comes in, within these bounds, so that rising addresses fill it well.
 */
enum { GROUP_SIZE = 32, FIRST_SPLIT = GROUP_SIZE / 2, LAST_SPLIT = GROUP_SIZE - 2 };

typedef struct {
    size_t count;
    range ranges[GROUP_SIZE];
} group;

/* Parts divide all addresses among them. Each has the ranges whose last byte lies in it. */
typedef struct {
    uint64_t lowest;
    group *group;
} part;

typedef struct {
    size_t part, index;
} place;

static uint32_t lock;
/* Lowest first. Only the first may be empty. */
static part *parts;
static size_t part_count, part_room;

static uint64_t last_byte(const range *each) {
    return each->start + each->size - 1;
}

/* Where a range would go that ends with this byte. */
static place place_for(uint64_t address) {
    place at = {0, 0};
    for (size_t left = part_count; left > 1; left -= left / 2)
        if (parts[at.part + left / 2].lowest <= address)
            at.part += left / 2;
    const group *self = parts[at.part].group;
    for (size_t i = 0; i < self->count; i++)
        at.index += last_byte(self->ranges + i) < address;
    return at;
}

/* Gives the lowest range that overlaps these bytes, and its place. */
static range *any_in(uint64_t start, uint64_t size, place *at) {
    if (!part_count)
        return NULL;
    *at = place_for(start);
    if (at->index == parts[at->part].group->count)
        *at = (place){at->part + 1, 0};
    range *found = at->part < part_count ? parts[at->part].group->ranges + at->index : NULL;
    return found && (found->start <= start || found->start - start < size) ? found : NULL;
}

static void remove_at(place at) {
    group *self = parts[at.part].group;
    self->count--;
    memmove(self->ranges + at.index, self->ranges + at.index + 1, (self->count - at.index) * sizeof(range));
    if (self->count || !at.part)
        return;
    free(self);
    memmove(parts + at.part, parts + at.part + 1, (--part_count - at.part) * sizeof(part));
}

/* Gives its empty group. */
static group *add_part(size_t index, uint64_t lowest) {
    if (part_count == part_room) {
        part *grown = reallocarray(parts, 2 * part_room + 1, sizeof(part));
        if (!grown)
            return NULL;
        parts = grown;
        part_room = 2 * part_room + 1;
    }
    group *added = calloc(1, sizeof *added);
    if (!added)
        return NULL;
    memmove(parts + index + 1, parts + index, (part_count++ - index) * sizeof(part));
    parts[index] = (part){lowest, added};
    return added;
}

static bool split(place at) {
    size_t kept = at.index < FIRST_SPLIT ? FIRST_SPLIT : at.index > LAST_SPLIT ? LAST_SPLIT : at.index;
    group *self = parts[at.part].group;
    group *added = add_part(at.part + 1, last_byte(self->ranges + kept - 1) + 1);
    if (!added)
        return false;
    added->count = self->count - kept;
    memcpy(added->ranges, self->ranges + kept, added->count * sizeof(range));
    self->count = kept;
    return true;
}

static bool insert(const range *added) {
    if (!part_count && !add_part(0, 0))
        return false;
    place at = place_for(last_byte(added));
    group *self = parts[at.part].group;
    if (self->count == GROUP_SIZE)
        return split(at) && insert(added);
    range *slot = self->ranges + at.index;
    memmove(slot + 1, slot, (self->count++ - at.index) * sizeof(range));
    *slot = *added;
    return true;
}

/* What was there before goes: a program may have unmapped memory that is still registered. Returns 0 if there
 * is no memory. */
int cuze_add_range(uint64_t start, uint64_t size, uint64_t handle, uint64_t context, int32_t device,
                   cuze_memory_kind kind) {
    range added = {
        .start = start, .size = size, .handle = handle, .context = context, .device = device, .kind = kind};
    lock_word(&lock);
    for (place at; any_in(start, size, &at);)
        remove_at(at);
    bool is_added = insert(&added);
    unlock_word(&lock);
    return is_added;
}

void cuze_remove_range(uint64_t start, uint64_t handle) {
    place at;
    lock_word(&lock);
    const range *entry = any_in(start, 1, &at);
    if (entry && entry->handle == handle)
        remove_at(at);
    unlock_word(&lock);
}

/* The handle of the lowest allocation that overlaps these bytes, or 0. */
uint64_t cuze_find_range(uint64_t start, uint64_t size) {
    place at;
    lock_word(&lock);
    const range *entry = any_in(start, size, &at);
    uint64_t handle = entry ? entry->handle : 0;
    unlock_word(&lock);
    return handle;
}

bool range_at(uint64_t address, range *found) {
    place at;
    lock_word(&lock);
    const range *entry = any_in(address, 1, &at);
    if (entry)
        *found = *entry;
    unlock_word(&lock);
    return entry != NULL;
}
