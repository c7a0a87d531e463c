/* Independent thread scheduling, on demand: the lanes of a warp part ways, and meet again. */
#pragma once

#include "schedule/executor.h"

#include <cuze/kernel_services.h>

/* The occasion of a meeting is a warp operation, or a barrier with its number added. */
enum { WARP_OPERATION, FIRST_BARRIER };

/* Returns twice if the strand has other lanes: true for `lanes`, and later false for the others. */
bool keep_only(warp *self, uint32_t lanes);
void yield_strand(warp *self);
/* Returns only for the warp's last strand. */
void end_strand(warp *self);
void discard_strands(warp *self);

/* Waits until all live `members` are at a meeting for the same occasion. The last to arrive runs
 * `on_arrival`. All then get each other's values, and the lanes that were present. */
uint32_t meet(warp *self, uint32_t members, int occasion, uint64_t *values,
              void (*on_arrival)(warp *self, uint64_t *values));
