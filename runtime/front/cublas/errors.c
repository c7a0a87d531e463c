/* Words for statuses and bad arguments, which programs ask for even when Python did not start. */
#include <cuze/front.h>
#include <maths/cublas/state.h>

#include <stdio.h>

static const cuze_status_text *text_of(cublasStatus_t status) {
    static const cuze_status_text unknown = {"unrecognized status", "unrecognized status"};
    const cuze_status_text *text = cuze_find_status(status);
    return text ? text : &unknown;
}

const char *cublasGetStatusName(cublasStatus_t status) {
    return text_of(status)->name;
}

const char *cublasGetStatusString(cublasStatus_t status) {
    return text_of(status)->description;
}

/* As the XERBLA of the reference BLAS, but it returns. */
void cublasXerbla(const char *routine, int position) {
    printf(" ** On entry to %s parameter number %d had an illegal value\n", routine ? routine : "", position);
}
