/* Convolutions in cuDNN's older interface. */
#pragma once

#include <maths/cudnn/activation.h>

typedef enum {
    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
    CUDNN_CONVOLUTION_FWD_ALGO_COUNT = 8
} cudnnConvolutionFwdAlgo_t;
typedef enum {
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_0,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_1,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = 6
} cudnnConvolutionBwdDataAlgo_t;
typedef enum {
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7
} cudnnConvolutionBwdFilterAlgo_t;
typedef enum { CUDNN_DEFAULT_REORDER, CUDNN_NO_REORDER } cudnnReorderType_t;

typedef struct cudnnConvolutionStruct *cudnnConvolutionDescriptor_t;

cudnnStatus_t cudnnCreateConvolutionDescriptor(cudnnConvolutionDescriptor_t *convDesc);
cudnnStatus_t cudnnDestroyConvolutionDescriptor(cudnnConvolutionDescriptor_t convDesc);
cudnnStatus_t cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t mathType);
cudnnStatus_t cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t *mathType);
cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t convDesc, int groupCount);
cudnnStatus_t cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t convDesc, int *groupCount);
cudnnStatus_t cudnnSetConvolutionReorderType(cudnnConvolutionDescriptor_t convDesc,
                                             cudnnReorderType_t reorderType);
cudnnStatus_t cudnnGetConvolutionReorderType(cudnnConvolutionDescriptor_t convDesc,
                                             cudnnReorderType_t *reorderType);
cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w,
                                              int u, int v, int dilation_h, int dilation_w,
                                              cudnnConvolutionMode_t mode, cudnnDataType_t computeType);
cudnnStatus_t cudnnGetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convDesc, int *pad_h, int *pad_w,
                                              int *u, int *v, int *dilation_h, int *dilation_w,
                                              cudnnConvolutionMode_t *mode, cudnnDataType_t *computeType);
cudnnStatus_t cudnnSetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convDesc, int arrayLength,
                                              const int *padA, const int *filterStrideA, const int *dilationA,
                                              cudnnConvolutionMode_t mode, cudnnDataType_t computeType);
cudnnStatus_t cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested,
                                              int *arrayLength, int *padA, int *strideA, int *dilationA,
                                              cudnnConvolutionMode_t *mode, cudnnDataType_t *computeType);
cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(cudnnConvolutionDescriptor_t convDesc,
                                                    cudnnTensorDescriptor_t xDesc,
                                                    cudnnFilterDescriptor_t wDesc, int *n, int *c, int *h,
                                                    int *w);
cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(cudnnConvolutionDescriptor_t convDesc,
                                                    cudnnTensorDescriptor_t xDesc,
                                                    cudnnFilterDescriptor_t wDesc, int nbDims,
                                                    int *outputDimA);

/* clang-format off */
/* Each pass computes C from A and B, of which one is the filter. */
#define PASS(Pass, Algo, A, B, C)                                                                                   \
    typedef struct {                                                                                                \
        cudnnConvolution##Algo##_t algo;                                                                            \
        cudnnStatus_t status;                                                                                       \
        float time;                                                                                                 \
        size_t memory;                                                                                              \
        cudnnDeterminism_t determinism;                                                                             \
        cudnnMathType_t mathType;                                                                                   \
        int reserved[3];                                                                                            \
    } cudnnConvolution##Algo##Perf_t;                                                                               \
    cudnnStatus_t cudnnGetConvolution##Pass##AlgorithmMaxCount(cudnnHandle_t handle, int *count);                   \
    cudnnStatus_t cudnnGetConvolution##Pass##Algorithm_v7(cudnnHandle_t handle, PROBLEM(A, B, C), RESULTS(Algo));   \
    cudnnStatus_t cudnnFindConvolution##Pass##Algorithm(cudnnHandle_t handle, PROBLEM(A, B, C), RESULTS(Algo));     \
    cudnnStatus_t cudnnFindConvolution##Pass##AlgorithmEx(cudnnHandle_t handle, OPERANDS(A, B),                     \
        cudnn##C##Descriptor_t cDesc, void *c, RESULTS(Algo), void *workSpace, size_t workSpaceSizeInBytes);        \
    cudnnStatus_t cudnnGetConvolution##Pass##WorkspaceSize(cudnnHandle_t handle, PROBLEM(A, B, C),                  \
        cudnnConvolution##Algo##_t algo, size_t *sizeInBytes);                                                      \
    cudnnStatus_t cudnnConvolution##Pass(cudnnHandle_t handle, const void *alpha, OPERANDS(A, B),                   \
        cudnnConvolution##Algo##_t algo, void *workSpace, size_t workSpaceSizeInBytes, const void *beta,            \
        cudnn##C##Descriptor_t cDesc, void *c);
#define PROBLEM(A, B, C)                                                                                            \
    cudnn##A##Descriptor_t aDesc, cudnn##B##Descriptor_t bDesc, cudnnConvolutionDescriptor_t convDesc,              \
    cudnn##C##Descriptor_t cDesc
#define OPERANDS(A, B)                                                                                              \
    cudnn##A##Descriptor_t aDesc, const void *a, cudnn##B##Descriptor_t bDesc, const void *b,                       \
    cudnnConvolutionDescriptor_t convDesc
#define RESULTS(Algo) int requestedAlgoCount, int *returnedAlgoCount, cudnnConvolution##Algo##Perf_t *perfResults

PASS(Forward, FwdAlgo, Tensor, Filter, Tensor)
PASS(BackwardData, BwdDataAlgo, Filter, Tensor, Tensor)
PASS(BackwardFilter, BwdFilterAlgo, Tensor, Tensor, Filter)
/* clang-format on */

cudnnStatus_t cudnnConvolutionBiasActivationForward(
    cudnnHandle_t handle, const void *alpha1, OPERANDS(Tensor, Filter), cudnnConvolutionFwdAlgo_t algo,
    void *workSpace, size_t workSpaceSizeInBytes, const void *alpha2, cudnnTensorDescriptor_t zDesc,
    const void *z, cudnnTensorDescriptor_t biasDesc, const void *bias,
    cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t yDesc, void *y);
cudnnStatus_t cudnnConvolutionBackwardBias(cudnnHandle_t handle, const void *alpha,
                                           cudnnTensorDescriptor_t dyDesc, const void *dy, const void *beta,
                                           cudnnTensorDescriptor_t dbDesc, void *db);

#undef PASS
#undef PROBLEM
#undef OPERANDS
#undef RESULTS
