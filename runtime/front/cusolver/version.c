/* cuSOLVER's version, which depends on the file that the program has loaded. */
#include <cuze/front.h>
#include <maths/cusolver/dense.h>

cusolverStatus_t cusolverGetProperty(libraryPropertyType type, int *value) {
    if (!value || (unsigned)type > PATCH_LEVEL)
        return CUSOLVER_STATUS_INVALID_VALUE;
    *value = cuze_release[type];
    return CUSOLVER_STATUS_SUCCESS;
}

cusolverStatus_t cusolverGetVersion(int *version) {
    if (!version)
        return CUSOLVER_STATUS_INVALID_VALUE;
    *version =
        cuze_release[MAJOR_VERSION] * 1000 + cuze_release[MINOR_VERSION] * 100 + cuze_release[PATCH_LEVEL];
    return CUSOLVER_STATUS_SUCCESS;
}
