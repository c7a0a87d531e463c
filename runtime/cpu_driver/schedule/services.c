/* The driver's functions that native kernels call. */
#include "schedule/services.h"

#include "base/clock.h"
#include "check/check.h"
#include "schedule/warp.h"
#include "tensor/tuned.h"

#include <cuze/kernel_services.h>

_Noreturn void cuze_abort(warp *self, uint32_t code) {
    if (has_flag(self->executor->grid->launch, CUZE_IMAGE_CHECKED))
        checker_end_cluster(self->executor->checker);
    abort_grid(self, code, 0);
}

static caller caller_of(warp *self) {
    leave_if_cancelled(self);
    return (caller){
        .checker = self->executor->checker, .block = &self->block->visible, .warp = &self->visible};
}

static void stop_at(warp *self, uint32_t fault) {
    if (fault)
        abort_grid(self, fault, CUZE_FAULT_REPORTED);
}

void cuze_check(warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                const uint64_t *operands) {
    caller from = caller_of(self);
    if (lanes)
        stop_at(self, check_event(&from, what, site, warp_index, lanes, operands));
}

void cuze_check_access(warp *self, const void *form, uint32_t warp_index, uint32_t lanes,
                       uint64_t *operands) {
    caller from = caller_of(self);
    if (lanes)
        stop_at(self, check_native_access(&from, form, warp_index, lanes, operands));
}

void cuze_check_entry(warp *self, void *entry) {
    caller from = caller_of(self);
    stop_at(self, check_entry(&from, entry));
}

void cuze_check_uniform(warp *self, uint32_t what, uint32_t site, uint32_t warp_index, uint32_t lanes,
                        uint64_t address, uint64_t value) {
    caller from = caller_of(self);
    if (lanes)
        stop_at(self, check_uniform_event(&from, what, site, warp_index, lanes, address, value));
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
    {.name = "cuze_check_access", .function = cuze_check_access},
    {.name = "cuze_check_entry", .function = cuze_check_entry},
    {.name = "cuze_check_uniform", .function = cuze_check_uniform},
    {.name = "cuze_clock", .function = cuze_clock},
    {.name = "cuze_hold_floats", .function = cuze_hold_floats},
    {.name = "cuze_hold_sum", .function = cuze_hold_sum},
    {.name = "cuze_meet", .function = cuze_meet},
    {.name = "cuze_run_tuned", .function = cuze_run_tuned},
    {.name = "cuze_settle_sums", .function = cuze_settle_sums},
    {.name = "cuze_spin", .function = cuze_spin},
    {.name = "cuze_store_late", .function = cuze_store_late},
    {0},
};
