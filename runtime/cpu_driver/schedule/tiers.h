/* Counts the work of interpreted modules, and replaces their code with native code while they run. */
#pragma once

#include "schedule/executor.h"

/* Watches a module if its build flags ask for that; see cuze/tiers.h. */
void watch_code(kernel_code *code, const char *build_flags);
/* Also unloads its successor. */
void stop_watching(kernel_code *code);

/* What the next block should run. */
static inline const kernel_code *newest_code(const launch *work) {
    const kernel_code *successor = atomic_load_explicit(&work->code->successor, memory_order_acquire);
    return successor ? successor : work->code;
}

/* A block that has changed nothing yet need not be interpreted to its end. Its warps then leave at once. */
static inline bool should_start_again(const executor *self) {
    return !self->has_left_trace && atomic_load_explicit(&self->code->successor, memory_order_relaxed);
}

/* Passes on what the executor has counted. It has just done one of `like_it` more blocks, or part of one. */
void note_work(executor *self, uint64_t like_it);

static inline void note_work_so_far(executor *self) {
    enum { WORTH_NOTING = 1 << 18 };
    if (self->work >= WORTH_NOTING)
        note_work(self, 0);
}
