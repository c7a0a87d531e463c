/* Finds accesses of shared memory that nothing orders. */
#pragma once

#include "check/state.h"

/* The memory belongs to `owner`, and `start` is its address in the event's terms. */
void check_order(const event *seen, uint32_t lanes, block_state *owner, uint64_t start);
