/* Atomic additions that a thread gathers, so that cores do not fight over a counter. Native code adds to an
 * entry that is there already; compiler/warp/defer_sums.py says when that is allowed. */
#include "schedule/held_sums.h"

#include <cuze/kernel_services.h>

static void add(uint64_t address, uint32_t size, uint64_t amount) {
    if (size == sizeof(uint32_t))
        __atomic_fetch_add((uint32_t *)address, amount, __ATOMIC_RELAXED);
    else
        __atomic_fetch_add((uint64_t *)address, amount, __ATOMIC_RELAXED);
}

static void settle(const executor *self, cuze_held_sum *entry) {
    if (entry->amount)
        add(~entry->key, self->sum_size, entry->amount);
    *entry = (cuze_held_sum){0};
}

static void set_range(executor *self, uint64_t start, uint64_t end) {
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        self->blocks[rank]->visible.sums_start = start;
        self->blocks[rank]->visible.sums_size = end - start;
    }
}

/* The first addition is not held back, so an illegal address faults while it is still the kernel's fault. */
void cuze_hold_sum(warp *self, uint64_t address, uint32_t size, uint64_t amount) {
    executor *owner = self->executor;
    const cuze_block *block = &self->block->visible;
    uint32_t index = address >> __builtin_ctz(size) & (CUZE_HELD_SUMS - 1);
    cuze_held_sum *entry = &owner->sums[index];
    add(address, size, amount);
    uint64_t start = address, end = address + size;
    if (owner->sums_in_use) {
        start = smaller(start, block->sums_start);
        end = larger(end, block->sums_start + block->sums_size);
    }
    set_range(owner, start, end);
    if (entry->key)
        settle(owner, entry);
    else
        owner->used_sums[owner->sums_in_use++] = index;
    *entry = (cuze_held_sum){.key = ~address};
    owner->sum_size = size;
}

void settle_sums(executor *self) {
    while (self->sums_in_use)
        settle(self, &self->sums[self->used_sums[--self->sums_in_use]]);
    set_range(self, 0, 0);
}

void cuze_settle_sums(warp *self) {
    settle_sums(self->executor);
}
