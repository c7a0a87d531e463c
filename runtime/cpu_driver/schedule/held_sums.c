/* Atomic additions that a thread gathers, so that cores do not fight over a counter;
 * compiler/warp/defer_sums.py says when that is allowed.
 *
 * An integer's entry has their sum, and native code adds to one that is there already. Floats must round as
 * if each were added alone, so an entry has a list of them, and its amount is where that ends in the room. */
#include "schedule/held_sums.h"

#include "base/inlined.h"
#include "schedule/float_atomics.h"

#include <cuze/kernel_services.h>
#include <string.h>

static uint64_t list_size_at(uint64_t place) {
    return place < LONG_LISTS * LONG_LIST_SIZE ? LONG_LIST_SIZE : SHORT_LIST_SIZE;
}

static uint64_t start_of_list(uint32_t number) {
    uint32_t long_ones = smaller(number, LONG_LISTS);
    return long_ones * LONG_LIST_SIZE + (number - long_ones) * SHORT_LIST_SIZE;
}

static void add_to_integer(uint64_t address, uint32_t size, uint64_t amount) {
    if (size == sizeof(uint32_t))
        __atomic_fetch_add((uint32_t *)address, amount, __ATOMIC_RELAXED);
    else
        __atomic_fetch_add((uint64_t *)address, amount, __ATOMIC_RELAXED);
}

/* In bytes. A list is never full, so its end lies within it. */
static uint64_t length_of_list(const cuze_held_sum *entry) {
    return entry->amount & (list_size_at(entry->amount) - 1);
}

/* The entry keeps its key, and the place of its list. */
static void settle(held_sums *held, cuze_held_sum *entry) {
    uint64_t amount = held->are_floats ? length_of_list(entry) : entry->amount;
    entry->amount -= amount;
    if (amount && held->are_floats)
        add_in_order(~entry->key, held->size, held->room + entry->amount, amount / held->size);
    else if (amount)
        add_to_integer(~entry->key, held->size, amount);
}

static void set_range(executor *self, uint64_t start, uint64_t end) {
    for (uint32_t rank = 0; rank < self->block_count; rank++) {
        self->blocks[rank]->visible.sums_start = start;
        self->blocks[rank]->visible.sums_size = end - start;
    }
}

INLINED cuze_held_sum *entry_for(held_sums *held, uint64_t address, uint32_t size) {
    return &held->entries[address >> __builtin_ctz(size) & (CUZE_HELD_SUMS - 1)];
}

/* The caller has made the first addition itself, so an illegal address faults while it is the kernel's fault.
 */
static void claim(warp *self, uint64_t address, uint32_t size, bool is_float) {
    held_sums *held = &self->executor->held;
    const cuze_block *block = &self->block->visible;
    cuze_held_sum *entry = entry_for(held, address, size);
    uint64_t start = address, end = address + size;
    if (held->in_use) {
        start = smaller(start, block->sums_start);
        end = larger(end, block->sums_start + block->sums_size);
    }
    set_range(self->executor, start, end);
    if (entry->key) {
        settle(held, entry);
    } else {
        entry->amount = is_float ? start_of_list(held->in_use) : 0;
        held->used[held->in_use++] = entry - held->entries;
    }
    entry->key = ~address;
    held->size = size;
    held->are_floats = is_float;
}

void cuze_hold_sum(warp *self, uint64_t address, uint32_t size, uint64_t amount) {
    add_to_integer(address, size, amount);
    claim(self, address, size, false);
}

INLINED bool is_held(held_sums *held, uint64_t address, uint32_t size) {
    return entry_for(held, address, size)->key == ~address;
}

INLINED void hold_for(warp *self, uint64_t address, uint32_t size, const char *addends, uint32_t count) {
    held_sums *held = &self->executor->held;
    cuze_held_sum *entry = entry_for(held, address, size);
    if (!is_held(held, address, size)) {
        add_in_order(address, size, addends, count);
        claim(self, address, size, true);
        return;
    }
    uint64_t length = count * size, list_size = list_size_at(entry->amount);
    if (length_of_list(entry) + length >= list_size)
        settle(held, entry);
    if (length >= list_size) {
        add_in_order(address, size, addends, count);
        return;
    }
    memcpy(held->room + entry->amount, addends, length);
    entry->amount += length;
}

/* Whether the lanes from this one on fill a piece, and none of its numbers has earlier additions waiting. */
INLINED bool fill_piece(held_sums *held, uint32_t lanes, const uint64_t *addresses, uint32_t size) {
    const uint32_t last = ATOMIC_PIECE / size - 1;
    if (lanes >> last == 0 ||
        addresses[last] != addresses[0] + last * size) /* a branch that is easy to foresee */
        return false;
    for (uint32_t i = 0; i <= last; i++) {
        uint64_t address = (addresses[0] & -ATOMIC_PIECE) + i * size;
        if (!has_lane(lanes, i) || addresses[i] != address || is_held(held, address, size))
            return false;
    }
    return true;
}

static bool are_all_the_same(const uint64_t *addresses) {
    return addresses[0] == addresses[LANES - 1] &&
           !memcmp(addresses, addresses + 1, (LANES - 1) * sizeof *addresses);
}

INLINED void hold_floats(warp *self, uint32_t size, uint32_t lanes, const uint64_t *addresses,
                         const char *addends) {
    held_sums *held = &self->executor->held;
    if (lanes == ALL_LANES && are_all_the_same(addresses)) {
        hold_for(self, addresses[0], size, addends, LANES);
        return;
    }
    /* Locked instructions would wait for their cache lines one by one. */
    EACH_LANE(lane, lanes)
        if (!is_held(held, addresses[lane], size))
            __builtin_prefetch((const void *)addresses[lane]);
    while (lanes) {
        uint32_t lane = first_lane(lanes);
        if (fill_piece(held, lanes >> lane, addresses + lane, size)) {
            add_to_piece(addresses[lane], size, addends + lane * size);
            lanes &= ~(((1u << ATOMIC_PIECE / size) - 1) << lane);
        } else {
            hold_for(self, addresses[lane], size, addends + lane * size, 1);
            lanes &= lanes - 1;
        }
    }
}

void cuze_hold_floats(warp *self, uint32_t size, uint32_t lanes, const uint64_t *addresses,
                      const void *addends) {
    if (size == sizeof(float))
        hold_floats(self, sizeof(float), lanes, addresses, addends);
    else
        hold_floats(self, sizeof(double), lanes, addresses, addends);
}

void settle_sums(executor *self) {
    held_sums *held = &self->held;
    while (held->in_use) {
        cuze_held_sum *entry = &held->entries[held->used[--held->in_use]];
        settle(held, entry);
        entry->key = 0;
    }
    set_range(self, 0, 0);
}

void cuze_settle_sums(warp *self) {
    settle_sums(self->executor);
}
