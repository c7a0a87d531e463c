/* cuBLAS's copies of vectors and matrices between the host and the device. */
#pragma once

#include <maths/cublas/types.h>

#define VECTOR_COPY(I) I n, I size, const void *x, I incx, void *y, I incy
#define MATRIX_COPY(I) I rows, I columns, I size, const void *A, I lda, void *B, I ldb

#define TRANSFERS(verb, T, R, I, end)                                                                        \
    cublasStatus_t cublas##verb##Vector##end(VECTOR_COPY(I));                                                \
    cublasStatus_t cublas##verb##Matrix##end(MATRIX_COPY(I));                                                \
    cublasStatus_t cublas##verb##VectorAsync##end(VECTOR_COPY(I), cudaStream_t stream);                      \
    cublasStatus_t cublas##verb##MatrixAsync##end(MATRIX_COPY(I), cudaStream_t stream);
BOTH_WIDTHS(TRANSFERS, Set, , )
BOTH_WIDTHS(TRANSFERS, Get, , )
