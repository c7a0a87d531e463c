/* Arithmetic on whole tensors in cuDNN's older interface. */
#pragma once

#include <maths/cudnn/tensors.h>

/* clang-format off */
typedef enum {
    CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MUL, CUDNN_OP_TENSOR_MIN, CUDNN_OP_TENSOR_MAX, CUDNN_OP_TENSOR_SQRT,
    CUDNN_OP_TENSOR_NOT,
} cudnnOpTensorOp_t;

typedef enum {
    CUDNN_32BIT_INDICES, CUDNN_64BIT_INDICES, CUDNN_16BIT_INDICES, CUDNN_8BIT_INDICES,
} cudnnIndicesType_t;
/* clang-format on */

typedef enum {
    CUDNN_REDUCE_TENSOR_NO_INDICES,
    CUDNN_REDUCE_TENSOR_FLATTENED_INDICES
} cudnnReduceTensorIndices_t;

typedef struct cudnnOpTensorStruct *cudnnOpTensorDescriptor_t;
typedef struct cudnnReduceTensorStruct *cudnnReduceTensorDescriptor_t;

cudnnStatus_t cudnnTransformTensor(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xDesc,
                                   const void *x, const void *beta, cudnnTensorDescriptor_t yDesc, void *y);
cudnnStatus_t cudnnAddTensor(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t aDesc,
                             const void *A, const void *beta, cudnnTensorDescriptor_t cDesc, void *C);
cudnnStatus_t cudnnCreateOpTensorDescriptor(cudnnOpTensorDescriptor_t *opTensorDesc);
cudnnStatus_t cudnnSetOpTensorDescriptor(cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t op,
                                         cudnnDataType_t compType, cudnnNanPropagation_t nanOpt);
cudnnStatus_t cudnnGetOpTensorDescriptor(cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t *op,
                                         cudnnDataType_t *compType, cudnnNanPropagation_t *nanOpt);
cudnnStatus_t cudnnDestroyOpTensorDescriptor(cudnnOpTensorDescriptor_t opTensorDesc);
cudnnStatus_t cudnnOpTensor(cudnnHandle_t handle, cudnnOpTensorDescriptor_t opTensorDesc, const void *alpha1,
                            cudnnTensorDescriptor_t aDesc, const void *A, const void *alpha2,
                            cudnnTensorDescriptor_t bDesc, const void *B, const void *beta,
                            cudnnTensorDescriptor_t cDesc, void *C);
cudnnStatus_t cudnnCreateReduceTensorDescriptor(cudnnReduceTensorDescriptor_t *reduceTensorDesc);
cudnnStatus_t cudnnSetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduceTensorDesc,
                                             cudnnReduceTensorOp_t op, cudnnDataType_t compType,
                                             cudnnNanPropagation_t nanOpt, cudnnReduceTensorIndices_t indices,
                                             cudnnIndicesType_t indicesType);
cudnnStatus_t cudnnGetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduceTensorDesc,
                                             cudnnReduceTensorOp_t *op, cudnnDataType_t *compType,
                                             cudnnNanPropagation_t *nanOpt,
                                             cudnnReduceTensorIndices_t *indices,
                                             cudnnIndicesType_t *indicesType);
cudnnStatus_t cudnnDestroyReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduceTensorDesc);
cudnnStatus_t cudnnGetReductionIndicesSize(cudnnHandle_t handle,
                                           cudnnReduceTensorDescriptor_t reduceTensorDesc,
                                           cudnnTensorDescriptor_t aDesc, cudnnTensorDescriptor_t cDesc,
                                           size_t *sizeInBytes);
cudnnStatus_t cudnnGetReductionWorkspaceSize(cudnnHandle_t handle,
                                             cudnnReduceTensorDescriptor_t reduceTensorDesc,
                                             cudnnTensorDescriptor_t aDesc, cudnnTensorDescriptor_t cDesc,
                                             size_t *sizeInBytes);
cudnnStatus_t cudnnReduceTensor(cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc,
                                void *indices, size_t indicesSize, void *workspace, size_t workspaceSize,
                                const void *alpha, cudnnTensorDescriptor_t aDesc, const void *A,
                                const void *beta, cudnnTensorDescriptor_t cDesc, void *C);
cudnnStatus_t cudnnSetTensor(cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void *y,
                             const void *valuePtr);
cudnnStatus_t cudnnScaleTensor(cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void *y,
                               const void *alpha);
