/* cuSOLVER's dense routines that take their element types as arguments, and sizes of 64 bits.
 *
 * The entry points take these parameters by their names. */
#pragma once

#include <maths/cusolver/dense_typed.h>

#define PARAMS cusolverDnParams_t params
#define COMPUTE cudaDataType typeOfArithmetic
/* `Q` is const, or nothing. */
#define VECTOR_OF(Q, name) cudaDataType type##name, Q void *name
#define MATRIX_OF(Q, name) VECTOR_OF(Q, name), int64_t ld##name
#define BUFFER_SIZES size_t *size, size_t *host_size
#define BUFFERS void *work, size_t size, void *host_work, size_t host_size

#define POTRF(Q) PARAMS, UPLO, int64_t n, MATRIX_OF(Q, A), COMPUTE
#define GEQRF(Q) PARAMS, int64_t m, int64_t n, MATRIX_OF(Q, A), VECTOR_OF(Q, Tau), COMPUTE
#define GETRF(Q) PARAMS, int64_t m, int64_t n, MATRIX_OF(Q, A)
#define SYEVD(Q) PARAMS, JOBZ, UPLO, int64_t n, MATRIX_OF(Q, A), VECTOR_OF(Q, W), COMPUTE
#define SYEVDX(Q)                                                                                            \
    PARAMS, JOBZ, RANGE, UPLO, int64_t n, MATRIX_OF(Q, A), void *vl, void *vu, int64_t il, int64_t iu,       \
        int64_t *found, VECTOR_OF(Q, W), COMPUTE
#define SVD_MATRICES(Q) MATRIX_OF(Q, A), VECTOR_OF(Q, S), MATRIX_OF(Q, U), MATRIX_OF(Q, V), COMPUTE
#define GESVD(Q) PARAMS, signed char jobu, signed char jobvt, int64_t m, int64_t n, SVD_MATRICES(Q)
#define GESVDP(Q) PARAMS, JOBZ, int econ, int64_t m, int64_t n, SVD_MATRICES(Q)
#define GESVDR(Q)                                                                                            \
    PARAMS, signed char jobu, signed char jobvt, int64_t m, int64_t n, int64_t k, int64_t p,                 \
        int64_t iterations, SVD_MATRICES(Q)
#define GEEV(Q)                                                                                              \
    PARAMS, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, MATRIX_OF(Q, A),                    \
        VECTOR_OF(Q, Values), MATRIX_OF(Q, VL), MATRIX_OF(Q, VR), COMPUTE
#define TRTRI(Q) UPLO, cublasDiagType_t diag, int64_t n, MATRIX_OF(, A)
#define SYTRS(Q) UPLO, int64_t n, int64_t nrhs, MATRIX_OF(const, A), const int64_t *ipiv, MATRIX_OF(, B)
#define LARFT                                                                                                \
    PARAMS, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k,                  \
        MATRIX_OF(const, A), VECTOR_OF(const, Tau), MATRIX_OF(, T), COMPUTE

#define GENERIC(name, OPERANDS)                                                                              \
    DENSE(X##name##_bufferSize, OPERANDS(const), BUFFER_SIZES)                                               \
    DENSE(X##name, OPERANDS(), BUFFERS, int *info)
GENERIC(potrf, POTRF)
GENERIC(geqrf, GEQRF)
GENERIC(syevd, SYEVD)
GENERIC(syevdx, SYEVDX)
GENERIC(gesvd, GESVD)
GENERIC(gesvdr, GESVDR)
GENERIC(geev, GEEV)
GENERIC(trtri, TRTRI)
GENERIC(sytrs, SYTRS)
DENSE(Xgetrf_bufferSize, GETRF(const), COMPUTE, BUFFER_SIZES)
DENSE(Xgetrf, GETRF(), int64_t *ipiv, COMPUTE, BUFFERS, int *info)
DENSE(XsyevBatched_bufferSize, SYEVD(const), BUFFER_SIZES, int64_t batch)
DENSE(XsyevBatched, SYEVD(), BUFFERS, int *info, int64_t batch)
DENSE(Xgesvdp_bufferSize, GESVDP(const), BUFFER_SIZES)
DENSE(Xgesvdp, GESVDP(), BUFFERS, int *info, double *perturbation)
DENSE(Xlarft_bufferSize, LARFT, BUFFER_SIZES)
DENSE(Xlarft, LARFT, BUFFERS)

#define SOLVES(potrs, getrs)                                                                                 \
    DENSE(potrs, PARAMS, UPLO, int64_t n, int64_t nrhs, MATRIX_OF(const, A), MATRIX_OF(, B), int *info)      \
    DENSE(getrs, PARAMS, TRANS, int64_t n, int64_t nrhs, MATRIX_OF(const, A), const int64_t *ipiv,           \
          MATRIX_OF(, B), int *info)
SOLVES(Xpotrs, Xgetrs)

/* Only CUDA 12 has these, which take no workspace on the host. */
#define FIRST_GENERIC(Name, OPERANDS)                                                                        \
    DENSE(Name##_bufferSize, OPERANDS(const), size_t *size)                                                  \
    DENSE(Name, OPERANDS(), void *work, size_t size, int *info)
FIRST_GENERIC(Potrf, POTRF)
FIRST_GENERIC(Geqrf, GEQRF)
FIRST_GENERIC(Syevd, SYEVD)
FIRST_GENERIC(Syevdx, SYEVDX)
FIRST_GENERIC(Gesvd, GESVD)
DENSE(Getrf_bufferSize, GETRF(const), COMPUTE, size_t *size)
DENSE(Getrf, GETRF(), int64_t *ipiv, COMPUTE, void *work, size_t size, int *info)
SOLVES(Potrs, Getrs)
