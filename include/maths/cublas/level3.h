/* cuBLAS's operations on matrices. */
#pragma once

#include <maths/cublas/types.h>

#define GEMM(X, T, R, I, end)                                                                                \
    cublasStatus_t cublas##X##gemm_v2##end(                                                                  \
        cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, I m, I n, I k,            \
        const T *alpha, const T *A, I lda, const T *B, I ldb, const T *beta, T *C, I ldc);
BLAS_ALL(GEMM)
