/* A launch of one of our images, while threads run its blocks. */
#pragma once

#include "execute/fault.h"
#include "schedule/pool.h"

typedef struct {
    job job;
    const launch *launch;
    uint64_t count;            /* of clusters, which are mostly single blocks */
    uint64_t chunk;            /* how many a thread claims at once */
    _Atomic uint64_t claimed;  /* clusters */
    _Atomic uint64_t finished; /* chunks */
    atomic_bool cancelled;
    unsigned interrupts; /* before it began */
    _Atomic(struct late_store *) late_stores;
} grid;

static inline void grid_fail(grid *self, uint32_t code, uint64_t address) {
    record_fault(self->launch, code, address);
    self->cancelled = true;
}

static inline bool grid_is_cancelled(const grid *self) {
    return atomic_load_explicit(&self->cancelled, memory_order_relaxed);
}
