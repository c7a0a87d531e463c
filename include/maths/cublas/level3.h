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
