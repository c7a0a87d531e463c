/* Waiting within a block: barriers, and loops that poll memory. Kernels call both functions. */
#pragma once

#include "schedule/executor.h"

/* A `count` of 0 stands for the whole block. Returns the number of true votes. */
uint32_t cuze_barrier(warp *self, uint32_t active, uint32_t id, uint32_t count, uint32_t waits,
                      uint32_t votes);

/* One turn of a loop that polls memory, which another lane, warp, block or the host may write. */
void cuze_spin(warp *self, uint32_t active);
