/* Checks that a block's shared memory is there whenever others of its cluster use it. */
#pragma once

#include "check/state.h"

void check_neighbour(const event *seen, uint32_t lane, block_state *owner, uint32_t offset);
/* Its last warp is exiting. */
void check_exit(checker *self, block_state *block);
