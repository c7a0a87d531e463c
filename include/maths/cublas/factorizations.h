/* cuBLAS's factorisations, inverses and solves for batches of matrices. */
#pragma once

#include <maths/cublas/types.h>

#define FACTORIZATIONS(X, T, R)                                                                              \
    cublasStatus_t cublas##X##getrfBatched(cublasHandle_t handle, int n, T *const *A, int lda, int *pivots,  \
                                           int *infos, int count);                                           \
    cublasStatus_t cublas##X##getrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,  \
                                           const T *const *A, int lda, const int *pivots, T *const *B,       \
                                           int ldb, int *info, int count);                                   \
    cublasStatus_t cublas##X##getriBatched(cublasHandle_t handle, int n, const T *const *A, int lda,         \
                                           const int *pivots, T *const *C, int ldc, int *infos, int count);  \
    cublasStatus_t cublas##X##matinvBatched(cublasHandle_t handle, int n, const T *const *A, int lda,        \
                                            T *const *C, int ldc, int *infos, int count);                    \
    cublasStatus_t cublas##X##geqrfBatched(cublasHandle_t handle, int m, int n, T *const *A, int lda,        \
                                           T *const *tau, int *info, int count);                             \
    cublasStatus_t cublas##X##gelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,      \
                                          int nrhs, T *const *A, int lda, T *const *C, int ldc, int *info,   \
                                          int *infos, int count);
FOR_ALL(FACTORIZATIONS)
