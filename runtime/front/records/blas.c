/* Small calls of cuBLAS that one call of BLAS computes, on one thread. Python describes their forms. */
#include "progress.h"
#include "ranges.h"
#include "wait.h"

#include <cuda.h>
#include <cuze/direct.h>
#include <cuze/kernel_abi.h>
#include <cuze/level_zero.h>
#include <maths/cublas/level3.h>
#include <stdlib.h>
#include <string.h>

static cuze_blas_form forms[CUZE_MOST_BLAS_FORMS];
static bool is_logging, has_ended;

typedef union {
    char letter;
    int integer;
    float singles[2];
    double doubles[2];
} value;

/* Fortran takes every argument by address. Those that came by value, or from the host, lie in `values`. */
typedef struct {
    const cuze_blas_form *form;
    const uint64_t *words; /* without the handle, and only until the call returns */
    bool has_scalars_on_device;
    void *addresses[CUZE_MOST_BLAS_PARAMETERS];
    value values[CUZE_MOST_BLAS_PARAMETERS];
    cuze_service *service;
} blas_call;

typedef struct {
    uint64_t start, size;
} extent;

void cuze_set_blas_form(uint32_t number, const cuze_blas_form *form) {
    forms[number] = *form;
}

void cuze_note_blas_log(bool is_on) {
    __atomic_store_n(&is_logging, is_on, __ATOMIC_SEQ_CST);
}

void cuze_end_blas(void) {
    __atomic_store_n(&has_ended, true, __ATOMIC_SEQ_CST);
}

static bool is_zero(const void *number, const cuze_blas_form *form) {
    value parts = {.doubles = {0, 0}};
    memcpy(&parts, number, form->element_size);
    return form->is_single ? !parts.singles[0] && !parts.singles[1] : !parts.doubles[0] && !parts.doubles[1];
}

/* On x86-64 a function ignores the arguments beyond its own, and this result has the registers of any other.
 */
typedef struct {
    double low, high;
} registers;
#define SEVEN_TYPES void *, void *, void *, void *, void *, void *, void *
#define SEVEN(at) (at)[0], (at)[1], (at)[2], (at)[3], (at)[4], (at)[5], (at)[6]
typedef registers fortran_routine(SEVEN_TYPES, SEVEN_TYPES);

static void compute(blas_call *call) {
    const cuze_blas_form *form = call->form;
    if (form->has_depth && is_zero(call->addresses[form->alpha], form))
        call->values[form->depth].integer = 0;
    registers result = ((fortran_routine *)form->routine)(SEVEN(call->addresses), SEVEN(call->addresses + 7));
    if (form->result)
        memcpy(call->addresses[form->result], &result, form->element_size);
}

static void run(void *opaque) {
    blas_call *call = opaque;
    if (!PEEK(call->service->fault) && !PEEK(has_ended)) {
        compute(call);
    } else if (!PEEK(call->service->fault)) {
        call->service->fault_address = CUZE_FAULT_REPORTED;
        call->service->fault = CUDA_ERROR_DEINITIALIZED;
    }
    free(call);
}

static bool is_usable(extent bytes, const cuze_blas_form *form) {
    range known;
    return !(bytes.start % form->element_size) && range_at(bytes.start, &known) &&
           known.kind != CUZE_RESTRICTED_MEMORY && range_covers(&known, bytes.start, bytes.size);
}

static bool overlap(extent a, extent b) {
    return a.start < b.start + b.size && b.start < a.start + a.size;
}

/* Python may see a matrix with one row or column as transposed, and then round differently. */
static bool take_sizes_and_options(blas_call *call) {
    const cuze_blas_form *form = call->form;
    uint64_t work = 1;
    for (int i = 0; i < form->count; i++) {
        const cuze_blas_parameter *parameter = form->parameters + i;
        uint64_t word = call->words[i];
        call->addresses[i] = call->values + i;
        if (parameter->kind == CUZE_BLAS_OPTION) {
            if (word >= strlen(parameter->letters))
                return false;
            call->values[i].letter = parameter->letters[word];
        } else if (parameter->kind == CUZE_BLAS_SIZE) {
            if (word < 2 || word > form->most_work || (work *= word) > form->most_work)
                return false;
            call->values[i].integer = word;
        }
    }
    return true;
}

/* Its leading dimension or increment follows it. */
static bool take_array(blas_call *call, int position, extent *found) {
    const cuze_blas_parameter *parameter = call->form->parameters + position;
    const uint8_t *shape = parameter->shapes[call->words[parameter->chooser] != 0];
    bool is_vector = parameter->kind == CUZE_BLAS_VECTOR;
    uint64_t rows = is_vector ? 1 : call->words[shape[0]], columns = call->words[shape[1]];
    uint64_t start = call->words[position], step = call->words[position + 1];
    if (step < rows || step > (is_vector ? 1 : INT32_MAX))
        return false;
    call->addresses[position] = (void *)start;
    call->values[position + 1].integer = step;
    *found = (extent){start, ((columns - 1) * step + rows) * call->form->element_size};
    return is_usable(*found, call->form);
}

static bool take_number(blas_call *call, int position, extent *found) {
    const cuze_blas_form *form = call->form;
    uint64_t address = call->words[position];
    bool is_copied = !call->has_scalars_on_device && position != form->result;
    if (!address)
        return false;
    if (is_copied)
        memcpy(call->values + position, (const void *)address, form->element_size);
    else
        call->addresses[position] = (void *)address;
    if (!call->has_scalars_on_device)
        return true;
    *found = (extent){address, form->element_size};
    return is_usable(*found, form);
}

static bool take_operands(blas_call *call) {
    const cuze_blas_form *form = call->form;
    extent extents[CUZE_MOST_BLAS_PARAMETERS] = {0};
    for (int i = 0; i < form->count; i++) {
        uint8_t kind = form->parameters[i].kind;
        if (kind == CUZE_BLAS_NUMBER && !take_number(call, i, extents + i))
            return false;
        if ((kind == CUZE_BLAS_MATRIX || kind == CUZE_BLAS_VECTOR) && !take_array(call, i, extents + i))
            return false;
    }
    for (int i = 0; i < form->count; i++)
        if (i != form->output && overlap(extents[i], extents[form->output]))
            return false;
    if (!form->alpha || form->has_depth)
        return true;
    return !call->has_scalars_on_device && !is_zero(call->addresses[form->alpha], form);
}

/* A result on the host is there when the call returns. */
static int compute_now(blas_call *call, uint64_t stream) {
    if (settle_stream(stream, 0, true) != CUDA_SUCCESS)
        return CUZE_DECLINED;
    compute(call);
    free(call);
    return CUBLAS_STATUS_SUCCESS;
}

static int submit(blas_call *call, uint64_t stream_handle) {
    cuze_stream_record *stream = take_turn(stream_handle, 0);
    if (!stream)
        return CUZE_DECLINED;
    call->service = (cuze_service *)stream->context->service;
    return end_turn(stream, !zeCommandListAppendHostFunction(stream->list, run, call, NULL, NULL, 0, NULL));
}

int cuze_direct_blas(const uint64_t *words, uint32_t form_number) {
    const cuze_blas_form *form = forms + form_number;
    bool is_allowed = form->routine && !PEEK(is_logging) && !PEEK(has_ended);
    cuze_session_record *session = is_allowed ? lock_record(words[0], CUZE_SESSION_RECORD) : NULL;
    if (!session)
        return CUZE_DECLINED;
    cuze_session_record settings = *session;
    cuze_unlock(&session->head);
    blas_call *call = settings.may_repeat ? malloc(sizeof *call) : NULL;
    if (!call)
        return CUZE_DECLINED;
    *call = (blas_call){form, words + 1, settings.has_scalars_on_device, .service = NULL};
    int status = CUZE_DECLINED;
    if (take_sizes_and_options(call) && take_operands(call)) {
        bool waits = form->result && !call->has_scalars_on_device;
        status = (waits ? compute_now : submit)(call, settings.stream);
    }
    if (status == CUZE_DECLINED)
        free(call);
    return status;
}

/* For cublasGemmEx, where it says what one of the plain functions would. Their forms follow one another. */
int cuze_direct_typed_product(const uint64_t *words, uint32_t first_form_number) {
    enum { HANDLE, TRANSA, TRANSB, M, N, K, ALPHA, A, A_TYPE, LDA, B, B_TYPE, LDB, BETA, C, C_TYPE, LDC };
    enum { COMPUTE_TYPE = LDC + 1, ALGORITHM };
    static const struct {
        cudaDataType data;
        cublasComputeType_t compute;
    } types[] = {
        {CUDA_R_32F, CUBLAS_COMPUTE_32F},
        {CUDA_R_64F, CUBLAS_COMPUTE_64F},
        {CUDA_C_32F, CUBLAS_COMPUTE_32F},
        {CUDA_C_64F, CUBLAS_COMPUTE_64F},
    };
    const uint64_t plain[] = {
        words[HANDLE], words[TRANSA], words[TRANSB], words[M],   words[N],    words[K], words[ALPHA],
        words[A],      words[LDA],    words[B],      words[LDB], words[BETA], words[C], words[LDC],
    };
    int algorithm = words[ALGORITHM];
    bool is_default = algorithm == CUBLAS_GEMM_DEFAULT || algorithm == CUBLAS_GEMM_DEFAULT_TENSOR_OP;
    if (!is_default || words[A_TYPE] != words[C_TYPE] || words[B_TYPE] != words[C_TYPE])
        return CUZE_DECLINED;
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (words[C_TYPE] == types[i].data && words[COMPUTE_TYPE] == types[i].compute)
            return cuze_direct_blas(plain, first_form_number + i);
    return CUZE_DECLINED;
}
