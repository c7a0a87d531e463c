/* The address space: which allocation holds an address.
 *
 * Ranges lie in order in groups, and a tree holds those. With a node for each range, a search among a hundred
 * thousand would miss the caches at every step. */
#include "ranges.h"
#include "registry.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* A full group is split where a range comes in, within these bounds, so that rising addresses fill it well.
 */
enum { GROUP_SIZE = 32, FIRST_SPLIT = GROUP_SIZE / 2, LAST_SPLIT = GROUP_SIZE - 2 };

/* Groups divide all addresses among them. Each has the ranges whose last byte lies in its part. */
typedef struct group {
    uint64_t lowest, highest;
    struct group *previous, *next;
    size_t count;
    range ranges[GROUP_SIZE];
} group;

typedef struct {
    group *group;
    size_t index;
} place;

static uint32_t lock;
/* Only this group may be empty. It is not in the tree. */
static group first = {.highest = UINT64_MAX};
static void *tree;

static uint64_t last_byte(const range *each) {
    return each->start + each->size - 1;
}

/* A key is an address, which a group also starts with. */
static int compare(const void *key, const void *node) {
    uint64_t address = *(const uint64_t *)key;
    const group *each = node;
    return (address > each->highest) - (address < each->lowest);
}

/* Where a range would go that ends with this byte. */
static place place_for(uint64_t address) {
    place at = {address <= first.highest ? &first : *(group **)tfind(&address, &tree, compare), 0};
    for (size_t i = 0; i < at.group->count; i++)
        at.index += last_byte(at.group->ranges + i) < address;
    return at;
}

/* Gives the lowest range that overlaps these bytes, and its place. */
static range *any_in(uint64_t start, uint64_t size, place *at) {
    *at = place_for(start);
    if (at->index == at->group->count)
        *at = (place){at->group->next, 0};
    range *found = at->group ? at->group->ranges + at->index : NULL;
    return found && (found->start <= start || found->start - start < size) ? found : NULL;
}

static void remove_at(place at) {
    group *self = at.group;
    self->count--;
    memmove(self->ranges + at.index, self->ranges + at.index + 1, (self->count - at.index) * sizeof(range));
    if (self->count || self == &first)
        return;
    tdelete(self, &tree, compare);
    self->previous->highest = self->highest;
    self->previous->next = self->next;
    if (self->next)
        self->next->previous = self->previous;
    free(self);
}

static bool split(group *self, size_t index) {
    size_t kept = index < FIRST_SPLIT ? FIRST_SPLIT : index > LAST_SPLIT ? LAST_SPLIT : index;
    group *added = malloc(sizeof *added);
    if (!added)
        return false;
    *added = (group){
        .lowest = last_byte(self->ranges + kept - 1) + 1,
        .highest = self->highest,
        .previous = self,
        .next = self->next,
        .count = self->count - kept,
    };
    memcpy(added->ranges, self->ranges + kept, added->count * sizeof(range));
    self->highest = added->lowest - 1;
    if (!tsearch(added, &tree, compare)) {
        self->highest = added->highest;
        free(added);
        return false;
    }
    if (self->next)
        self->next->previous = added;
    self->next = added;
    self->count = kept;
    return true;
}

static bool insert(const range *added) {
    place at = place_for(last_byte(added));
    if (at.group->count == GROUP_SIZE)
        return split(at.group, at.index) && insert(added);
    range *slot = at.group->ranges + at.index;
    memmove(slot + 1, slot, (at.group->count++ - at.index) * sizeof(range));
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
