/* cuBLAS's operations on vectors. */
#pragma once

#include <maths/cublas/types.h>

#define AXPY(X, T, R, I, end)                                                                                \
    cublasStatus_t cublas##X##axpy_v2##end(cublasHandle_t handle, I n, const T *alpha, const T *x, I incx,   \
                                           T *y, I incy);
BLAS_ALL(AXPY)

#define DOT(X, T, R, I, end)                                                                                 \
    cublasStatus_t cublas##X##dot_v2##end(cublasHandle_t handle, I n, const T *x, I incx, const T *y,        \
                                          I incy, T *result);
BLAS_REAL(DOT)
