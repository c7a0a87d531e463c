/* Catches bad accesses, and keeps the record of a context's first fault. */
#pragma once

#include "base/launch.h"

#include <signal.h>

/* Sees each SIGSEGV and SIGBUS first. Those for which it returns false go on to the host's handlers. */
typedef bool fault_hook(const siginfo_t *info, void *interrupted);

/* Puts the hook in front of the host's handlers, again if the host has installed one since. */
void catch_faults(fault_hook *hook);

/* Whether a process or a thread sent the signal, and no fault caused it. */
static inline bool was_sent(const siginfo_t *info) {
    return info->si_code <= 0;
}

void record_fault(const launch *work, uint32_t code, uint64_t address);

static inline bool context_has_faulted(const launch *work) {
    if (work->argument_size < sizeof *work->arguments)
        return false;
    const cuze_service *record = (const cuze_service *)work->arguments->service;
    return __atomic_load_n(&record->fault, __ATOMIC_RELAXED);
}
