/* The version, which differs between the files that share the entry points. */
#include <cuze/front.h>
#include <maths/cufft/cufft.h>

cufftResult cufftGetVersion(int *version) {
    if (version)
        *version = cuze_release[MAJOR_VERSION] * 1000 + cuze_release[MINOR_VERSION] * 100 +
                   cuze_release[PATCH_LEVEL];
    return CUFFT_SUCCESS;
}

cufftResult cufftGetProperty(libraryPropertyType type, int *value) {
    if (!value)
        return CUFFT_INVALID_VALUE;
    if ((unsigned)type > PATCH_LEVEL)
        return CUFFT_INVALID_TYPE;
    *value = cuze_release[type];
    return CUFFT_SUCCESS;
}
