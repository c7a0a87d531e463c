/* Stops a running kernel from a signal handler: when it faults, or when the user has interrupted it. */
#include "schedule/stop.h"

#include "base/clock.h"
#include "execute/image.h"
#include "execute/switch.h"
#include "schedule/executor.h"

atomic_uint interrupts;

static __thread __attribute__((tls_model("initial-exec"))) uint64_t looked_at;

/* Only a kernel's own code can be left at once; in ours it notices by itself. */
static void stop_if_interrupted(executor *self, void *interrupted) {
    if (self->grid->interrupts == interrupts)
        return;
    grid_fail(self->grid, CUZE_FAULT_INTERRUPTED, 0);
    if (native_was_running(self->code, interrupted))
        resume_after_signal(interrupted, &self->home);
}

static bool on_signal(const siginfo_t *info, void *interrupted) {
    executor *self = running_executor();
    bool is_our_request = info->si_code == SI_QUEUE && info->si_value.sival_ptr == &interrupts;
    if (is_our_request) {
        if (self)
            stop_if_interrupted(self, interrupted);
        return true;
    }
    if (!self || was_sent(info))
        return false;
    grid_fail(self->grid, CUZE_FAULT_ILLEGAL_ADDRESS, (uintptr_t)info->si_addr);
    resume_after_signal(interrupted, &self->home);
    return true;
}

void stop_at_faults(void) {
    uint64_t tick = last_tick();
    if (looked_at != tick)
        catch_faults(on_signal);
    looked_at = tick;
}

void host_may_have_acted(void) {
    looked_at = 0;
}

void stop_interrupted_grids(void) {
    catch_faults(on_signal);
    signal_executors(SIGBUS, (union sigval){.sival_ptr = &interrupts});
}
