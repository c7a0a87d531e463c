/* Version numbers, which differ between the library's files. */
#include <cuze/front.h>
#include <maths/cublaslt/cublaslt.h>

cublasStatus_t cublasLtGetProperty(libraryPropertyType type, int *value) {
    if (!value || (unsigned)type > PATCH_LEVEL)
        return CUBLAS_STATUS_INVALID_VALUE;
    *value = cuze_release[type];
    return CUBLAS_STATUS_SUCCESS;
}

size_t cublasLtGetVersion(void) {
    return cuze_release[MAJOR_VERSION] * 10000 + cuze_release[MINOR_VERSION] * 100 +
           cuze_release[PATCH_LEVEL];
}

/* The first CUDA runtime of the library's major version. */
size_t cublasLtGetCudartVersion(void) {
    return cuze_release[MAJOR_VERSION] * 1000;
}
