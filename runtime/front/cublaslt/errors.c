/* Words for statuses, which programs ask for even when Python did not start. */
#include <cuze/front.h>
#include <maths/cublaslt/cublaslt.h>

static const char unknown[] = "unrecognized status";

const char *cublasLtGetStatusName(cublasStatus_t status) {
    const cuze_status_text *text = cuze_find_status(status);
    return text ? text->name : unknown;
}

const char *cublasLtGetStatusString(cublasStatus_t status) {
    const cuze_status_text *text = cuze_find_status(status);
    return text ? text->description : unknown;
}
