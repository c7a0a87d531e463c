/* How a warp begins, and how it gives up its thread. */
#pragma once

#include "execute/switch.h"
#include "schedule/executor.h"

static inline void begin_warp(cuze_warp *self, const cuze_block *block, uint32_t index) {
    uint32_t threads_left = block->threads - LANES * index;
    self->index = index;
    self->live = self->owned = threads_left < LANES ? (1u << threads_left) - 1 : ALL_LANES;
}

static inline void leave_if_cancelled(warp *self) {
    if (grid_is_cancelled(self->executor->grid))
        resume_context(&self->executor->home);
}

static inline void yield_warp(warp *self) {
    leave_if_cancelled(self);
    switch_context(&self->visible, self->visible.next);
}

/* Ends the whole grid with a fault. */
static inline _Noreturn void abort_grid(warp *self, uint32_t code, uint64_t address) {
    grid_fail(self->executor->grid, code, address);
    resume_context(&self->executor->home);
}
