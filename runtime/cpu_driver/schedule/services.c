/* The driver's functions that native kernels call. */
#include "schedule/services.h"

#include "base/clock.h"
#include "check/check.h"
#include "schedule/warp.h"
#include "tensor/tuned.h"

#include <cuze/kernel_services.h>

_Noreturn void cuze_abort(warp *self, uint32_t code) {
    abort_grid(self, code, 0);
}

void cuze_check(warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                const uint64_t *operands) {
    leave_if_cancelled(self);
    if (!lanes)
        return;
    checker *own = self->executor->checker;
    uint32_t fault =
        check_event(own, &self->block->visible, &self->visible, what, site, warp_index, lanes, operands);
    if (fault)
        abort_grid(self, fault, CUZE_FAULT_REPORTED);
}

uint64_t cuze_clock(void) {
    return now();
}

void cuze_run_tuned(warp *self, const void *call, void *slots) {
    leave_if_cancelled(self);
    run_tuned(call, slots, self->block->visible.shared);
}

const service kernel_services[] = {
    {.name = "cuze_abort", .function = cuze_abort},
    {.name = "cuze_barrier", .function = cuze_barrier},
    {.name = "cuze_check", .function = cuze_check},
    {.name = "cuze_clock", .function = cuze_clock},
    {.name = "cuze_hold_sum", .function = cuze_hold_sum},
    {.name = "cuze_meet", .function = cuze_meet},
    {.name = "cuze_run_tuned", .function = cuze_run_tuned},
    {.name = "cuze_settle_sums", .function = cuze_settle_sums},
    {.name = "cuze_spin", .function = cuze_spin},
    {.name = "cuze_store_late", .function = cuze_store_late},
    {0},
};
