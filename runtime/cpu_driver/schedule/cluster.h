/* Runs the blocks of a cluster together: all their warps take turns on one thread. */
#pragma once

#include "schedule/executor.h"

/* The executor's blocks have their places in the grid. Returns false if their warps have left before their
 * end. */
bool run_cluster(executor *self);
