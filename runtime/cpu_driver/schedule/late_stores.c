/* Stores that a kernel has asked to take effect when its grid ends. */
#include "schedule/late_stores.h"

#include "base/lanes.h"
#include "schedule/warp.h"

#include <cuze/kernel_services.h>

#include <stdlib.h>
#include <string.h>

typedef struct late_store {
    struct late_store *next;
    void *address;
    uint64_t value;
    uint32_t size;
} late_store;

void cuze_store_late(warp *self, uint32_t size, uint32_t lanes, const uint64_t *operands) {
    grid *work = self->executor->grid;
    EACH_LANE(lane, lanes) {
        void *address = (void *)operands[lane];
        /* This changes nothing, but an illegal address faults while it is still the kernel's fault. */
        __atomic_fetch_or((volatile char *)address, 0, __ATOMIC_RELAXED);
        late_store *held = malloc(sizeof *held);
        if (!held)
            abort_grid(self, CUZE_FAULT_OUT_OF_MEMORY, 0);
        *held = (late_store){.address = address, .value = operands[LANES + lane], .size = size};
        held->next = atomic_exchange(&work->late_stores, held);
    }
}

void finish_late_stores(grid *work) {
    for (late_store *held = work->late_stores, *next; held; held = next) {
        next = held->next;
        memcpy(held->address, &held->value, held->size);
        free(held);
    }
}
