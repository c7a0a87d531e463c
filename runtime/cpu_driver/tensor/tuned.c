/* Runs matrix instructions with the routines that the settings choose. */
#include "tensor/tuned.h"

#include "base/settings.h"

tuned_routine *const *_Atomic chosen_routines;

tuned_routine *const *choose_routines(void) {
    const settings *own = driver_settings();
    const tuned_routines *built = own->level >= 4   ? &routines_v4
                                  : own->level == 3 ? &routines_v3
                                                    : &routines_v2;
    return chosen_routines = own->has_fast_tensor_cores ? built->fast : built->exact;
}

bool is_approximated(const cuze_tuned *call) {
    bool is_product = call->action == CUZE_TUNED_PRODUCT || call->action == CUZE_TUNED_WARPGROUP_PRODUCT;
    return is_product && call->types != CUZE_OF_BYTES && driver_settings()->has_fast_tensor_cores;
}
