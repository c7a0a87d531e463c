/* cuBLAS's handle and its settings, its version, and its log. */
#pragma once

#include <maths/cublas/types.h>

typedef enum { CUBLAS_ATOMICS_NOT_ALLOWED, CUBLAS_ATOMICS_ALLOWED } cublasAtomicsMode_t;

typedef enum {
    CUBLAS_DEFAULT_MATH,
    CUBLAS_TENSOR_OP_MATH,
    CUBLAS_PEDANTIC_MATH,
    CUBLAS_TF32_TENSOR_OP_MATH,
    CUBLAS_FP32_EMULATED_BF16X9_MATH,
    CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8,
    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
} cublasMath_t;

typedef enum {
    CUBLAS_EMULATION_STRATEGY_DEFAULT,
    CUBLAS_EMULATION_STRATEGY_PERFORMANT,
    CUBLAS_EMULATION_STRATEGY_EAGER,
} cublasEmulationStrategy_t;

typedef enum {
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 0xFFFF,
} cudaEmulationSpecialValuesSupport;

typedef enum {
    CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC,
    CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
} cudaEmulationMantissaControl;

typedef void (*cublasLogCallback)(const char *message);

cublasStatus_t cublasCreate_v2(cublasHandle_t *handle);
cublasStatus_t cublasDestroy_v2(cublasHandle_t handle);
cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void *workspace, size_t size);

#define SETTING(name, T)                                                                                     \
    cublasStatus_t cublasSet##name(cublasHandle_t handle, T value);                                          \
    cublasStatus_t cublasGet##name(cublasHandle_t handle, T *value);
SETTING(Stream_v2, cudaStream_t)
SETTING(PointerMode_v2, cublasPointerMode_t)
SETTING(AtomicsMode, cublasAtomicsMode_t)
SETTING(MathMode, cublasMath_t)
SETTING(SmCountTarget, int)
SETTING(EmulationStrategy, cublasEmulationStrategy_t)
SETTING(EmulationSpecialValuesSupport, cudaEmulationSpecialValuesSupport)
SETTING(FixedPointEmulationMantissaControl, cudaEmulationMantissaControl)
SETTING(FixedPointEmulationMaxMantissaBitCount, int)
SETTING(FixedPointEmulationMantissaBitOffset, int)
SETTING(FixedPointEmulationMantissaBitCountPointer, int *)
#undef SETTING

cublasStatus_t cublasGetVersion_v2(cublasHandle_t handle, int *version);
cublasStatus_t cublasGetVersion(int *version);
cublasStatus_t cublasGetProperty(libraryPropertyType type, int *value);
size_t cublasGetCudartVersion(void);
const char *cublasGetStatusName(cublasStatus_t status);
const char *cublasGetStatusString(cublasStatus_t status);
void cublasXerbla(const char *routine, int position);

cublasStatus_t cublasLoggerConfigure(int is_on, int to_stdout, int to_stderr, const char *path);
cublasStatus_t cublasSetLoggerCallback(cublasLogCallback callback);
cublasStatus_t cublasGetLoggerCallback(cublasLogCallback *callback);
