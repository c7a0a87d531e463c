/* Entry points that cudart calls before cuInit, answered without starting Python. */
#include <cuda.h>
#include <cuze/front.h>

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OLDEST_VERSION = 11080 };

/* Python refuses a bad value in cuInit, with a message. So that programs get there, it counts as the newest.
 */
static int chosen_version(void) {
    const char *text = getenv("CUZE_DRIVER_VERSION");
    int major, minor;
    if (!text || sscanf(text, "%2d.%1d", &major, &minor) != 2)
        return CUDA_VERSION;
    int version = major * 1000 + minor * 10;
    return version >= OLDEST_VERSION && version < CUDA_VERSION ? version : CUDA_VERSION;
}

static int reported_version(void) {
    static atomic_int version;
    if (!version)
        version = chosen_version();
    return version;
}

CUresult cuDriverGetVersion(int *version) {
    if (!version)
        return CUDA_ERROR_INVALID_VALUE;
    *version = reported_version();
    return CUDA_SUCCESS;
}

static const cuze_variant *first_named(const char *name) {
    size_t low = 0, high = cuze_variant_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(cuze_variants[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return cuze_variants + low;
}

CUresult cuGetProcAddress_v2(const char *name, void **function, int version, cuuint64_t flags,
                             CUdriverProcAddressQueryResult *status) {
    if (!name || !function || flags > CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM)
        return CUDA_ERROR_INVALID_VALUE;
    *function = NULL;
    if (version > reported_version())
        return CUDA_ERROR_INVALID_VALUE;
    const cuze_variant *first = first_named(name), *end = first;
    bool per_thread = false;
    for (; end < cuze_variants + cuze_variant_count && strcmp(end->name, name) == 0; end++)
        per_thread |= end->per_thread && flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
    for (const cuze_variant *row = first; row < end; row++)
        if (row->per_thread == per_thread && row->version <= version)
            *function = row->function;
    if (status)
        *status = *function      ? CU_GET_PROC_ADDRESS_SUCCESS
                  : first == end ? CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
                                 : CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT;
    return CUDA_SUCCESS;
}

/* cudart 11 takes success with a null pointer for a driver that is too old. */
CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags) {
    CUresult result = cuGetProcAddress_v2(name, function, version, flags, NULL);
    return result == CUDA_SUCCESS && !*function ? CUDA_ERROR_NOT_FOUND : result;
}
