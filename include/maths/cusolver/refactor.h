/* cuSOLVER's refactorisation. */
#pragma once

#include <maths/cusolver/types.h>

typedef struct cusolverRfCommon *cusolverRfHandle_t;

typedef enum {
    CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF,
    CUSOLVERRF_RESET_VALUES_FAST_MODE_ON
} cusolverRfResetValuesFastMode_t;
typedef enum { CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_MATRIX_FORMAT_CSC } cusolverRfMatrixFormat_t;
typedef enum {
    CUSOLVERRF_UNIT_DIAGONAL_STORED_L,
    CUSOLVERRF_UNIT_DIAGONAL_STORED_U,
    CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L,
    CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
} cusolverRfUnitDiagonal_t;
typedef enum {
    CUSOLVERRF_FACTORIZATION_ALG0,
    CUSOLVERRF_FACTORIZATION_ALG1,
    CUSOLVERRF_FACTORIZATION_ALG2
} cusolverRfFactorization_t;
typedef enum {
    CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
    CUSOLVERRF_TRIANGULAR_SOLVE_ALG2,
    CUSOLVERRF_TRIANGULAR_SOLVE_ALG3
} cusolverRfTriangularSolve_t;
typedef enum {
    CUSOLVERRF_NUMERIC_BOOST_NOT_USED,
    CUSOLVERRF_NUMERIC_BOOST_USED
} cusolverRfNumericBoostReport_t;

cusolverStatus_t cusolverRfCreate(cusolverRfHandle_t *handle);
cusolverStatus_t cusolverRfDestroy(cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfSetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format,
                                           cusolverRfUnitDiagonal_t unit_diagonal);
cusolverStatus_t cusolverRfGetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t *format,
                                           cusolverRfUnitDiagonal_t *unit_diagonal);
cusolverStatus_t cusolverRfSetNumericProperties(cusolverRfHandle_t handle, double zero, double boost);
cusolverStatus_t cusolverRfGetNumericProperties(cusolverRfHandle_t handle, double *zero, double *boost);
cusolverStatus_t cusolverRfGetNumericBoostReport(cusolverRfHandle_t handle,
                                                 cusolverRfNumericBoostReport_t *report);
cusolverStatus_t cusolverRfSetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t factorisation,
                                   cusolverRfTriangularSolve_t substitution);
cusolverStatus_t cusolverRfGetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t *factorisation,
                                   cusolverRfTriangularSolve_t *substitution);
cusolverStatus_t cusolverRfSetResetValuesFastMode(cusolverRfHandle_t handle,
                                                  cusolverRfResetValuesFastMode_t mode);
cusolverStatus_t cusolverRfGetResetValuesFastMode(cusolverRfHandle_t handle,
                                                  cusolverRfResetValuesFastMode_t *mode);

#define RF_PATTERN(name) int name##_nnz, int *name##_offsets, int *name##_columns
#define RF_FACTORS RF_PATTERN(lower), double *lower_values, RF_PATTERN(upper), double *upper_values
#define RF_ORDERS int *p, int *q
#define RF_RESULT(name) int *name##_nnz, int **name##_offsets, int **name##_indices, double **name##_values

cusolverStatus_t cusolverRfSetupHost(int n, RF_PATTERN(a), double *values, RF_FACTORS, RF_ORDERS,
                                     cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfSetupDevice(int n, RF_PATTERN(a), double *values, RF_FACTORS, RF_ORDERS,
                                       cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfResetValues(int n, RF_PATTERN(a), double *values, RF_ORDERS,
                                       cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfAnalyze(cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfRefactor(cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfSolve(cusolverRfHandle_t handle, RF_ORDERS, int nrhs, double *work, int ldw,
                                 double *side, int leading);
cusolverStatus_t cusolverRfExtractBundledFactorsHost(cusolverRfHandle_t handle, RF_RESULT(bundle));
cusolverStatus_t cusolverRfExtractSplitFactorsHost(cusolverRfHandle_t handle, RF_RESULT(lower),
                                                   RF_RESULT(upper));

cusolverStatus_t cusolverRfBatchSetupHost(int count, int n, RF_PATTERN(a), double **values, RF_FACTORS,
                                          RF_ORDERS, cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfBatchResetValues(int count, int n, RF_PATTERN(a), double **values, RF_ORDERS,
                                            cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfBatchAnalyze(cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfBatchRefactor(cusolverRfHandle_t handle);
cusolverStatus_t cusolverRfBatchZeroPivot(cusolverRfHandle_t handle, int *positions);
cusolverStatus_t cusolverRfBatchSolve(cusolverRfHandle_t handle, RF_ORDERS, int nrhs, double *work, int ldw,
                                      double **sides, int leading);
