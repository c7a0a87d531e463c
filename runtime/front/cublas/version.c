/* Version numbers, which differ between the library's files. */
#include <cuze/front.h>
#include <maths/cublas/state.h>

cublasStatus_t cublasGetProperty(libraryPropertyType type, int *value) {
    if (!value || (unsigned)type > PATCH_LEVEL)
        return CUBLAS_STATUS_INVALID_VALUE;
    *value = cuze_release[type];
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetVersion(int *version) {
    if (!version)
        return CUBLAS_STATUS_INVALID_VALUE;
    *version =
        cuze_release[MAJOR_VERSION] * 10000 + cuze_release[MINOR_VERSION] * 100 + cuze_release[PATCH_LEVEL];
    return CUBLAS_STATUS_SUCCESS;
}

/* The handle may be null. */
cublasStatus_t cublasGetVersion_v2(cublasHandle_t handle, int *version) {
    return cublasGetVersion(version);
}

/* The first CUDA runtime of the library's major version. */
size_t cublasGetCudartVersion(void) {
    return cuze_release[MAJOR_VERSION] * 1000;
}
