/* cuBLAS's first interface: no handle, letters for options, scalars by value, and results returned. */
#pragma once

#include <maths/cublas/types.h>

cublasStatus_t cublasInit(void);
cublasStatus_t cublasShutdown(void);
cublasStatus_t cublasGetError(void);
cublasStatus_t cublasAlloc(int n, int size, void **address);
cublasStatus_t cublasFree(void *address);
cublasStatus_t cublasSetKernelStream(cudaStream_t stream);

#define IN(T, x) const T *x, int inc##x
#define OUT(T, x) T *x, int inc##x
#define IN_MATRIX(T, A) const T *A, int ld##A
#define OUT_MATRIX(T, A) T *A, int ld##A

#define LEGACY_TRIANGULAR(X, T, verb)                                                                        \
    void cublas##X##tr##verb##v(char uplo, char trans, char diag, int n, IN_MATRIX(T, A), OUT(T, x));        \
    void cublas##X##tb##verb##v(char uplo, char trans, char diag, int n, int k, IN_MATRIX(T, A), OUT(T, x)); \
    void cublas##X##tp##verb##v(char uplo, char trans, char diag, int n, const T *AP, OUT(T, x));            \
    void cublas##X##tr##verb##m(char side, char uplo, char trans, char diag, int m, int n, T alpha,          \
                                IN_MATRIX(T, A), OUT_MATRIX(T, B));

/* The name starts as `Ssy` or `Che` does. R is the type of the scalars that are real for a Hermitian matrix.
 */
#define LEGACY_SYMMETRIC_LEVEL3(name, T, R)                                                                  \
    void cublas##name##mm(char side, char uplo, int m, int n, T alpha, IN_MATRIX(T, A), IN_MATRIX(T, B),     \
                          T beta, OUT_MATRIX(T, C));                                                         \
    void cublas##name##rk(char uplo, char trans, int n, int k, R alpha, IN_MATRIX(T, A), R beta,             \
                          OUT_MATRIX(T, C));                                                                 \
    void cublas##name##r2k(char uplo, char trans, int n, int k, T alpha, IN_MATRIX(T, A), IN_MATRIX(T, B),   \
                           R beta, OUT_MATRIX(T, C));

#define LEGACY_SYMMETRIC_LEVEL2(full, banded, packed, T, R)                                                  \
    void cublas##full##mv(char uplo, int n, T alpha, IN_MATRIX(T, A), IN(T, x), T beta, OUT(T, y));          \
    void cublas##banded##mv(char uplo, int n, int k, T alpha, IN_MATRIX(T, A), IN(T, x), T beta, OUT(T, y)); \
    void cublas##packed##mv(char uplo, int n, T alpha, const T *AP, IN(T, x), T beta, OUT(T, y));            \
    void cublas##full##r(char uplo, int n, R alpha, IN(T, x), OUT_MATRIX(T, A));                             \
    void cublas##packed##r(char uplo, int n, R alpha, IN(T, x), T *AP);                                      \
    void cublas##full##r2(char uplo, int n, T alpha, IN(T, x), IN(T, y), OUT_MATRIX(T, A));                  \
    void cublas##packed##r2(char uplo, int n, T alpha, IN(T, x), IN(T, y), T *AP);

#define LEGACY_PRODUCTS_OF_VECTORS(X, T, conjugation)                                                        \
    T cublas##X##dot##conjugation(int n, IN(T, x), IN(T, y));                                                \
    void cublas##X##ger##conjugation(int m, int n, T alpha, IN(T, x), IN(T, y), OUT_MATRIX(T, A));

#define LEGACY_FOR_ALL(X, T, R)                                                                              \
    void cublas##X##axpy(int n, T alpha, IN(T, x), OUT(T, y));                                               \
    void cublas##X##scal(int n, T alpha, OUT(T, x));                                                         \
    void cublas##X##copy(int n, IN(T, x), OUT(T, y));                                                        \
    void cublas##X##swap(int n, OUT(T, x), OUT(T, y));                                                       \
    void cublas##X##rot(int n, OUT(T, x), OUT(T, y), R c, T s);                                              \
    void cublas##X##gemv(char trans, int m, int n, T alpha, IN_MATRIX(T, A), IN(T, x), T beta, OUT(T, y));   \
    void cublas##X##gbmv(char trans, int m, int n, int kl, int ku, T alpha, IN_MATRIX(T, A), IN(T, x),       \
                         T beta, OUT(T, y));                                                                 \
    void cublas##X##gemm(char trans, char transb, int m, int n, int k, T alpha, IN_MATRIX(T, A),             \
                         IN_MATRIX(T, B), T beta, OUT_MATRIX(T, C));                                         \
    LEGACY_TRIANGULAR(X, T, m)                                                                               \
    LEGACY_TRIANGULAR(X, T, s)                                                                               \
    LEGACY_SYMMETRIC_LEVEL3(X##sy, T, T)
FOR_ALL(LEGACY_FOR_ALL)

#define LEGACY_FOR_REAL(X, T, R)                                                                             \
    void cublas##X##rotg(T *a, T *b, T *c, T *s);                                                            \
    void cublas##X##rotm(int n, OUT(T, x), OUT(T, y), const T *param);                                       \
    void cublas##X##rotmg(T *d1, T *d2, T *x1, const T *y1, T *param);                                       \
    LEGACY_PRODUCTS_OF_VECTORS(X, T, )                                                                       \
    LEGACY_SYMMETRIC_LEVEL2(X##sy, X##sb, X##sp, T, T)
FOR_REAL(LEGACY_FOR_REAL)

#define LEGACY_FOR_COMPLEX(X, T, R)                                                                          \
    void cublas##X##rotg(T *a, T b, R *c, T *s);                                                             \
    LEGACY_PRODUCTS_OF_VECTORS(X, T, u)                                                                      \
    LEGACY_PRODUCTS_OF_VECTORS(X, T, c)                                                                      \
    LEGACY_SYMMETRIC_LEVEL2(X##he, X##hb, X##hp, T, R)                                                       \
    LEGACY_SYMMETRIC_LEVEL3(X##he, T, R)
FOR_COMPLEX(LEGACY_FOR_COMPLEX)

#define LEGACY_WITH_REAL_SCALARS(X, T, R)                                                                    \
    void cublas##X##scal(int n, R alpha, OUT(T, x));                                                         \
    void cublas##X##rot(int n, OUT(T, x), OUT(T, y), R c, R s);
LEGACY_WITH_REAL_SCALARS(Cs, cuComplex, float)
LEGACY_WITH_REAL_SCALARS(Zd, cuDoubleComplex, double)

#define LEGACY_MAGNITUDES(X, search, T, R)                                                                   \
    R cublas##X##nrm2(int n, IN(T, x));                                                                      \
    R cublas##X##asum(int n, IN(T, x));                                                                      \
    int cublas##search##amax(int n, IN(T, x));                                                               \
    int cublas##search##amin(int n, IN(T, x));
LEGACY_MAGNITUDES(S, Is, float, float)
LEGACY_MAGNITUDES(D, Id, double, double)
LEGACY_MAGNITUDES(Sc, Ic, cuComplex, float)
LEGACY_MAGNITUDES(Dz, Iz, cuDoubleComplex, double)
