/* The version and the words for statuses, which frameworks ask for even when they do not profile. */
#include <cuze/front.h>
#include <maths/cupti/cupti.h>

/* Until CUDA 13, the interface had a serial number. */
enum { SERIAL_OF_12_9_1 = 28 };

CUptiResult cuptiGetVersion(uint32_t *version) {
    if (!version)
        return CUPTI_ERROR_INVALID_PARAMETER;
    int major = cuze_release[0], minor = cuze_release[1], update = cuze_release[2];
    *version = major < 13 ? SERIAL_OF_12_9_1 : major * 10000 + minor * 100 + update;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiGetResultString(CUptiResult result, const char **text) {
    const cuze_status_text *status = cuze_find_status(result);
    if (text)
        *text = status ? status->name : "<unknown>";
    return text && status ? CUPTI_SUCCESS : CUPTI_ERROR_INVALID_PARAMETER;
}

CUptiResult cuptiGetErrorMessage(CUptiResult result, const char **text) {
    const cuze_status_text *status = cuze_find_status(result);
    if (text)
        *text = status ? status->description : "<unknown>";
    return text && status ? CUPTI_SUCCESS : CUPTI_ERROR_INVALID_PARAMETER;
}
