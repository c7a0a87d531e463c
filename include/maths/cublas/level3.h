/* cuBLAS's operations on matrices. */
#pragma once

#include <maths/cublas/types.h>

typedef enum {
    CUBLAS_GEMM_DEFAULT = -1,
    CUBLAS_GEMM_ALGO23 = 23,
    CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
    CUBLAS_GEMM_ALGO15_TENSOR_OP = 115,
    CUBLAS_GEMM_AUTOTUNE = 999,
} cublasGemmAlgo_t;

/* General products. Their families take a whole name in place of a letter. */

#define GEMM_START(I) cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, I m, I n, I k

#define GEMM(name, T, R, I, end)                                                                             \
    cublasStatus_t cublas##name##end(GEMM_START(I), const T *alpha, const T *A, I lda, const T *B, I ldb,    \
                                     const T *beta, T *C, I ldc);
#define GEMM_V2(X, T, R, I, end) GEMM(X##gemm_v2, T, R, I, end)
BLAS_ALL(GEMM_V2)
BOTH_WIDTHS(GEMM, Hgemm, __half, __half)
BOTH_WIDTHS(GEMM, Cgemm3m, cuComplex, float)
BOTH_WIDTHS(GEMM, Zgemm3m, cuDoubleComplex, double)

#define GEMM_BATCHES(name, T, R, I, end)                                                                     \
    cublasStatus_t cublas##name##Batched##end(GEMM_START(I), const T *alpha, const T *const *A, I lda,       \
                                              const T *const *B, I ldb, const T *beta, T *const *C, I ldc,   \
                                              I count);                                                      \
    cublasStatus_t cublas##name##StridedBatched##end(                                                        \
        GEMM_START(I), const T *alpha, const T *A, I lda, long long strideA, const T *B, I ldb,              \
        long long strideB, const T *beta, T *C, I ldc, long long strideC, I count);
#define PLAIN_BATCHES(X, T, R, I, end) GEMM_BATCHES(X##gemm, T, R, I, end)
BLAS_ALL(PLAIN_BATCHES)
BOTH_WIDTHS(GEMM_BATCHES, Hgemm, __half, __half)
BOTH_WIDTHS(GEMM_BATCHES, Cgemm3m, cuComplex, float)

#define GEMM_MIXED(name, T, R, I, end)                                                                       \
    cublasStatus_t cublas##name##Ex##end(GEMM_START(I), const T *alpha, const void *A, cudaDataType Atype,   \
                                         I lda, const void *B, cudaDataType Btype, I ldb, const T *beta,     \
                                         void *C, cudaDataType Ctype, I ldc);
BOTH_WIDTHS(GEMM_MIXED, Sgemm, float, float)
BOTH_WIDTHS(GEMM_MIXED, Cgemm, cuComplex, float)
BOTH_WIDTHS(GEMM_MIXED, Cgemm3m, cuComplex, float)

#define GROUPS_START(I)                                                                                      \
    cublasHandle_t handle, const cublasOperation_t *transa, const cublasOperation_t *transb, const I *m,     \
        const I *n, const I *k

#define GEMM_GROUPS(X, T, R, I, end)                                                                         \
    cublasStatus_t cublas##X##gemmGroupedBatched##end(                                                       \
        GROUPS_START(I), const T *alpha, const T *const *A, const I *lda, const T *const *B, const I *ldb,   \
        const T *beta, T *const *C, const I *ldc, I groupCount, const I *groupSizes);
BLAS_REAL(GEMM_GROUPS)

#define GEMM_ANY_TYPE(I, end)                                                                                \
    cublasStatus_t cublasGemmEx##end(GEMM_START(I), const void *alpha, const void *A, cudaDataType Atype,    \
                                     I lda, const void *B, cudaDataType Btype, I ldb, const void *beta,      \
                                     void *C, cudaDataType Ctype, I ldc, cublasComputeType_t computeType,    \
                                     cublasGemmAlgo_t algo);                                                 \
    cublasStatus_t cublasGemmBatchedEx##end(                                                                 \
        GEMM_START(I), const void *alpha, const void *const *A, cudaDataType Atype, I lda,                   \
        const void *const *B, cudaDataType Btype, I ldb, const void *beta, void *const *C,                   \
        cudaDataType Ctype, I ldc, I count, cublasComputeType_t computeType, cublasGemmAlgo_t algo);         \
    cublasStatus_t cublasGemmStridedBatchedEx##end(                                                          \
        GEMM_START(I), const void *alpha, const void *A, cudaDataType Atype, I lda, long long strideA,       \
        const void *B, cudaDataType Btype, I ldb, long long strideB, const void *beta, void *C,              \
        cudaDataType Ctype, I ldc, long long strideC, I count, cublasComputeType_t computeType,              \
        cublasGemmAlgo_t algo);                                                                              \
    cublasStatus_t cublasGemmGroupedBatchedEx##end(                                                          \
        GROUPS_START(I), const void *alpha, const void *const *A, cudaDataType Atype, const I *lda,          \
        const void *const *B, cudaDataType Btype, const I *ldb, const void *beta, void *const *C,            \
        cudaDataType Ctype, const I *ldc, I groupCount, const I *groupSizes,                                 \
        cublasComputeType_t computeType);
GEMM_ANY_TYPE(int, )
GEMM_ANY_TYPE(int64_t, _64)

/* Symmetric, Hermitian and triangular matrices. cublasXt has the same lists of parameters, so they have
 * names. */

#define SYMM_LIST(T, I)                                                                                      \
    cublasSideMode_t side, cublasFillMode_t uplo, I m, I n, const T *alpha, const T *A, I lda, const T *B,   \
        I ldb, const T *beta, T *C, I ldc
#define UPDATE_START(I) cublasFillMode_t uplo, cublasOperation_t trans, I n, I k
/* S is the type of the scalars that are real for a Hermitian matrix. */
#define SYRK_LIST(T, S, I) UPDATE_START(I), const S *alpha, const T *A, I lda, const S *beta, T *C, I ldc
#define SYR2K_LIST(T, S, I)                                                                                  \
    UPDATE_START(I), const T *alpha, const T *A, I lda, const T *B, I ldb, const S *beta, T *C, I ldc
#define TRIANGULAR_START(T, I)                                                                               \
    cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag, I m, I n,  \
        const T *alpha
#define TRMM_LIST(T, I) TRIANGULAR_START(T, I), const T *A, I lda, const T *B, I ldb, T *C, I ldc
#define TRSM_LIST(T, I) TRIANGULAR_START(T, I), const T *A, I lda, T *B, I ldb

#define STRUCTURED(X, T, R, I, end)                                                                          \
    cublasStatus_t cublas##X##symm_v2##end(cublasHandle_t handle, SYMM_LIST(T, I));                          \
    cublasStatus_t cublas##X##syrk_v2##end(cublasHandle_t handle, SYRK_LIST(T, T, I));                       \
    cublasStatus_t cublas##X##syr2k_v2##end(cublasHandle_t handle, SYR2K_LIST(T, T, I));                     \
    cublasStatus_t cublas##X##syrkx##end(cublasHandle_t handle, SYR2K_LIST(T, T, I));                        \
    cublasStatus_t cublas##X##trmm_v2##end(cublasHandle_t handle, TRMM_LIST(T, I));                          \
    cublasStatus_t cublas##X##trsm_v2##end(cublasHandle_t handle, TRSM_LIST(T, I));                          \
    cublasStatus_t cublas##X##trsmBatched##end(cublasHandle_t handle, TRIANGULAR_START(T, I),                \
                                               const T *const *A, I lda, T *const *B, I ldb, I count);
BLAS_ALL(STRUCTURED)

#define HERMITIAN(X, T, R, I, end)                                                                           \
    cublasStatus_t cublas##X##hemm_v2##end(cublasHandle_t handle, SYMM_LIST(T, I));                          \
    cublasStatus_t cublas##X##herk_v2##end(cublasHandle_t handle, SYRK_LIST(T, R, I));                       \
    cublasStatus_t cublas##X##her2k_v2##end(cublasHandle_t handle, SYR2K_LIST(T, R, I));                     \
    cublasStatus_t cublas##X##herkx##end(cublasHandle_t handle, SYR2K_LIST(T, R, I));
BLAS_COMPLEX(HERMITIAN)

#define SYRK_MIXED(name, S, R, I, end)                                                                       \
    cublasStatus_t cublas##name##Ex##end(cublasHandle_t handle, UPDATE_START(I), const S *alpha,             \
                                         const void *A, cudaDataType Atype, I lda, const S *beta, void *C,   \
                                         cudaDataType Ctype, I ldc);
BOTH_WIDTHS(SYRK_MIXED, Csyrk, cuComplex, float)
BOTH_WIDTHS(SYRK_MIXED, Csyrk3m, cuComplex, float)
BOTH_WIDTHS(SYRK_MIXED, Cherk, float, float)
BOTH_WIDTHS(SYRK_MIXED, Cherk3m, float, float)

/* Operations that take each element once. */

#define SUMS_AND_SCALINGS(X, T, R, I, end)                                                                   \
    cublasStatus_t cublas##X##geam##end(cublasHandle_t handle, cublasOperation_t transa,                     \
                                        cublasOperation_t transb, I m, I n, const T *alpha, const T *A,      \
                                        I lda, const T *beta, const T *B, I ldb, T *C, I ldc);               \
    cublasStatus_t cublas##X##dgmm##end(cublasHandle_t handle, cublasSideMode_t side, I m, I n, const T *A,  \
                                        I lda, const T *x, I incx, T *C, I ldc);
BLAS_ALL(SUMS_AND_SCALINGS)

#define PACKING(X, T, R)                                                                                     \
    cublasStatus_t cublas##X##tpttr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const T *AP, T *A,  \
                                    int lda);                                                                \
    cublasStatus_t cublas##X##trttp(cublasHandle_t handle, cublasFillMode_t uplo, int n, const T *A,         \
                                    int lda, T *AP);
FOR_ALL(PACKING)
