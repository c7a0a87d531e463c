/* Runs a grid: threads claim its blocks, or its clusters, in increasing order. */
#pragma once

#include "base/launch.h"

/* Returns when all blocks of the kernel have run, or one has faulted. */
void run_grid(const launch *work);
