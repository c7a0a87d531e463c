/* Runs a grid: threads claim blocks in increasing order, and a block's warps take turns on its thread. */
#pragma once

#include "base/launch.h"

/* Returns when all blocks of the kernel have run, or one has faulted. */
void run_grid(const launch *work);
