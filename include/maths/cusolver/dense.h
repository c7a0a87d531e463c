/* cuSOLVER's dense solvers: the handle, the objects that hold options, and the library's version. */
#pragma once

#include <maths/cusolver/types.h>

typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct cusolverDnParams *cusolverDnParams_t;
typedef struct syevjInfo *syevjInfo_t;
typedef struct gesvdjInfo *gesvdjInfo_t;

typedef enum { CUSOLVER_EIG_TYPE_1 = 1, CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_TYPE_3 } cusolverEigType_t;
typedef enum { CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR } cusolverEigMode_t;
typedef enum { CUSOLVER_EIG_RANGE_ALL = 1001, CUSOLVER_EIG_RANGE_I, CUSOLVER_EIG_RANGE_V } cusolverEigRange_t;
typedef enum { CUBLAS_STOREV_COLUMNWISE, CUBLAS_STOREV_ROWWISE } cusolverStorevMode_t;
typedef enum { CUBLAS_DIRECT_FORWARD, CUBLAS_DIRECT_BACKWARD } cusolverDirectMode_t;
typedef enum { CUSOLVERDN_GETRF, CUSOLVERDN_POTRF, CUSOLVERDN_SYEVBATCHED } cusolverDnFunction_t;
typedef enum { CUSOLVER_ALG_0, CUSOLVER_ALG_1, CUSOLVER_ALG_2 } cusolverAlgMode_t;
typedef enum {
    CUDA_EMULATION_STRATEGY_DEFAULT,
    CUDA_EMULATION_STRATEGY_PERFORMANT,
    CUDA_EMULATION_STRATEGY_EAGER
} cudaEmulationStrategy_t;
typedef enum { CUSOLVER_DEFAULT_MATH = 1, CUSOLVER_FP32_EMULATED_BF16X9_MATH } cusolverMathMode_t;
typedef enum {
    CUSOLVER_DETERMINISTIC_RESULTS = 1,
    CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
} cusolverDeterministicMode_t;

cusolverStatus_t cusolverGetVersion(int *version);
cusolverStatus_t cusolverGetProperty(libraryPropertyType type, int *value);

/* A function whose first parameter is the handle. */
#define DENSE(name, ...) cusolverStatus_t cusolverDn##name(cusolverDnHandle_t handle, __VA_ARGS__);

cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t *handle);
cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t handle);

#define DENSE_SETTING(name, T) DENSE(Set##name, T value) DENSE(Get##name, T *value)
DENSE_SETTING(Stream, cudaStream_t)
DENSE_SETTING(DeterministicMode, cusolverDeterministicMode_t)
DENSE_SETTING(MathMode, cusolverMathMode_t)
DENSE_SETTING(EmulationStrategy, cudaEmulationStrategy_t)

cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t *params);
cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t params);
cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t params, cusolverDnFunction_t function,
                                         cusolverAlgMode_t algorithm);

#define JACOBI(Name, name)                                                                                   \
    cusolverStatus_t cusolverDnCreate##Name##Info(name##Info_t *options);                                    \
    cusolverStatus_t cusolverDnDestroy##Name##Info(name##Info_t options);                                    \
    cusolverStatus_t cusolverDnX##name##SetTolerance(name##Info_t options, double tolerance);                \
    cusolverStatus_t cusolverDnX##name##SetMaxSweeps(name##Info_t options, int sweeps);                      \
    cusolverStatus_t cusolverDnX##name##SetSortEig(name##Info_t options, int sorts);                         \
    DENSE(X##name##GetResidual, name##Info_t options, double *residual)                                      \
    DENSE(X##name##GetSweeps, name##Info_t options, int *sweeps)
JACOBI(Syevj, syevj)
JACOBI(Gesvdj, gesvdj)
