/* cuFFT's extended interface: other element types, several devices, and callbacks. */
#pragma once

#include <maths/cufft/cufft.h>

typedef enum {
    CUFFT_XT_FORMAT_INPUT,
    CUFFT_XT_FORMAT_OUTPUT,
    CUFFT_XT_FORMAT_INPLACE,
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED,
    CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
} cufftXtSubFormat;

typedef enum {
    CUFFT_COPY_HOST_TO_DEVICE,
    CUFFT_COPY_DEVICE_TO_HOST,
    CUFFT_COPY_DEVICE_TO_DEVICE
} cufftXtCopyType;
typedef enum { CUFFT_QUERY_1D_FACTORS } cufftXtQueryType;
typedef enum {
    CUFFT_WORKAREA_MINIMAL,
    CUFFT_WORKAREA_USER,
    CUFFT_WORKAREA_PERFORMANCE
} cufftXtWorkAreaPolicy;
typedef enum { CUFFT_CB_UNDEFINED = 8 } cufftXtCallbackType;
typedef enum { LIB_FORMAT_CUFFT } libFormat;

typedef struct {
    long long size, stringCount, stringLength, substringLength, factor1, factor2;
    long long stringMask, substringMask, factor1Mask, factor2Mask;
    int stringShift, substringShift, factor1Shift, factor2Shift;
} cufftXt1dFactors;

typedef struct {
    int version, nGPUs, GPUs[64];
    void *data[64];
    size_t size[64];
    void *cudaXtState;
} cudaXtDesc;

typedef struct {
    int version;
    cudaXtDesc *descriptor;
    libFormat library;
    int subFormat;
    void *libDescriptor;
} cudaLibXtDesc;

/* clang-format off */
#define TYPED_MANY                                                                                         \
    cufftHandle plan, int rank, long long *n,                                                              \
    long long *inembed, long long istride, long long idist, cudaDataType inputtype,                        \
    long long *onembed, long long ostride, long long odist, cudaDataType outputtype,                       \
    long long batch, size_t *workSize, cudaDataType executiontype
/* clang-format on */

cufftResult cufftXtMakePlanMany(TYPED_MANY);
cufftResult cufftXtGetSizeMany(TYPED_MANY);
cufftResult cufftXtExec(cufftHandle plan, void *idata, void *odata, int direction);
cufftResult cufftXtSetWorkArea(cufftHandle plan, void **workArea);
cufftResult cufftXtSetWorkAreaPolicy(cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t *workSize);

cufftResult cufftXtSetGPUs(cufftHandle plan, int nGPUs, int *whichGPUs);
cufftResult cufftXtQueryPlan(cufftHandle plan, void *queryStruct, cufftXtQueryType queryType);
cufftResult cufftXtMalloc(cufftHandle plan, cudaLibXtDesc **descriptor, cufftXtSubFormat format);
cufftResult cufftXtFree(cudaLibXtDesc *descriptor);
cufftResult cufftXtMemcpy(cufftHandle plan, void *dstPointer, void *srcPointer, cufftXtCopyType type);

#define DESCRIPTORS cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output
cufftResult cufftXtExecDescriptor(DESCRIPTORS, int direction);
cufftResult cufftXtExecDescriptorC2C(DESCRIPTORS, int direction);
cufftResult cufftXtExecDescriptorR2C(DESCRIPTORS);
cufftResult cufftXtExecDescriptorC2R(DESCRIPTORS);
cufftResult cufftXtExecDescriptorZ2Z(DESCRIPTORS, int direction);
cufftResult cufftXtExecDescriptorD2Z(DESCRIPTORS);
cufftResult cufftXtExecDescriptorZ2D(DESCRIPTORS);

cufftResult cufftXtSetCallback(cufftHandle plan, void **routines, cufftXtCallbackType type,
                               void **callerInfo);
#define JIT_CALLBACK                                                                                         \
    cufftHandle plan, const char *symbol, const void *code, size_t size, cufftXtCallbackType type,           \
        void **callerInfo
cufftResult cufftXtSetJITCallback(JIT_CALLBACK);
cufftResult __cufftXtSetJITCallback_12_7(JIT_CALLBACK);
cufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType type);
cufftResult cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType type, size_t sharedSize);
