/* What the interfaces of all maths libraries share. The tests hold our declarations against NVIDIA's. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct CUstream_st *cudaStream_t;

typedef struct __attribute__((aligned(8))) {
    float x, y;
} cuComplex;

typedef struct __attribute__((aligned(16))) {
    double x, y;
} cuDoubleComplex;

typedef struct {
    uint16_t bits;
} __half;

typedef struct {
    uint16_t bits;
} __nv_bfloat16;

/* clang-format off */
typedef enum {
    CUDA_R_32F, CUDA_R_64F, CUDA_R_16F, CUDA_R_8I, CUDA_C_32F, CUDA_C_64F, CUDA_C_16F, CUDA_C_8I,
    CUDA_R_8U, CUDA_C_8U, CUDA_R_32I, CUDA_C_32I, CUDA_R_32U, CUDA_C_32U, CUDA_R_16BF, CUDA_C_16BF,
    CUDA_R_8F_E4M3 = 28, CUDA_R_8F_E5M2, CUDA_R_8F_UE8M0, CUDA_R_6F_E2M3, CUDA_R_6F_E3M2, CUDA_R_4F_E2M1,
} cudaDataType;
/* clang-format on */
typedef cudaDataType cudaDataType_t;

typedef enum { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;

/* A family is a macro of the letter in its names, the element type, and the type of an element's real part.
 */
#define FOR_REAL(family) family(S, float, float) family(D, double, double)
#define FOR_COMPLEX(family) family(C, cuComplex, float) family(Z, cuDoubleComplex, double)
#define FOR_ALL(family) FOR_REAL(family) FOR_COMPLEX(family)
