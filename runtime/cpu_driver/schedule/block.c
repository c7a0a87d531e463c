/* Runs a grid: threads claim its blocks, or its clusters, in increasing order. */
#include "schedule/block.h"

#include "base/pages.h"
#include "base/settings.h"
#include "schedule/cluster.h"
#include "schedule/held_sums.h"
#include "schedule/late_stores.h"
#include "schedule/stop.h"
#include "schedule/tiers.h"

#include <xmmintrin.h>

enum { DEFAULT_MXCSR = 0x1f80, CHUNKS_PER_THREAD = 16, LARGEST_CHUNK = 1024 };

/* So many are stored after each chunk, for a host that shows a counter as progress. */
enum { FEW_SUMS = 64 };

/* Moves on to the block after those that have just run. */
static void advance(cuze_block *block) {
    block->id[0] = block->row_end - 1;
    for (int axis = 0; axis < 3 && ++block->id[axis] == block->grid[axis]; axis++)
        block->id[axis] = 0;
}

/* Native code takes over from the interpreter between any two blocks. */
static bool has_newest_code(executor *self) {
    grid *work = self->grid;
    const kernel_code *code = newest_code(work->launch);
    if (code != self->code && !executor_take_code(self, work->launch, code))
        grid_fail(work, CUZE_FAULT_OUT_OF_MEMORY, 0);
    return !grid_is_cancelled(work);
}

static void run_blocks(executor *self, uint64_t first, uint64_t count) {
    cuze_block *block = &self->blocks[0]->visible;
    uint64_t row = first / block->grid[0], after = self->grid->count - first - count;
    block->id[0] = first % block->grid[0];
    block->id[1] = row % block->grid[1];
    block->id[2] = row / block->grid[1];
    while (count && has_newest_code(self)) {
        bool by_rows = self->code->header->flags & CUZE_IMAGE_ROWS;
        uint32_t length = by_rows ? smaller(count, block->grid[0] - block->id[0]) : 1;
        block->row_end = block->id[0] + length;
        if (!run_cluster(self))
            continue;
        count -= length;
        advance(block);
        if (self->work)
            note_work(self, count + after);
    }
}

/* Clusters are numbered as blocks are, and so are the blocks within one. */
static void place_block(cuze_block *block, uint64_t cluster_number) {
    const uint8_t *shape = ((const cuze_launch_header *)block->arguments)->cluster;
    uint32_t rank = block->rank;
    for (int axis = 0; axis < 3; axis++) {
        uint32_t clusters = block->grid[axis] / shape[axis];
        block->id[axis] = cluster_number % clusters * shape[axis] + rank % shape[axis];
        cluster_number /= clusters;
        rank /= shape[axis];
    }
    block->row_end = block->id[0] + 1;
}

static void run_clusters(executor *self, uint64_t first, uint64_t count) {
    for (uint64_t number = first; number < first + count && has_newest_code(self);) {
        for (uint32_t rank = 0; rank < self->block_count; rank++)
            place_block(&self->blocks[rank]->visible, number);
        if (!run_cluster(self))
            continue;
        number++;
        if (self->work)
            note_work(self, self->grid->count - number);
    }
}

static void claim_blocks(job *opaque, bool once) {
    grid *work = (grid *)opaque;
    executor *self = own_executor();
    if (!self || !executor_begin_launch(self, work->launch) ||
        !executor_take_code(self, work->launch, newest_code(work->launch))) {
        grid_fail(work, CUZE_FAULT_OUT_OF_MEMORY, 0);
        return;
    }
    _mm_setcsr(DEFAULT_MXCSR); /* a host built with -ffast-math flushes subnormal numbers */
    self->grid = work;
    while (!work->cancelled) {
        uint64_t first = atomic_fetch_add(&work->claimed, work->chunk);
        if (first >= work->count)
            break;
        if (first)
            pages_review();
        uint64_t count = smaller(work->chunk, work->count - first);
        if (self->block_count > 1)
            run_clusters(self, first, count);
        else
            run_blocks(self, first, count);
        if (self->held.in_use <= FEW_SUMS)
            settle_sums(self);
        work->finished++;
        if (once)
            break;
    }
    settle_sums(self);
    self->grid = NULL;
}

static uint64_t chunk_for(const launch *work, uint64_t count) {
    if (has_flag(work, CUZE_IMAGE_WAITS))
        return 1;
    return smaller(1 + count / (CHUNKS_PER_THREAD * driver_settings()->threads), LARGEST_CHUNK);
}

void run_grid(const launch *work) {
    uint64_t count = (uint64_t)work->groups[0] * work->groups[1] * work->groups[2] / blocks_in_cluster(work);
    if (!count)
        return;
    grid blocks = {
        .job.run = claim_blocks,
        .launch = work,
        .count = count,
        .chunk = chunk_for(work, count),
        .interrupts = interrupts,
    };
    stop_at_faults();
    pool_run(&blocks.job, units_in(count, blocks.chunk));
    finish_late_stores(&blocks);
}
