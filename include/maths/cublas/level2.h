/* cuBLAS's operations on a matrix and vectors. */
#pragma once

#include <maths/cublas/types.h>

#define ROUTINE(name, ...) cublasStatus_t cublas##name(cublasHandle_t handle, __VA_ARGS__);
#define ON_TRIANGLE(name, ...) ROUTINE(name, cublasFillMode_t uplo, __VA_ARGS__)
#define X_BETA_Y(T, I) const T *x, I incx, const T *beta, T *y, I incy
#define X_AND_Y(T, I) const T *x, I incx, const T *y, I incy

#define GENERAL_MV(X, T, R, I, end)                                                                          \
    ROUTINE(X##gemv_v2##end, cublasOperation_t trans, I m, I n, const T *alpha, const T *A, I lda,           \
            X_BETA_Y(T, I))                                                                                  \
    ROUTINE(X##gbmv_v2##end, cublasOperation_t trans, I m, I n, I kl, I ku, const T *alpha, const T *A,      \
            I lda, X_BETA_Y(T, I))
BLAS_ALL(GENERAL_MV)

/* X is here the start of a name, such as `Ssy` or `Che`, and R the type of alpha in an update of rank one. */
#define FULL_SYMMETRIC(X, T, R, I, end)                                                                      \
    ON_TRIANGLE(X##mv_v2##end, I n, const T *alpha, const T *A, I lda, X_BETA_Y(T, I))                       \
    ON_TRIANGLE(X##r_v2##end, I n, const R *alpha, const T *x, I incx, T *A, I lda)                          \
    ON_TRIANGLE(X##r2_v2##end, I n, const T *alpha, X_AND_Y(T, I), T *A, I lda)
#define PACKED_SYMMETRIC(X, T, R, I, end)                                                                    \
    ON_TRIANGLE(X##mv_v2##end, I n, const T *alpha, const T *AP, X_BETA_Y(T, I))                             \
    ON_TRIANGLE(X##r_v2##end, I n, const R *alpha, const T *x, I incx, T *AP)                                \
    ON_TRIANGLE(X##r2_v2##end, I n, const T *alpha, X_AND_Y(T, I), T *AP)
#define BANDED_SYMMETRIC(X, T, I, end)                                                                       \
    ON_TRIANGLE(X##mv_v2##end, I n, I k, const T *alpha, const T *A, I lda, X_BETA_Y(T, I))
#define GER(name, T, I) ROUTINE(name, I m, I n, const T *alpha, X_AND_Y(T, I), T *A, I lda)

#define REAL_LEVEL2(X, T, R, I, end)                                                                         \
    FULL_SYMMETRIC(X##sy, T, T, I, end)                                                                      \
    PACKED_SYMMETRIC(X##sp, T, T, I, end)                                                                    \
    BANDED_SYMMETRIC(X##sb, T, I, end)                                                                       \
    GER(X##ger_v2##end, T, I)
BLAS_REAL(REAL_LEVEL2)

#define COMPLEX_LEVEL2(X, T, R, I, end)                                                                      \
    FULL_SYMMETRIC(X##sy, T, T, I, end)                                                                      \
    FULL_SYMMETRIC(X##he, T, R, I, end)                                                                      \
    PACKED_SYMMETRIC(X##hp, T, R, I, end)                                                                    \
    BANDED_SYMMETRIC(X##hb, T, I, end)                                                                       \
    GER(X##geru_v2##end, T, I)                                                                               \
    GER(X##gerc_v2##end, T, I)
BLAS_COMPLEX(COMPLEX_LEVEL2)

#define WITH_TRIANGULAR(name, T, I, ...)                                                                     \
    ON_TRIANGLE(name, cublasOperation_t trans, cublasDiagType_t diag, I n, __VA_ARGS__, T *x, I incx)
#define TRIANGULAR_LEVEL2(X, T, R, I, end)                                                                   \
    WITH_TRIANGULAR(X##trmv_v2##end, T, I, const T *A, I lda)                                                \
    WITH_TRIANGULAR(X##trsv_v2##end, T, I, const T *A, I lda)                                                \
    WITH_TRIANGULAR(X##tbmv_v2##end, T, I, I k, const T *A, I lda)                                           \
    WITH_TRIANGULAR(X##tbsv_v2##end, T, I, I k, const T *A, I lda)                                           \
    WITH_TRIANGULAR(X##tpmv_v2##end, T, I, const T *AP)                                                      \
    WITH_TRIANGULAR(X##tpsv_v2##end, T, I, const T *AP)
BLAS_ALL(TRIANGULAR_LEVEL2)

/* T is the type of A and x, S that of the scalars, and Y that of y. */
#define GEMV_BATCHES(X, T, S, Y, I, end)                                                                     \
    ROUTINE(X##gemvBatched##end, cublasOperation_t trans, I m, I n, const S *alpha, const T *const *A,       \
            I lda, const T *const *x, I incx, const S *beta, Y *const *y, I incy, I count)                   \
    ROUTINE(X##gemvStridedBatched##end, cublasOperation_t trans, I m, I n, const S *alpha, const T *A,       \
            I lda, long long strideA, const T *x, I incx, long long stridex, const S *beta, Y *y, I incy,    \
            long long stridey, I count)
#define UNIFORM_GEMV_BATCHES(X, T, R, I, end) GEMV_BATCHES(X, T, T, T, I, end)
#define MIXED_GEMV_BATCHES(X, T, Y, I, end) GEMV_BATCHES(X, T, float, Y, I, end)
BLAS_ALL(UNIFORM_GEMV_BATCHES)
BOTH_WIDTHS(MIXED_GEMV_BATCHES, HSH, __half, __half)
BOTH_WIDTHS(MIXED_GEMV_BATCHES, HSS, __half, float)
BOTH_WIDTHS(MIXED_GEMV_BATCHES, TST, __nv_bfloat16, __nv_bfloat16)
BOTH_WIDTHS(MIXED_GEMV_BATCHES, TSS, __nv_bfloat16, float)
