/* The address space: which allocation holds an address. */
#include "ranges.h"
#include "registry.h"

#include <search.h>
#include <stdlib.h>

static uint32_t lock;
static void *tree;

/* Ranges in the tree never overlap, so overlapping can count as being equal. */
static int compare(const void *left, const void *right) {
    const range *a = left, *b = right;
    if (a->start < b->start)
        return b->start - a->start < a->size ? 0 : -1;
    return a->start - b->start < b->size ? 0 : 1;
}

static range *any_in(uint64_t start, uint64_t size) {
    range **node = tfind(&(range){.start = start, .size = size}, &tree, compare);
    return node ? *node : NULL;
}

static void discard(range *entry) {
    tdelete(entry, &tree, compare);
    free(entry);
}

/* What was there before goes: a program may have unmapped memory that is still registered. Returns 0 if there
 * is no memory. */
int cuze_add_range(uint64_t start, uint64_t size, uint64_t handle, uint64_t context, int32_t device,
                   cuze_memory_kind kind) {
    range *entry = malloc(sizeof *entry), **node;
    if (!entry)
        return false;
    *entry = (range){
        .start = start, .size = size, .handle = handle, .context = context, .device = device, .kind = kind};
    lock_word(&lock);
    while ((node = tsearch(entry, &tree, compare)) && *node != entry)
        discard(*node);
    unlock_word(&lock);
    if (!node)
        free(entry);
    return node != NULL;
}

void cuze_remove_range(uint64_t start, uint64_t handle) {
    lock_word(&lock);
    range *entry = any_in(start, 1);
    if (entry && entry->handle == handle)
        discard(entry);
    unlock_word(&lock);
}

/* The handle of any allocation that overlaps these bytes, or 0. */
uint64_t cuze_find_range(uint64_t start, uint64_t size) {
    lock_word(&lock);
    const range *entry = any_in(start, size);
    uint64_t handle = entry ? entry->handle : 0;
    unlock_word(&lock);
    return handle;
}

bool range_at(uint64_t address, range *found) {
    lock_word(&lock);
    const range *entry = any_in(address, 1);
    if (entry)
        *found = *entry;
    unlock_word(&lock);
    return entry != NULL;
}
