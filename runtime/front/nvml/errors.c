/* Descriptions of statuses, which programs ask for even when Python did not start. */
#include <cuze/front.h>
#include <nvml.h>

const char *nvmlErrorString(nvmlReturn_t result) {
    const cuze_status_text *status = cuze_find_status(result);
    return status ? status->description : "Unknown Error";
}
