/* Runs a grid: threads claim blocks in increasing order, and a block's warps take turns on its thread. */
#include "schedule/block.h"

#include "base/lanes.h"
#include "base/pages.h"
#include "base/settings.h"
#include "check/check.h"
#include "schedule/late_stores.h"
#include "schedule/stop.h"
#include "schedule/strand.h"
#include "schedule/tiers.h"
#include "schedule/warp.h"

#include <string.h>
#include <xmmintrin.h>

enum { DEFAULT_MXCSR = 0x1f80, CHUNKS_PER_THREAD = 16, LARGEST_CHUNK = 1024 };

/* Never returns, so a sanitizer's shadow stack must not count it. */
__attribute__((no_sanitize("thread", "address"))) static void warp_main(cuze_warp *context) {
    warp *self = (warp *)context;
    executor *owner = self->executor;
    owner->code->entry(&owner->block, context);
    if (self->strand)
        end_strand(self);
    if (--owner->live_warps == 0)
        resume_context(&owner->home);
    warp *next = (warp *)context->next;
    self->previous->visible.next = &next->visible;
    next->previous = self->previous;
    resume_context(&next->visible);
}

/* Returns false if its warps have left before their end. */
static bool run_block(executor *self) {
    uint32_t fibers = self->fibers;
    const launch *work = self->grid->launch;
    for (uint32_t i = 0; i < fibers; i++) {
        warp *each = &self->warps[i];
        prepare_context(&each->visible, each->stack_top, warp_main);
        each->visible.next = &self->warps[i + 1 < fibers ? i + 1 : 0].visible;
        each->previous = &self->warps[i ? i - 1 : fibers - 1];
        begin_warp(&each->visible, &self->block, i);
        each->spins = 0;
    }
    if (self->code->header->flags & CUZE_IMAGE_FIBERS)
        memset(self->barriers, 0, sizeof self->barriers);
    if (has_flag(work, CUZE_IMAGE_CHECKED))
        checker_begin_block(self->checker);
    self->live_warps = fibers;
    self->has_left_trace = false;
    switch_context(&self->home, &self->warps[0].visible);
    if (self->live_warps)
        for (uint32_t i = 0; i < fibers; i++)
            discard_strands(&self->warps[i]);
    return !self->live_warps;
}

/* Moves on by some blocks, which end no later than their row. */
static void advance(cuze_block *block, uint32_t length) {
    block->id[0] += length - 1;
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
    cuze_block *block = &self->block;
    uint64_t row = first / block->grid[0], after = self->grid->count - first - count;
    block->id[0] = first % block->grid[0];
    block->id[1] = row % block->grid[1];
    block->id[2] = row / block->grid[1];
    while (count && has_newest_code(self)) {
        bool by_rows = self->code->header->flags & CUZE_IMAGE_ROWS;
        uint32_t length = by_rows ? smaller(count, block->grid[0] - block->id[0]) : 1;
        block->row_end = block->id[0] + length;
        if (!run_block(self))
            continue;
        count -= length;
        advance(block, length);
        if (self->work)
            note_work(self, count + after);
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
        run_blocks(self, first, smaller(work->chunk, work->count - first));
        work->finished++;
        if (once)
            break;
    }
    self->grid = NULL;
}

static uint64_t chunk_for(const launch *work, uint64_t count) {
    if (has_flag(work, CUZE_IMAGE_WAITS))
        return 1;
    return smaller(1 + count / (CHUNKS_PER_THREAD * driver_settings()->threads), LARGEST_CHUNK);
}

void run_grid(const launch *work) {
    uint64_t count = (uint64_t)work->groups[0] * work->groups[1] * work->groups[2];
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
