/* Names and descriptions of statuses, which programs ask for even when Python did not start. */
#include <cuda.h>
#include <cuze/front.h>

CUresult cuGetErrorName(CUresult error, const char **text) {
    const cuze_status_text *status = cuze_find_status(error);
    if (text)
        *text = status ? status->name : NULL;
    return text && status ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorString(CUresult error, const char **text) {
    const cuze_status_text *status = cuze_find_status(error);
    if (text)
        *text = status ? status->description : NULL;
    return text && status ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}
