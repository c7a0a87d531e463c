/* Matrix products that one call of BLAS computes, on one thread. */
#include "progress.h"
#include "ranges.h"

#include <cuda.h>
#include <cuze/direct.h>
#include <cuze/kernel_abi.h>
#include <cuze/level_zero.h>
#include <maths/cublas/level3.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_ELEMENT = 16 };

static const struct {
    size_t size;
    bool is_single;
    char operations[4]; /* BLAS's letters, by cublasOperation_t */
    cudaDataType data_type;
    cublasComputeType_t compute_type;
} types[] = {
    [CUZE_TYPE_S] = {4, true, "NTT", CUDA_R_32F, CUBLAS_COMPUTE_32F},
    [CUZE_TYPE_D] = {8, false, "NTT", CUDA_R_64F, CUBLAS_COMPUTE_64F},
    [CUZE_TYPE_C] = {8, true, "NTC", CUDA_C_32F, CUBLAS_COMPUTE_32F},
    [CUZE_TYPE_Z] = {16, false, "NTC", CUDA_C_64F, CUBLAS_COMPUTE_64F},
};

typedef void gemm(const char *how_a, const char *how_b, const int *m, const int *n, const int *k,
                  const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
                  const void *beta, void *c, const int *ldc);
static gemm *routines[CUZE_TYPE_Z + 1];

/* The words of cublasSgemm. */
typedef struct {
    uint64_t handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc;
} product_call;

typedef struct {
    product_call call;
    cuze_blas_type type;
    cuze_service *service;
    _Alignas(LARGEST_ELEMENT) char alpha[LARGEST_ELEMENT],
        beta[LARGEST_ELEMENT]; /* if they came from the host */
} product;

typedef struct {
    uint64_t start, size;
} extent;

void cuze_set_gemm(cuze_blas_type type, uintptr_t routine) {
    __atomic_store_n(routines + type, (gemm *)routine, __ATOMIC_SEQ_CST);
}

static bool is_zero(const void *number, cuze_blas_type type) {
    union {
        float singles[2];
        double doubles[2];
    } parts = {.doubles = {0, 0}};
    memcpy(&parts, number, types[type].size);
    return types[type].is_single ? !parts.singles[0] && !parts.singles[1]
                                 : !parts.doubles[0] && !parts.doubles[1];
}

static void multiply(gemm *routine, const product_call *call, cuze_blas_type type) {
    const char *operations = types[type].operations;
    const void *alpha = (const void *)call->alpha, *beta = (const void *)call->beta;
    int m = call->m, n = call->n, lda = call->lda, ldb = call->ldb, ldc = call->ldc;
    int k = is_zero(alpha, type) ? 0 : call->k; /* so that no NaN in A or B counts */
    routine(operations + call->transa, operations + call->transb, &m, &n, &k, alpha, (const void *)call->a,
            &lda, (const void *)call->b, &ldb, beta, (void *)call->c, &ldc);
}

static void run(void *opaque) {
    product *self = opaque;
    gemm *routine = PEEK(routines[self->type]);
    if (!PEEK(self->service->fault) && routine) {
        multiply(routine, &self->call, self->type);
    } else if (!PEEK(self->service->fault)) {
        self->service->fault_address = CUZE_FAULT_REPORTED;
        self->service->fault = CUDA_ERROR_DEINITIALIZED;
    }
    free(self);
}

static bool is_usable(extent bytes) {
    range known;
    return range_at(bytes.start, &known) && known.kind != CUZE_RESTRICTED_MEMORY &&
           range_covers(&known, bytes.start, bytes.size);
}

static bool overlap(extent a, extent b) {
    return a.start < b.start + b.size && b.start < a.start + a.size;
}

/* The sizes are those after the operation. Returns false if the matrix is not a valid one in known memory. */
static bool find_matrix(uint64_t start, uint64_t operation, uint64_t rows, uint64_t columns, uint64_t leading,
                        size_t element, extent *found) {
    uint64_t height = operation ? columns : rows, width = operation ? rows : columns;
    *found = (extent){start, ((width - 1) * leading + height) * element};
    return operation <= CUBLAS_OP_C && height <= leading && leading <= INT32_MAX && is_usable(*found);
}

/* Python may see a matrix with one row or column as transposed, and then round differently. */
static bool has_plain_sizes(const product_call *call) {
    uint64_t most = 2 * CUZE_LEAST_SHARE - 1, m = call->m, n = call->n, k = call->k;
    return m > 1 && n > 1 && k > 1 && m <= most && n <= most && k <= most && m * n * k <= most;
}

static bool has_plain_matrices(const product_call *call, size_t element) {
    extent a, b, c;
    return find_matrix(call->a, call->transa, call->m, call->k, call->lda, element, &a) &&
           find_matrix(call->b, call->transb, call->k, call->n, call->ldb, element, &b) &&
           find_matrix(call->c, 0, call->m, call->n, call->ldc, element, &c) && !overlap(a, c) &&
           !overlap(b, c);
}

static bool take_scalars(product *self, bool are_on_device) {
    product_call *call = &self->call;
    size_t size = types[self->type].size;
    if (are_on_device)
        return is_usable((extent){call->alpha, size}) && is_usable((extent){call->beta, size});
    if (!call->alpha || !call->beta)
        return false;
    call->alpha = (uintptr_t)memcpy(self->alpha, (const void *)call->alpha, size);
    call->beta = (uintptr_t)memcpy(self->beta, (const void *)call->beta, size);
    return true;
}

static int submit(product *self) {
    cuze_session_record *session = lock_record(self->call.handle, CUZE_SESSION_RECORD);
    if (!session)
        return CUZE_DECLINED;
    cuze_session_record settings = *session;
    cuze_unlock(&session->head);
    cuze_stream_record *stream =
        take_scalars(self, settings.has_scalars_on_device) ? take_turn(settings.stream, 0) : NULL;
    if (!stream)
        return CUZE_DECLINED;
    self->service = (cuze_service *)stream->context->service;
    return end_turn(stream, !zeCommandListAppendHostFunction(stream->list, run, self, NULL, NULL, 0, NULL));
}

static int repeat(const product_call *call, cuze_blas_type type) {
    if (!PEEK(routines[type]) || !has_plain_sizes(call) || !has_plain_matrices(call, types[type].size))
        return CUZE_DECLINED;
    product *self = malloc(sizeof *self);
    if (!self)
        return CUZE_DECLINED;
    *self = (product){.call = *call, .type = type};
    int status = submit(self);
    if (status == CUZE_DECLINED)
        free(self);
    return status;
}

int cuze_direct_product(const uint64_t *words, uint32_t type) {
    product_call call;
    memcpy(&call, words, sizeof call);
    return repeat(&call, type);
}

/* For cublasGemmEx, where it says what one of the plain functions would. */
int cuze_direct_typed_product(const uint64_t *words, uint32_t options) {
    enum { HANDLE, TRANSA, TRANSB, M, N, K, ALPHA, A, A_TYPE, LDA, B, B_TYPE, LDB, BETA, C, C_TYPE, LDC };
    enum { COMPUTE_TYPE = LDC + 1, ALGORITHM };
    product_call call = {
        words[HANDLE], words[TRANSA], words[TRANSB], words[M],   words[N],    words[K], words[ALPHA],
        words[A],      words[LDA],    words[B],      words[LDB], words[BETA], words[C], words[LDC],
    };
    int algorithm = words[ALGORITHM];
    bool is_default = algorithm == CUBLAS_GEMM_DEFAULT || algorithm == CUBLAS_GEMM_DEFAULT_TENSOR_OP;
    if (!is_default || words[A_TYPE] != words[C_TYPE] || words[B_TYPE] != words[C_TYPE])
        return CUZE_DECLINED;
    for (cuze_blas_type type = CUZE_TYPE_S; type <= CUZE_TYPE_Z; type++)
        if (words[C_TYPE] == types[type].data_type && words[COMPUTE_TYPE] == types[type].compute_type)
            return repeat(&call, type);
    return CUZE_DECLINED;
}
