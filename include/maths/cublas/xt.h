/* cublasXt: level 3 for matrices that may lie on the host or on any device. */
#pragma once

#include <maths/cublas/level3.h>

typedef struct cublasXtContext *cublasXtHandle_t;

typedef enum { CUBLASXT_PINNING_DISABLED, CUBLASXT_PINNING_ENABLED } cublasXtPinnedMemMode_t;
typedef enum { CUBLASXT_FLOAT, CUBLASXT_DOUBLE, CUBLASXT_COMPLEX, CUBLASXT_DOUBLECOMPLEX } cublasXtOpType_t;
typedef enum { CUBLASXT_GEMM, CUBLASXT_ROUTINE_MAX = 12 } cublasXtBlasOp_t;

cublasStatus_t cublasXtCreate(cublasXtHandle_t *handle);
cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle);
cublasStatus_t cublasXtGetNumBoards(int count, int *devices, int *boards);
cublasStatus_t cublasXtMaxBoards(int *boards);
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, int *devices);
cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t handle, int size);
cublasStatus_t cublasXtGetBlockDim(cublasXtHandle_t handle, int *size);
cublasStatus_t cublasXtSetPinningMemMode(cublasXtHandle_t handle, cublasXtPinnedMemMode_t mode);
cublasStatus_t cublasXtGetPinningMemMode(cublasXtHandle_t handle, cublasXtPinnedMemMode_t *mode);
cublasStatus_t cublasXtSetCpuRoutine(cublasXtHandle_t handle, cublasXtBlasOp_t operation,
                                     cublasXtOpType_t type, void *routine);
cublasStatus_t cublasXtSetCpuRatio(cublasXtHandle_t handle, cublasXtBlasOp_t operation, cublasXtOpType_t type,
                                   float ratio);

#define XT_ROUTINES(X, T, R)                                                                                 \
    cublasStatus_t cublasXt##X##gemm(cublasXtHandle_t handle, cublasOperation_t transa,                      \
                                     cublasOperation_t transb, size_t m, size_t n, size_t k, const T *alpha, \
                                     const T *A, size_t lda, const T *B, size_t ldb, const T *beta, T *C,    \
                                     size_t ldc);                                                            \
    cublasStatus_t cublasXt##X##spmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,  \
                                     size_t m, size_t n, const T *alpha, const T *AP, const T *B,            \
                                     size_t ldb, const T *beta, T *C, size_t ldc);                           \
    cublasStatus_t cublasXt##X##symm(cublasXtHandle_t handle, SYMM_LIST(T, size_t));                         \
    cublasStatus_t cublasXt##X##syrk(cublasXtHandle_t handle, SYRK_LIST(T, T, size_t));                      \
    cublasStatus_t cublasXt##X##syr2k(cublasXtHandle_t handle, SYR2K_LIST(T, T, size_t));                    \
    cublasStatus_t cublasXt##X##syrkx(cublasXtHandle_t handle, SYR2K_LIST(T, T, size_t));                    \
    cublasStatus_t cublasXt##X##trmm(cublasXtHandle_t handle, TRMM_LIST(T, size_t));                         \
    cublasStatus_t cublasXt##X##trsm(cublasXtHandle_t handle, TRSM_LIST(T, size_t));
FOR_ALL(XT_ROUTINES)

#define XT_HERMITIAN(X, T, R)                                                                                \
    cublasStatus_t cublasXt##X##hemm(cublasXtHandle_t handle, SYMM_LIST(T, size_t));                         \
    cublasStatus_t cublasXt##X##herk(cublasXtHandle_t handle, SYRK_LIST(T, R, size_t));                      \
    cublasStatus_t cublasXt##X##her2k(cublasXtHandle_t handle, SYR2K_LIST(T, R, size_t));                    \
    cublasStatus_t cublasXt##X##herkx(cublasXtHandle_t handle, SYR2K_LIST(T, R, size_t));
FOR_COMPLEX(XT_HERMITIAN)
