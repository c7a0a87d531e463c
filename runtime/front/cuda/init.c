/* cuInit, which also arranges for the driver's end. */
#include <cuda.h>
#include <cuze/front.h>

#include <stdatomic.h>
#include <stdlib.h>

extern const int cuze_index_of_cuInit, cuze_index_of_prepare_for_exit;

static void at_exit(void) {
    CUZE_CALL(cuze_index_of_prepare_for_exit);
}

/* Exit handlers run in reverse order, so one that is added after Level Zero is loaded runs before it dies. */
CUresult cuInit(unsigned int flags) {
    static atomic_bool registered;
    CUresult result = CUZE_CALL(cuze_index_of_cuInit, flags);
    if (result == CUDA_SUCCESS && !atomic_exchange(&registered, true))
        atexit(at_exit);
    return result;
}
