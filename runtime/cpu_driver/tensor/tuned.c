/* Runs matrix instructions with the routines that the settings choose. */
#include "tensor/tuned.h"

#include "base/settings.h"

tuned_routine *const *_Atomic chosen_routines;

static const tuned_routines *routines_for(const settings *own) {
    if (own->has_vnni)
        return &routines_vnni;
    return own->level >= 4 ? &routines_v4 : own->level == 3 ? &routines_v3 : &routines_v2;
}

tuned_routine *const *choose_routines(void) {
    const settings *own = driver_settings();
    return chosen_routines = own->has_fast_tensor_cores ? routines_for(own)->fast : routines_for(own)->exact;
}

bool is_approximated(const cuze_tuned *call) {
    bool is_product = call->action == CUZE_TUNED_PRODUCT || call->action == CUZE_TUNED_WARPGROUP_PRODUCT;
    bool truncates = call->types != CUZE_OF_BYTES && call->types != CUZE_OF_F64;
    return is_product && truncates && driver_settings()->has_fast_tensor_cores;
}
