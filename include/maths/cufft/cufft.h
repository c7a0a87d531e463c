/* cuFFT's interface. */
#pragma once

#include <maths/types.h>

typedef enum {
    CUFFT_SUCCESS,
    CUFFT_INVALID_PLAN,
    CUFFT_ALLOC_FAILED,
    CUFFT_INVALID_TYPE,
    CUFFT_INVALID_VALUE,
    CUFFT_INTERNAL_ERROR,
    CUFFT_EXEC_FAILED,
    CUFFT_SETUP_FAILED,
    CUFFT_INVALID_SIZE,
    CUFFT_UNALIGNED_DATA,
    CUFFT_INVALID_DEVICE = 11,
    CUFFT_NO_WORKSPACE = 13,
    CUFFT_NOT_IMPLEMENTED,
    CUFFT_NOT_SUPPORTED = 16,
} cufftResult;

typedef enum {
    CUFFT_C2C = 0x29,
    CUFFT_R2C,
    CUFFT_C2R = 0x2c,
    CUFFT_Z2Z = 0x69,
    CUFFT_D2Z,
    CUFFT_Z2D = 0x6c,
} cufftType;

typedef enum {
    NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
    NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS,
} cufftProperty;

enum { CUFFT_FORWARD = -1, CUFFT_INVERSE = 1 };

typedef int cufftHandle;

cufftResult cufftGetVersion(int *version);
cufftResult cufftGetProperty(libraryPropertyType type, int *value);

cufftResult cufftCreate(cufftHandle *plan);
cufftResult cufftDestroy(cufftHandle plan);
cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream);
cufftResult cufftGetSize(cufftHandle plan, size_t *workSize);
cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate);
cufftResult cufftSetWorkArea(cufftHandle plan, void *workArea);
cufftResult cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long value);
cufftResult cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long *value);
cufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property);

/* clang-format off */
#define MANY(Int)                                                                                          \
    int rank, Int *n, Int *inembed, Int istride, Int idist, Int *onembed, Int ostride, Int odist,          \
    cufftType type, Int batch
#define FOR_A_HANDLE(form, ...)                                                                            \
    cufftResult cufftMakePlan##form(cufftHandle plan, __VA_ARGS__, size_t *workSize);                      \
    cufftResult cufftGetSize##form(cufftHandle plan, __VA_ARGS__, size_t *workSize);
#define PLANNING(form, ...)                                                                                \
    cufftResult cufftPlan##form(cufftHandle *plan, __VA_ARGS__);                                           \
    cufftResult cufftEstimate##form(__VA_ARGS__, size_t *workSize);                                        \
    FOR_A_HANDLE(form, __VA_ARGS__)

PLANNING(1d, int nx, cufftType type, int batch)
PLANNING(2d, int nx, int ny, cufftType type)
PLANNING(3d, int nx, int ny, int nz, cufftType type)
PLANNING(Many, MANY(int))
FOR_A_HANDLE(Many64, MANY(long long))
/* clang-format on */

cufftResult cufftExecC2C(cufftHandle plan, cuComplex *idata, cuComplex *odata, int direction);
cufftResult cufftExecR2C(cufftHandle plan, float *idata, cuComplex *odata);
cufftResult cufftExecC2R(cufftHandle plan, cuComplex *idata, float *odata);
cufftResult cufftExecZ2Z(cufftHandle plan, cuDoubleComplex *idata, cuDoubleComplex *odata, int direction);
cufftResult cufftExecD2Z(cufftHandle plan, double *idata, cuDoubleComplex *odata);
cufftResult cufftExecZ2D(cufftHandle plan, cuDoubleComplex *idata, double *odata);
