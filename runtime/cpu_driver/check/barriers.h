/* Follows a block's barriers, and finds threads that go round one or wait at different ones. */
#pragma once

#include "check/state.h"

void start_barriers(const checker *self, block_state *block);

static inline bool is_of_barrier(const event *seen) {
    return seen->action >= CUZE_ARRIVE && seen->action <= CUZE_JOIN;
}

/* A `count` of 0 stands for the whole block. */
void check_barrier(const event *seen, uint32_t id, uint32_t count);
