/* The address space: which allocation holds an address. */
#pragma once

#include <cuze/records.h>

#include <stdbool.h>

typedef struct {
    uint64_t start, size;
    uint64_t handle, context;
    int32_t device;
    cuze_memory_kind kind;
} range;

/* Copies out the range that holds an address, if one does. */
bool range_at(uint64_t address, range *found);

static inline bool range_covers(const range *whole, uint64_t address, uint64_t size) {
    return size <= whole->start + whole->size - address;
}
