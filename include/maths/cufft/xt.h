/* cuFFT's extended interface: other element types, several devices, and callbacks. */
#pragma once

#include <maths/cufft/cufft.h>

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
