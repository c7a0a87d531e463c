/* Finds accesses of shared memory that nothing orders. */
#pragma once

#include "check/state.h"

/* `start` is the address of shared memory, in the event's terms. */
void check_races(const event *seen, uint32_t lanes, uint64_t start);

void order_block(history *past);
void order_lanes(history *past, uint32_t first_thread, uint32_t members);

/* A channel is a barrier's number, or FENCES. */
void release_to(history *past, uint32_t warp_index, uint32_t channel);
void acquire_from(history *past, uint32_t warp_index, uint32_t channel);
