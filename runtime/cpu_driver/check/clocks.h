/* Keeps track of what is ordered before what, in vector clocks. */
#pragma once

#include "check/state.h"

/* Orders all that has happened before all that will. */
void start_clocks(checker *self);

/* Returns a new entry in all clocks. */
uint32_t add_agent(checker *self);

void merge_clocks(const checker *self, uint32_t *into, const uint32_t *from);
/* What the event's warp has done and knows becomes part of a clock; or the other way round. */
void release_to(const event *seen, uint32_t *clock);
void acquire_from(const event *seen, const uint32_t *clock);

/* Writes all that any warp of a block knows. */
void gather_block(const checker *self, const block_state *block, uint32_t *clock);
void order_block(checker *self, block_state *block);
void order_lanes(const event *seen, uint32_t members);
