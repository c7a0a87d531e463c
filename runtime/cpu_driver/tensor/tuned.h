/* Runs matrix instructions with the routines that the settings choose. */
#pragma once

#include "tensor/levels.h"

#include <stdatomic.h>
#include <stdbool.h>

extern tuned_routine *const *_Atomic chosen_routines;

tuned_routine *const *choose_routines(void);

/* The slots are aligned to 64 bytes. */
static inline void run_tuned(const cuze_tuned *call, void *slots, const char *shared) {
    tuned_routine *const *routines = atomic_load_explicit(&chosen_routines, memory_order_relaxed);
    (routines ? routines : choose_routines())[call->action](call, slots, shared);
}

/* Whether its results differ from those of the library function that it stands in for. */
bool is_approximated(const cuze_tuned *call);
