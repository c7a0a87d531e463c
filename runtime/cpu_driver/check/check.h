/* The checker, as those who run kernels see it. Only kernels built for `cuze run --check` reach it. */
#pragma once

#include "base/launch.h"

/* Follows the blocks that one thread runs. */
typedef struct checker checker;

/* `block` always describes the block that the thread is running. */
checker *checker_create(const cuze_block *block);
void checker_destroy(checker *self);
void checker_begin_launch(checker *self, const launch *work);
void checker_begin_block(checker *self);

/* What some lanes are about to do. `operands` are an address for each lane, then a value for each. Returns
 * false if the grid must stop. */
bool check_event(checker *self, const cuze_warp *warp, uint32_t what, uint32_t site, uint32_t warp_index,
                 uint32_t lanes, const uint64_t *operands);

/* `lanes` go on from a warp operation without the members that are `missing`. */
void check_missing_members(checker *self, const cuze_warp *warp, uint32_t lanes, uint32_t missing);
