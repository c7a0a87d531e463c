/* cuBLAS's handle, and the way to declare a function together with its `_64` form. */
#pragma once

#include <maths/blas.h>

typedef struct cublasContext *cublasHandle_t;

/* A family is a macro of the letter in its names, the element type and its real part's, the type of sizes,
 * and the end of its names. */
#define BOTH_WIDTHS(family, X, T, R) family(X, T, R, int, ) family(X, T, R, int64_t, _64)
#define BLAS_REAL(family) BOTH_WIDTHS(family, S, float, float) BOTH_WIDTHS(family, D, double, double)
#define BLAS_COMPLEX(family)                                                                                 \
    BOTH_WIDTHS(family, C, cuComplex, float) BOTH_WIDTHS(family, Z, cuDoubleComplex, double)
#define BLAS_ALL(family) BLAS_REAL(family) BLAS_COMPLEX(family)
