/* Versions and the names of statuses, which programs ask for before they touch a device. */
#include <cuze/front.h>
#include <maths/cudnn/state.h>

/* NVIDIA's builds for CUDA 12 and 13 have one soname. Clients compare this only with the least that they
 * need. */
enum { CUDART_VERSION = 13000, NEWEST_CAPABILITY = 1200 };

size_t cudnnGetVersion(void) {
    return cuze_release[MAJOR_VERSION] * 10000 + cuze_release[MINOR_VERSION] * 100 +
           cuze_release[PATCH_LEVEL];
}

size_t cudnnGetCudartVersion(void) {
    return CUDART_VERSION;
}

size_t cudnnGetMaxDeviceVersion(void) {
    return NEWEST_CAPABILITY;
}

cudnnStatus_t cudnnGetProperty(libraryPropertyType type, int *value) {
    if (!value || (unsigned)type > PATCH_LEVEL)
        return CUDNN_STATUS_BAD_PARAM;
    *value = cuze_release[type];
    return CUDNN_STATUS_SUCCESS;
}

/* NVIDIA's parts are separate files, whose versions may differ. Ours are one. */
cudnnStatus_t cudnnGraphVersionCheck(void) {
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnOpsVersionCheck(void) {
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnCnnVersionCheck(void) {
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnAdvVersionCheck(void) {
    return CUDNN_STATUS_SUCCESS;
}

const char *cudnnGetErrorString(cudnnStatus_t status) {
    const cuze_status_text *text = cuze_find_status(status);
    return text ? text->name : "CUDNN_UNKNOWN_STATUS";
}
