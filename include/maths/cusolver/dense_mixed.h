/* cuSOLVER's solvers that may factorise in a lower precision, and refine the solution.
 *
 * The entry points take these parameters by their names. */
#pragma once

#include <maths/cusolver/dense.h>

typedef struct cusolverDnIRSParams *cusolverDnIRSParams_t;
typedef struct cusolverDnIRSInfos *cusolverDnIRSInfos_t;

typedef enum {
    CUSOLVER_IRS_REFINE_NOT_SET = 1100,
    CUSOLVER_IRS_REFINE_NONE,
    CUSOLVER_IRS_REFINE_CLASSICAL,
    CUSOLVER_IRS_REFINE_CLASSICAL_GMRES,
    CUSOLVER_IRS_REFINE_GMRES,
    CUSOLVER_IRS_REFINE_GMRES_GMRES,
    CUSOLVER_IRS_REFINE_GMRES_NOPCOND,
} cusolverIRSRefinement_t;

/* clang-format off */
typedef enum {
    CUSOLVER_R_64F = 1203, CUSOLVER_R_32F, CUSOLVER_R_16F, CUSOLVER_R_16BF, CUSOLVER_R_TF32, CUSOLVER_R_AP,
    CUSOLVER_C_64F = 1213, CUSOLVER_C_32F, CUSOLVER_C_16F, CUSOLVER_C_16BF, CUSOLVER_C_TF32, CUSOLVER_C_AP,
} cusolverPrecType_t;
/* clang-format on */

#define IRS_PARAMS(name, ...) cusolverStatus_t cusolverDnIRSParams##name(cusolverDnIRSParams_t __VA_ARGS__);
IRS_PARAMS(Create, *params)
IRS_PARAMS(Destroy, params)
IRS_PARAMS(EnableFallback, params)
IRS_PARAMS(DisableFallback, params)
IRS_PARAMS(SetRefinementSolver, params, cusolverIRSRefinement_t refinement)
IRS_PARAMS(SetSolverMainPrecision, params, cusolverPrecType_t precision)
IRS_PARAMS(SetSolverLowestPrecision, params, cusolverPrecType_t lowest)
IRS_PARAMS(SetSolverPrecisions, params, cusolverPrecType_t precision, cusolverPrecType_t lowest)
IRS_PARAMS(SetTol, params, double tolerance)
IRS_PARAMS(SetTolInner, params, double tolerance)
IRS_PARAMS(SetMaxIters, params, int iterations)
IRS_PARAMS(SetMaxItersInner, params, int iterations)
IRS_PARAMS(GetMaxIters, params, int *iterations)

#define IRS_INFOS(name, ...) cusolverStatus_t cusolverDnIRSInfos##name(cusolverDnIRSInfos_t __VA_ARGS__);
IRS_INFOS(Create, *infos)
IRS_INFOS(Destroy, infos)
IRS_INFOS(RequestResidual, infos)
IRS_INFOS(GetNiters, infos, int *iterations)
IRS_INFOS(GetOuterNiters, infos, int *iterations)
IRS_INFOS(GetMaxIters, infos, int *iterations)
IRS_INFOS(GetResidualHistory, infos, void **history)

#define B_AND_X(T) T *B, int ldb, T *X, int ldx, void *work
#define OUTCOME size_t size, int *iterations, int *info
#define IRS_OBJECTS cusolverDnIRSParams_t params, cusolverDnIRSInfos_t infos

DENSE(IRSXgesv_bufferSize, cusolverDnIRSParams_t params, int n, int nrhs, size_t *size)
DENSE(IRSXgesv, IRS_OBJECTS, int n, int nrhs, void *A, int lda, B_AND_X(void), OUTCOME)
DENSE(IRSXgels_bufferSize, cusolverDnIRSParams_t params, int m, int n, int nrhs, size_t *size)
DENSE(IRSXgels, IRS_OBJECTS, int m, int n, int nrhs, void *A, int lda, B_AND_X(void), OUTCOME)

/* The second letter gives the lowest precision that may be used. */
#define MIXED(XY, T)                                                                                         \
    DENSE(XY##gesv_bufferSize, int n, int nrhs, T *A, int lda, int *ipiv, B_AND_X(T), size_t *size)          \
    DENSE(XY##gesv, int n, int nrhs, T *A, int lda, int *ipiv, B_AND_X(T), OUTCOME)                          \
    DENSE(XY##gels_bufferSize, int m, int n, int nrhs, T *A, int lda, B_AND_X(T), size_t *size)              \
    DENSE(XY##gels, int m, int n, int nrhs, T *A, int lda, B_AND_X(T), OUTCOME)
#define MIXED_REAL(first, T) MIXED(first##S, T) MIXED(first##H, T) MIXED(first##B, T) MIXED(first##X, T)
#define MIXED_COMPLEX(first, T) MIXED(first##C, T) MIXED(first##K, T) MIXED(first##E, T) MIXED(first##Y, T)
MIXED_REAL(S, float)
MIXED_REAL(D, double)
MIXED(DD, double)
MIXED_COMPLEX(C, cuComplex)
MIXED_COMPLEX(Z, cuDoubleComplex)
MIXED(ZZ, cuDoubleComplex)
