/* cuSOLVER's sparse solvers. */
#pragma once

#include <maths/cusolver/types.h>

typedef struct cusolverSpContext *cusolverSpHandle_t;
typedef struct cusparseMatDescr *cusparseMatDescr_t;
typedef struct csrcholInfo *csrcholInfo_t;
typedef struct csrcholInfoHost *csrcholInfoHost_t;
typedef struct csrluInfoHost *csrluInfoHost_t;
typedef struct csrqrInfo *csrqrInfo_t;
typedef struct csrqrInfoHost *csrqrInfoHost_t;

cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t *handle);
cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t handle);
cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t handle, cudaStream_t stream);
cusolverStatus_t cusolverSpGetStream(cusolverSpHandle_t handle, cudaStream_t *stream);

/* The parameters that most functions start with. */
#define SQUARE cusolverSpHandle_t handle, int n, int nnz
#define OBLONG cusolverSpHandle_t handle, int m, int n, int nnz
#define PATTERN cusparseMatDescr_t descriptor, const int *offsets, const int *columns
#define MATRIX(T) cusparseMatDescr_t descriptor, const T *values, const int *offsets, const int *columns

/* Solvers. */

#define LINEAR_SOLVER(name, T, R)                                                                            \
    cusolverStatus_t name(SQUARE, MATRIX(T), const T *b, R tolerance, int reorder, T *x, int *singularity);
#define EIGENSOLVER(name, T, R)                                                                              \
    cusolverStatus_t name(SQUARE, MATRIX(T), T shift, const T *start, int steps, R tolerance, T *eigenvalue, \
                          T *x);
#define SOLVERS(X, T, R)                                                                                     \
    LINEAR_SOLVER(cusolverSp##X##csrlsvqr, T, R)                                                             \
    LINEAR_SOLVER(cusolverSp##X##csrlsvqrHost, T, R)                                                         \
    LINEAR_SOLVER(cusolverSp##X##csrlsvchol, T, R)                                                           \
    LINEAR_SOLVER(cusolverSp##X##csrlsvcholHost, T, R)                                                       \
    LINEAR_SOLVER(cusolverSp##X##csrlsvluHost, T, R)                                                         \
    EIGENSOLVER(cusolverSp##X##csreigvsi, T, R)                                                              \
    EIGENSOLVER(cusolverSp##X##csreigvsiHost, T, R)                                                          \
    cusolverStatus_t cusolverSp##X##csrlsqvqrHost(OBLONG, MATRIX(T), const T *b, R tolerance, int *rank,     \
                                                  T *x, int *order, R *residual);
FOR_ALL(SOLVERS)

#define EIGENVALUE_COUNT(X, T, Corner)                                                                       \
    cusolverStatus_t cusolverSp##X##csreigsHost(SQUARE, MATRIX(T), Corner corner, Corner opposite,           \
                                                int *count);
EIGENVALUE_COUNT(S, float, cuComplex)
EIGENVALUE_COUNT(D, double, cuDoubleComplex)
EIGENVALUE_COUNT(C, cuComplex, cuComplex)
EIGENVALUE_COUNT(Z, cuDoubleComplex, cuDoubleComplex)

/* Orderings. */

cusolverStatus_t cusolverSpXcsrsymrcmHost(SQUARE, PATTERN, int *order);
cusolverStatus_t cusolverSpXcsrsymmdqHost(SQUARE, PATTERN, int *order);
cusolverStatus_t cusolverSpXcsrsymamdHost(SQUARE, PATTERN, int *order);
cusolverStatus_t cusolverSpXcsrmetisndHost(SQUARE, PATTERN, const int64_t *options, int *order);
cusolverStatus_t cusolverSpXcsrissymHost(SQUARE, cusparseMatDescr_t descriptor, const int *starts,
                                         const int *ends, const int *columns, int *answer);
cusolverStatus_t cusolverSpXcsrperm_bufferSizeHost(OBLONG, PATTERN, const int *p, const int *q, size_t *size);
cusolverStatus_t cusolverSpXcsrpermHost(OBLONG, cusparseMatDescr_t descriptor, int *offsets, int *columns,
                                        const int *p, const int *q, int *labels, void *buffer);

#define FULL_DIAGONAL(X, T, R)                                                                               \
    cusolverStatus_t cusolverSp##X##csrzfdHost(SQUARE, MATRIX(T), int *order, int *count);
FOR_ALL(FULL_DIAGONAL)

/* Factorisations, step by step. `end` is `Host` for operands on the host, and empty for those on the device.
 */

#define INFO(method, end, sizes)                                                                             \
    cusolverStatus_t cusolverSpCreateCsr##method##Info##end(csr##method##Info##end##_t *info);               \
    cusolverStatus_t cusolverSpDestroyCsr##method##Info##end(csr##method##Info##end##_t info);               \
    cusolverStatus_t cusolverSpXcsr##method##Analysis##end(sizes, PATTERN, csr##method##Info##end##_t info);
INFO(chol, , SQUARE)
INFO(chol, Host, SQUARE)
INFO(lu, Host, SQUARE)
INFO(qr, , OBLONG)
INFO(qr, Host, OBLONG)

#define SIZES_AND_PIVOT(X, T, R, method, end, sizes)                                                         \
    cusolverStatus_t cusolverSp##X##csr##method##BufferInfo##end(                                            \
        sizes, MATRIX(T), csr##method##Info##end##_t info, size_t *internal, size_t *workspace);             \
    cusolverStatus_t cusolverSp##X##csr##method##ZeroPivot##end(                                             \
        cusolverSpHandle_t handle, csr##method##Info##end##_t info, R tolerance, int *position);

#define CHOLESKY_ON(X, T, R, end)                                                                            \
    SIZES_AND_PIVOT(X, T, R, chol, end, SQUARE)                                                              \
    cusolverStatus_t cusolverSp##X##csrcholFactor##end(SQUARE, MATRIX(T), csrcholInfo##end##_t info,         \
                                                       void *buffer);                                        \
    cusolverStatus_t cusolverSp##X##csrcholSolve##end(cusolverSpHandle_t handle, int n, const T *b, T *x,    \
                                                      csrcholInfo##end##_t info, void *buffer);
#define SPARSE_CHOLESKY(X, T, R)                                                                             \
    CHOLESKY_ON(X, T, R, )                                                                                   \
    CHOLESKY_ON(X, T, R, Host)                                                                               \
    cusolverStatus_t cusolverSp##X##csrcholDiag(cusolverSpHandle_t handle, csrcholInfo_t info, R *diagonal);
FOR_ALL(SPARSE_CHOLESKY)

#define FACTOR(T, name)                                                                                      \
    cusparseMatDescr_t name##_descriptor, T *name##_values, int *name##_offsets, int *name##_columns
#define SPARSE_LU(X, T, R)                                                                                   \
    SIZES_AND_PIVOT(X, T, R, lu, Host, SQUARE)                                                               \
    cusolverStatus_t cusolverSp##X##csrluFactorHost(SQUARE, MATRIX(T), csrluInfoHost_t info, R threshold,    \
                                                    void *buffer);                                           \
    cusolverStatus_t cusolverSp##X##csrluSolveHost(cusolverSpHandle_t handle, int n, const T *b, T *x,       \
                                                   csrluInfoHost_t info, void *buffer);                      \
    cusolverStatus_t cusolverSp##X##csrluExtractHost(cusolverSpHandle_t handle, int *p, int *q,              \
                                                     FACTOR(T, lower), FACTOR(T, upper),                     \
                                                     csrluInfoHost_t info, void *buffer);
FOR_ALL(SPARSE_LU)
cusolverStatus_t cusolverSpXcsrluNnzHost(cusolverSpHandle_t handle, int *lower_count, int *upper_count,
                                         csrluInfoHost_t info);

#define QR_ON(X, T, R, end)                                                                                  \
    SIZES_AND_PIVOT(X, T, R, qr, end, OBLONG)                                                                \
    cusolverStatus_t cusolverSp##X##csrqrSetup##end(OBLONG, MATRIX(T), T shift, csrqrInfo##end##_t info);    \
    cusolverStatus_t cusolverSp##X##csrqrFactor##end(OBLONG, T *b, T *x, csrqrInfo##end##_t info,            \
                                                     void *buffer);                                          \
    cusolverStatus_t cusolverSp##X##csrqrSolve##end(cusolverSpHandle_t handle, int m, int n, T *b, T *x,     \
                                                    csrqrInfo##end##_t info, void *buffer);
#define SPARSE_QR(X, T, R)                                                                                   \
    QR_ON(X, T, R, )                                                                                         \
    QR_ON(X, T, R, Host)                                                                                     \
    cusolverStatus_t cusolverSp##X##csrqrBufferInfoBatched(OBLONG, MATRIX(T), int count, csrqrInfo_t info,   \
                                                           size_t *internal, size_t *workspace);             \
    cusolverStatus_t cusolverSp##X##csrqrsvBatched(OBLONG, MATRIX(T), const T *b, T *x, int count,           \
                                                   csrqrInfo_t info, void *buffer);
FOR_ALL(SPARSE_QR)
cusolverStatus_t cusolverSpXcsrqrAnalysisBatched(OBLONG, PATTERN, csrqrInfo_t info);
