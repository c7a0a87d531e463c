/* cuSOLVER's dense routines that have the element type in their names.
 *
 * The entry points take these parameters by their names. */
#pragma once

#include <maths/cusolver/dense.h>

#define UPLO cublasFillMode_t uplo
#define SIDE cublasSideMode_t side
#define TRANS cublasOperation_t trans
#define JOBZ cusolverEigMode_t jobz
#define WORK(T) T *work, int lwork, int *info

#define ON_TRIANGLE(name, T)                                                                                 \
    DENSE(name##_bufferSize, UPLO, int n, T *A, int lda, int *size)                                          \
    DENSE(name, UPLO, int n, T *A, int lda, WORK(T))

#define CHOLESKY(X, T, R)                                                                                    \
    ON_TRIANGLE(X##potrf, T)                                                                                 \
    ON_TRIANGLE(X##potri, T)                                                                                 \
    ON_TRIANGLE(X##lauum, T)                                                                                 \
    DENSE(X##potrs, UPLO, int n, int nrhs, const T *A, int lda, T *B, int ldb, int *info)                    \
    DENSE(X##potrfBatched, UPLO, int n, T **A, int lda, int *info, int batch)                                \
    DENSE(X##potrsBatched, UPLO, int n, int nrhs, T **A, int lda, T **B, int ldb, int *info, int batch)
FOR_ALL(CHOLESKY)

#define PIVOTED(X, T, R)                                                                                     \
    DENSE(X##getrf_bufferSize, int m, int n, T *A, int lda, int *size)                                       \
    DENSE(X##getrf, int m, int n, T *A, int lda, T *work, int *ipiv, int *info)                              \
    DENSE(X##getrs, TRANS, int n, int nrhs, const T *A, int lda, const int *ipiv, T *B, int ldb, int *info)  \
    DENSE(X##laswp, int n, T *A, int lda, int k1, int k2, const int *ipiv, int incx)                         \
    DENSE(X##sytrf_bufferSize, int n, T *A, int lda, int *size)                                              \
    DENSE(X##sytrf, UPLO, int n, T *A, int lda, int *ipiv, WORK(T))                                          \
    DENSE(X##sytri_bufferSize, UPLO, int n, T *A, int lda, const int *ipiv, int *size)                       \
    DENSE(X##sytri, UPLO, int n, T *A, int lda, const int *ipiv, WORK(T))
FOR_ALL(PIVOTED)

#define REDUCTIONS(X, T, R)                                                                                  \
    DENSE(X##geqrf_bufferSize, int m, int n, T *A, int lda, int *size)                                       \
    DENSE(X##geqrf, int m, int n, T *A, int lda, T *tau, WORK(T))                                            \
    DENSE(X##gebrd_bufferSize, int m, int n, int *size)                                                      \
    DENSE(X##gebrd, int m, int n, T *A, int lda, R *d, R *e, T *tauq, T *taup, WORK(T))
FOR_ALL(REDUCTIONS)

/* `O` is "or" or "un", for orthogonal or unitary. */
#define REFLECTORS(O, T)                                                                                     \
    DENSE(O##gqr_bufferSize, int m, int n, int k, const T *A, int lda, const T *tau, int *size)              \
    DENSE(O##gqr, int m, int n, int k, T *A, int lda, const T *tau, WORK(T))                                 \
    DENSE(O##gbr_bufferSize, SIDE, int m, int n, int k, const T *A, int lda, const T *tau, int *size)        \
    DENSE(O##gbr, SIDE, int m, int n, int k, T *A, int lda, const T *tau, WORK(T))                           \
    DENSE(O##gtr_bufferSize, UPLO, int n, const T *A, int lda, const T *tau, int *size)                      \
    DENSE(O##gtr, UPLO, int n, T *A, int lda, const T *tau, WORK(T))                                         \
    DENSE(O##mqr_bufferSize, SIDE, TRANS, int m, int n, int k, const T *A, int lda, const T *tau,            \
          const T *C, int ldc, int *size)                                                                    \
    DENSE(O##mqr, SIDE, TRANS, int m, int n, int k, const T *A, int lda, const T *tau, T *C, int ldc,        \
          WORK(T))                                                                                           \
    DENSE(O##mtr_bufferSize, SIDE, UPLO, TRANS, int m, int n, const T *A, int lda, const T *tau, const T *C, \
          int ldc, int *size)                                                                                \
    DENSE(O##mtr, SIDE, UPLO, TRANS, int m, int n, T *A, int lda, T *tau, T *C, int ldc, WORK(T))
REFLECTORS(Sor, float)
REFLECTORS(Dor, double)
REFLECTORS(Cun, cuComplex)
REFLECTORS(Zun, cuDoubleComplex)

#define ITYPE cusolverEigType_t itype
#define RANGE cusolverEigRange_t range
#define BOUNDS(R) R vl, R vu, int il, int iu, int *found

/* `H` is "sy" or "he", for symmetric or Hermitian. */
#define HERMITIAN(H, T, R)                                                                                   \
    DENSE(H##trd_bufferSize, UPLO, int n, const T *A, int lda, const R *d, const R *e, const T *tau,         \
          int *size)                                                                                         \
    DENSE(H##trd, UPLO, int n, T *A, int lda, R *d, R *e, T *tau, WORK(T))                                   \
    DENSE(H##evd_bufferSize, JOBZ, UPLO, int n, const T *A, int lda, const R *W, int *size)                  \
    DENSE(H##evd, JOBZ, UPLO, int n, T *A, int lda, R *W, WORK(T))                                           \
    DENSE(H##evdx_bufferSize, JOBZ, RANGE, UPLO, int n, const T *A, int lda, BOUNDS(R), const R *W,          \
          int *size)                                                                                         \
    DENSE(H##evdx, JOBZ, RANGE, UPLO, int n, T *A, int lda, BOUNDS(R), R *W, WORK(T))                        \
    DENSE(H##evj_bufferSize, JOBZ, UPLO, int n, const T *A, int lda, const R *W, int *size,                  \
          syevjInfo_t options)                                                                               \
    DENSE(H##evj, JOBZ, UPLO, int n, T *A, int lda, R *W, WORK(T), syevjInfo_t options)                      \
    DENSE(H##evjBatched_bufferSize, JOBZ, UPLO, int n, const T *A, int lda, const R *W, int *size,           \
          syevjInfo_t options, int batch)                                                                    \
    DENSE(H##evjBatched, JOBZ, UPLO, int n, T *A, int lda, R *W, WORK(T), syevjInfo_t options, int batch)    \
    DENSE(H##gvd_bufferSize, ITYPE, JOBZ, UPLO, int n, const T *A, int lda, const T *B, int ldb, const R *W, \
          int *size)                                                                                         \
    DENSE(H##gvd, ITYPE, JOBZ, UPLO, int n, T *A, int lda, T *B, int ldb, R *W, WORK(T))                     \
    DENSE(H##gvdx_bufferSize, ITYPE, JOBZ, RANGE, UPLO, int n, const T *A, int lda, const T *B, int ldb,     \
          BOUNDS(R), const R *W, int *size)                                                                  \
    DENSE(H##gvdx, ITYPE, JOBZ, RANGE, UPLO, int n, T *A, int lda, T *B, int ldb, BOUNDS(R), R *W, WORK(T))  \
    DENSE(H##gvj_bufferSize, ITYPE, JOBZ, UPLO, int n, const T *A, int lda, const T *B, int ldb, const R *W, \
          int *size, syevjInfo_t options)                                                                    \
    DENSE(H##gvj, ITYPE, JOBZ, UPLO, int n, T *A, int lda, T *B, int ldb, R *W, WORK(T), syevjInfo_t options)
HERMITIAN(Ssy, float, float)
HERMITIAN(Dsy, double, double)
HERMITIAN(Che, cuComplex, float)
HERMITIAN(Zhe, cuDoubleComplex, double)

#define SVD_OPERANDS(T, R) int m, int n, T *A, int lda, R *S, T *U, int ldu, T *V, int ldv
#define STRIDED_SVD_OPERANDS(Input, T, R)                                                                    \
    int rank, int m, int n, Input *A, int lda, long long strideA, R *S, long long strideS, T *U, int ldu,    \
        long long strideU, T *V, int ldv, long long strideV

#define SVD(X, T, R)                                                                                         \
    DENSE(X##gesvd_bufferSize, int m, int n, int *size)                                                      \
    DENSE(X##gesvd, signed char jobu, signed char jobvt, SVD_OPERANDS(T, R), T *work, int lwork, R *rwork,   \
          int *info)                                                                                         \
    DENSE(X##gesvdj_bufferSize, JOBZ, int econ, SVD_OPERANDS(const T, const R), int *size,                   \
          gesvdjInfo_t options)                                                                              \
    DENSE(X##gesvdj, JOBZ, int econ, SVD_OPERANDS(T, R), WORK(T), gesvdjInfo_t options)                      \
    DENSE(X##gesvdjBatched_bufferSize, JOBZ, SVD_OPERANDS(const T, const R), int *size,                      \
          gesvdjInfo_t options, int batch)                                                                   \
    DENSE(X##gesvdjBatched, JOBZ, SVD_OPERANDS(T, R), WORK(T), gesvdjInfo_t options, int batch)              \
    DENSE(X##gesvdaStridedBatched_bufferSize, JOBZ, STRIDED_SVD_OPERANDS(const T, const T, const R),         \
          int *size, int batch)                                                                              \
    DENSE(X##gesvdaStridedBatched, JOBZ, STRIDED_SVD_OPERANDS(const T, T, R), WORK(T), double *residuals,    \
          int batch)
FOR_ALL(SVD)
