/* cuBLAS's operations on vectors. */
#pragma once

#include <maths/cublas/types.h>

#define VECTOR(T, I, x) T *x, I inc##x
#define ON_VECTORS(name, I, ...) cublasStatus_t cublas##name(cublasHandle_t handle, I n, __VA_ARGS__);

#define ELEMENTWISE(X, T, R, I, end)                                                                         \
    ON_VECTORS(X##axpy_v2##end, I, const T *alpha, VECTOR(const T, I, x), VECTOR(T, I, y))                   \
    ON_VECTORS(X##scal_v2##end, I, const T *alpha, VECTOR(T, I, x))                                          \
    ON_VECTORS(X##copy_v2##end, I, VECTOR(const T, I, x), VECTOR(T, I, y))                                   \
    ON_VECTORS(X##swap_v2##end, I, VECTOR(T, I, x), VECTOR(T, I, y))                                         \
    ON_VECTORS(X##rot_v2##end, I, VECTOR(T, I, x), VECTOR(T, I, y), const R *c, const T *s)
BLAS_ALL(ELEMENTWISE)

#define WITH_REAL_SCALARS(X, T, R, I, end)                                                                   \
    ON_VECTORS(X##scal_v2##end, I, const R *alpha, VECTOR(T, I, x))                                          \
    ON_VECTORS(X##rot_v2##end, I, VECTOR(T, I, x), VECTOR(T, I, y), const R *c, const R *s)
BOTH_WIDTHS(WITH_REAL_SCALARS, Cs, cuComplex, float)
BOTH_WIDTHS(WITH_REAL_SCALARS, Zd, cuDoubleComplex, double)

#define ONLY_REAL(X, T, R, I, end)                                                                           \
    ON_VECTORS(X##dot_v2##end, I, VECTOR(const T, I, x), VECTOR(const T, I, y), T *result)                   \
    ON_VECTORS(X##rotm_v2##end, I, VECTOR(T, I, x), VECTOR(T, I, y), const T *param)
BLAS_REAL(ONLY_REAL)

#define ONLY_COMPLEX(X, T, R, I, end)                                                                        \
    ON_VECTORS(X##dotu_v2##end, I, VECTOR(const T, I, x), VECTOR(const T, I, y), T *result)                  \
    ON_VECTORS(X##dotc_v2##end, I, VECTOR(const T, I, x), VECTOR(const T, I, y), T *result)
BLAS_COMPLEX(ONLY_COMPLEX)

#define NORMS(X, T, R, I, end)                                                                               \
    ON_VECTORS(X##nrm2_v2##end, I, VECTOR(const T, I, x), R *result)                                         \
    ON_VECTORS(X##asum_v2##end, I, VECTOR(const T, I, x), R *result)
BLAS_REAL(NORMS)
BOTH_WIDTHS(NORMS, Sc, cuComplex, float)
BOTH_WIDTHS(NORMS, Dz, cuDoubleComplex, double)

#define SEARCHES(X, T, R, I, end)                                                                            \
    ON_VECTORS(X##amax_v2##end, I, VECTOR(const T, I, x), I *result)                                         \
    ON_VECTORS(X##amin_v2##end, I, VECTOR(const T, I, x), I *result)
BOTH_WIDTHS(SEARCHES, Is, float, )
BOTH_WIDTHS(SEARCHES, Id, double, )
BOTH_WIDTHS(SEARCHES, Ic, cuComplex, )
BOTH_WIDTHS(SEARCHES, Iz, cuDoubleComplex, )

#define ROTG(X, T, R) cublasStatus_t cublas##X##rotg_v2(cublasHandle_t handle, T *a, T *b, R *c, T *s);
FOR_ALL(ROTG)

#define ROTMG(X, T, R)                                                                                       \
    cublasStatus_t cublas##X##rotmg_v2(cublasHandle_t handle, T *d1, T *d2, T *x1, const T *y1, T *param);
FOR_REAL(ROTMG)

/* In the `Ex` forms, an operand is followed by its type. */
#define TYPED(V, x) V *x, cudaDataType x##Type
#define SOURCE(I, x) TYPED(const void, x), I inc##x
#define TARGET(I, x) TYPED(void, x), I inc##x
#define EXECUTION cudaDataType executionType

#define OF_ANY_TYPE(I, end)                                                                                  \
    ON_VECTORS(AxpyEx##end, I, TYPED(const void, alpha), SOURCE(I, x), TARGET(I, y), EXECUTION)              \
    ON_VECTORS(ScalEx##end, I, TYPED(const void, alpha), TARGET(I, x), EXECUTION)                            \
    ON_VECTORS(CopyEx##end, I, SOURCE(I, x), TARGET(I, y))                                                   \
    ON_VECTORS(SwapEx##end, I, TARGET(I, x), TARGET(I, y))                                                   \
    ON_VECTORS(RotEx##end, I, TARGET(I, x), TARGET(I, y), const void *c, TYPED(const void, s), EXECUTION)    \
    ON_VECTORS(RotmEx##end, I, TARGET(I, x), TARGET(I, y), TYPED(const void, param), EXECUTION)              \
    ON_VECTORS(DotEx##end, I, SOURCE(I, x), SOURCE(I, y), TYPED(void, result), EXECUTION)                    \
    ON_VECTORS(DotcEx##end, I, SOURCE(I, x), SOURCE(I, y), TYPED(void, result), EXECUTION)                   \
    ON_VECTORS(Nrm2Ex##end, I, SOURCE(I, x), TYPED(void, result), EXECUTION)                                 \
    ON_VECTORS(AsumEx##end, I, SOURCE(I, x), TYPED(void, result), EXECUTION)                                 \
    ON_VECTORS(IamaxEx##end, I, SOURCE(I, x), I *result)                                                     \
    ON_VECTORS(IaminEx##end, I, SOURCE(I, x), I *result)
OF_ANY_TYPE(int, )
OF_ANY_TYPE(int64_t, _64)

cublasStatus_t cublasRotgEx(cublasHandle_t handle, void *a, TYPED(void, b), void *c, TYPED(void, s),
                            EXECUTION);
cublasStatus_t cublasRotmgEx(cublasHandle_t handle, TYPED(void, d1), TYPED(void, d2), TYPED(void, x1),
                             TYPED(const void, y1), TYPED(void, param), EXECUTION);
