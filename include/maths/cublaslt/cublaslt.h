/* cuBLASLt's handle, operations, algorithms and settings. */
#pragma once

#include <maths/cublaslt/descriptors.h>

typedef struct cublasLtContext *cublasLtHandle_t;

cublasStatus_t cublasLtCreate(cublasLtHandle_t *handle);
cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle);
const char *cublasLtGetStatusName(cublasStatus_t status);
const char *cublasLtGetStatusString(cublasStatus_t status);
size_t cublasLtGetVersion(void);
size_t cublasLtGetCudartVersion(void);
cublasStatus_t cublasLtGetProperty(libraryPropertyType type, int *value);
cublasStatus_t cublasLtHeuristicsCacheGetCapacity(size_t *capacity);
cublasStatus_t cublasLtHeuristicsCacheSetCapacity(size_t capacity);

typedef struct _IO_FILE FILE;
typedef void (*cublasLtLoggerCallback_t)(int level, const char *function, const char *message);

cublasStatus_t cublasLtLoggerSetCallback(cublasLtLoggerCallback_t callback);
cublasStatus_t cublasLtLoggerSetFile(FILE *file);
cublasStatus_t cublasLtLoggerOpenFile(const char *path);
cublasStatus_t cublasLtLoggerSetLevel(int level);
cublasStatus_t cublasLtLoggerSetMask(int mask);
cublasStatus_t cublasLtLoggerForceDisable(void);

typedef struct {
    uint64_t data[8];
} cublasLtMatmulAlgo_t;

typedef struct {
    cublasLtMatmulAlgo_t algo;
    size_t workspaceSize;
    cublasStatus_t state;
    float wavesCount;
    int reserved[4];
} cublasLtMatmulHeuristicResult_t;

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t description, const void *alpha,
                              const void *A, cublasLtMatrixLayout_t Adesc, const void *B,
                              cublasLtMatrixLayout_t Bdesc, const void *beta, const void *C,
                              cublasLtMatrixLayout_t Cdesc, void *D, cublasLtMatrixLayout_t Ddesc,
                              const cublasLtMatmulAlgo_t *algo, void *workspace, size_t workspace_size,
                              cudaStream_t stream);
cublasStatus_t cublasLtMatrixTransform(cublasLtHandle_t handle, cublasLtMatrixTransformDesc_t description,
                                       const void *alpha, const void *A, cublasLtMatrixLayout_t Adesc,
                                       const void *beta, const void *B, cublasLtMatrixLayout_t Bdesc, void *C,
                                       cublasLtMatrixLayout_t Cdesc, cudaStream_t stream);

#define PROBLEM                                                                                              \
    cublasLtHandle_t handle, cublasLtMatmulDesc_t description, cublasLtMatrixLayout_t Adesc,                 \
        cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc
cublasStatus_t cublasLtMatmulAlgoGetHeuristic(PROBLEM, cublasLtMatmulPreference_t preference, int requested,
                                              cublasLtMatmulHeuristicResult_t *results, int *found);
cublasStatus_t cublasLtMatmulAlgoCheck(PROBLEM, const cublasLtMatmulAlgo_t *algo,
                                       cublasLtMatmulHeuristicResult_t *result);
#undef PROBLEM

#define TYPES                                                                                                \
    cublasLtHandle_t handle, cublasComputeType_t compute_type, cudaDataType scale_type, cudaDataType Atype,  \
        cudaDataType Btype, cudaDataType Ctype, cudaDataType Dtype
cublasStatus_t cublasLtMatmulAlgoGetIds(TYPES, int requested, int *ids, int *found);
cublasStatus_t cublasLtMatmulAlgoInit(TYPES, int id, cublasLtMatmulAlgo_t *algo);
#undef TYPES

typedef enum {
    CUBLASLT_ALGO_CAP_SPLITK_SUPPORT,
    CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK,
    CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT,
    CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT,
    CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT,
    CUBLASLT_ALGO_CAP_UPLO_SUPPORT,
    CUBLASLT_ALGO_CAP_TILE_IDS,
    CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX,
    CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER = 10,
    CUBLASLT_ALGO_CAP_POINTER_MODE_MASK,
    CUBLASLT_ALGO_CAP_EPILOGUE_MASK,
    CUBLASLT_ALGO_CAP_STAGES_IDS,
    CUBLASLT_ALGO_CAP_LD_NEGATIVE,
    CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS,
    CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES,
    CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES,
    CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES,
    CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES,
    CUBLASLT_ALGO_CAP_ATOMIC_SYNC,
    CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT,
    CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT,
} cublasLtMatmulAlgoCapAttributes_t;

#define CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA 0x1
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK 0xff
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F 0x200
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F 0x400
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I 0x800
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F 0x80000
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F 0x100000
#define CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I 0x200000

cublasStatus_t cublasLtMatmulAlgoCapGetAttribute(const cublasLtMatmulAlgo_t *algo,
                                                 cublasLtMatmulAlgoCapAttributes_t attribute, void *buffer,
                                                 size_t size, size_t *written);

typedef enum {
    CUBLASLT_ALGO_CONFIG_ID,
    CUBLASLT_ALGO_CONFIG_TILE_ID,
    CUBLASLT_ALGO_CONFIG_SPLITK_NUM,
    CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME,
    CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING,
    CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION,
    CUBLASLT_ALGO_CONFIG_STAGES_ID,
    CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID,
    CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID,
} cublasLtMatmulAlgoConfigAttributes_t;

cublasStatus_t cublasLtMatmulAlgoConfigSetAttribute(cublasLtMatmulAlgo_t *algo,
                                                    cublasLtMatmulAlgoConfigAttributes_t attribute,
                                                    const void *buffer, size_t size);
cublasStatus_t cublasLtMatmulAlgoConfigGetAttribute(const cublasLtMatmulAlgo_t *algo,
                                                    cublasLtMatmulAlgoConfigAttributes_t attribute,
                                                    void *buffer, size_t size, size_t *written);
