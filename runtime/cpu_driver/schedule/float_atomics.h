/* Atomic additions to floats in global memory, of 4 or 8 bytes, with one locked instruction for several. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The most that one instruction changes. */
enum { ATOMIC_PIECE = 16 };

/* Adds each to the same number, one after another. */
void add_in_order(uint64_t address, uint32_t size, const void *addends, size_t count);

/* Adds one to each number of an aligned piece. */
void add_to_piece(uint64_t address, uint32_t size, const void *addends);
