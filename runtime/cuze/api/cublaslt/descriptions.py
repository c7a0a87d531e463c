"""The attributes of each kind of descriptor, with their types and defaults. Any value can be set; its use checks it."""

from __future__ import annotations

from dataclasses import dataclass

from cuze.api.cublaslt.records import Descriptor, Record, attribute
from cuze.generated import cublaslt as lt

#: For a data type that follows from the others.
UNSET = -1


@dataclass(slots=True)
class Layout(Descriptor):
    type: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_TYPE, "i")
    rows: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_ROWS, "Q")
    columns: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_COLS, "Q")
    leading: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_LD, "q")
    order: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_ORDER, "i", lt.CUBLASLT_ORDER_COL)
    count: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, "i", 1)
    stride: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, "q")
    plane_offset: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET, "q")
    batch_mode: int = attribute(lt.CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, "I", lt.CUBLASLT_BATCH_MODE_STRIDED)


@dataclass(slots=True)
class Matmul(Descriptor):
    SIZE = 256
    SMALLEST_SIZE = 56

    compute_type: int = attribute(lt.CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, "i")
    scale_type: int = attribute(lt.CUBLASLT_MATMUL_DESC_SCALE_TYPE, "i")
    pointer_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_POINTER_MODE, "i", lt.CUBLASLT_POINTER_MODE_HOST)
    transa: int = attribute(lt.CUBLASLT_MATMUL_DESC_TRANSA, "i", lt.CUBLAS_OP_N)
    transb: int = attribute(lt.CUBLASLT_MATMUL_DESC_TRANSB, "i", lt.CUBLAS_OP_N)
    transc: int = attribute(lt.CUBLASLT_MATMUL_DESC_TRANSC, "i", lt.CUBLAS_OP_N)
    fill_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_FILL_MODE, "i", lt.CUBLAS_FILL_MODE_FULL)
    epilogue: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE, "I", lt.CUBLASLT_EPILOGUE_DEFAULT)
    bias: int = attribute(lt.CUBLASLT_MATMUL_DESC_BIAS_POINTER, "Q")
    bias_stride: int = attribute(lt.CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, "q")
    aux: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, "Q")
    aux_leading: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, "q")
    aux_stride: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, "q")
    alpha_stride: int = attribute(lt.CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, "q")
    processors: int = attribute(lt.CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, "i")
    a_scale: int = attribute(lt.CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, "Q")
    b_scale: int = attribute(lt.CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, "Q")
    c_scale: int = attribute(lt.CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, "Q")
    d_scale: int = attribute(lt.CUBLASLT_MATMUL_DESC_D_SCALE_POINTER, "Q")
    d_amax: int = attribute(lt.CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, "Q")
    aux_type: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, "i", UNSET)
    aux_scale: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, "Q")
    aux_amax: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER, "Q")
    may_sum_fast: int = attribute(lt.CUBLASLT_MATMUL_DESC_FAST_ACCUM, "b")
    bias_type: int = attribute(lt.CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, "i", UNSET)
    chunks_down: int = attribute(lt.CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS, "i")
    chunks_across: int = attribute(lt.CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS, "i")
    in_counters: int = attribute(lt.CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER, "Q")
    out_counters: int = attribute(lt.CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER, "Q")
    a_scale_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_A_SCALE_MODE, "i")
    b_scale_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_B_SCALE_MODE, "i")
    c_scale_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_C_SCALE_MODE, "i")
    d_scale_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_D_SCALE_MODE, "i")
    aux_scale_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE, "i")
    d_out_scale: int = attribute(lt.CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER, "Q")
    d_out_scale_mode: int = attribute(lt.CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE, "i")
    emulation: int = attribute(lt.CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR, "Q")


@dataclass(slots=True)
class Preference(Descriptor):
    search_mode: int = attribute(lt.CUBLASLT_MATMUL_PREF_SEARCH_MODE, "I", lt.CUBLASLT_SEARCH_BEST_FIT)
    workspace: int = attribute(lt.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, "Q")
    reductions: int = attribute(lt.CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, "I", lt.CUBLASLT_REDUCTION_SCHEME_MASK)
    a_alignment: int = attribute(lt.CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, "I", 256)
    b_alignment: int = attribute(lt.CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, "I", 256)
    c_alignment: int = attribute(lt.CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, "I", 256)
    d_alignment: int = attribute(lt.CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, "I", 256)
    most_waves: float = attribute(lt.CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, "f")
    implementations: int = attribute(lt.CUBLASLT_MATMUL_PREF_IMPL_MASK, "q", -1)


@dataclass(slots=True)
class Transform(Descriptor):
    scale_type: int = attribute(lt.CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, "i")
    pointer_mode: int = attribute(lt.CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, "i", lt.CUBLASLT_POINTER_MODE_HOST)
    transa: int = attribute(lt.CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, "i", lt.CUBLAS_OP_N)
    transb: int = attribute(lt.CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, "i", lt.CUBLAS_OP_N)


@dataclass(slots=True)
class Emulation(Descriptor):
    """It allows a product to emulate its precision with a lower one. Ours never does."""

    strategy: int = attribute(lt.CUBLASLT_EMULATION_DESC_STRATEGY, "i")
    special_values: int = attribute(lt.CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT, "i", 0xFFFF)
    mantissa_control: int = attribute(lt.CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL, "i")
    most_bits: int = attribute(lt.CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT, "i")
    bit_offset: int = attribute(lt.CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET, "i")
    bit_count: int = attribute(lt.CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER, "Q")


@dataclass(slots=True)
class Algorithm(Record):
    """There is one way to multiply. The rest tunes NVIDIA's kernels, and is only kept."""

    #: The place of its types in the table of all, counted from 1.
    types: int = attribute(None, "I")
    id: int = attribute(lt.CUBLASLT_ALGO_CONFIG_ID, "i")
    tile: int = attribute(lt.CUBLASLT_ALGO_CONFIG_TILE_ID, "I")
    splits: int = attribute(lt.CUBLASLT_ALGO_CONFIG_SPLITK_NUM, "i", 1)
    reduction: int = attribute(lt.CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, "I")
    swizzling: int = attribute(lt.CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING, "I")
    custom_option: int = attribute(lt.CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION, "I")
    stages: int = attribute(lt.CUBLASLT_ALGO_CONFIG_STAGES_ID, "I")
    inner_shape: int = attribute(lt.CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID, "H")
    cluster_shape: int = attribute(lt.CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID, "H")


BY_C_TYPE: dict[str, type[Record]] = {
    "cublasLtMatrixLayout_t": Layout,
    "cublasLtMatmulDesc_t": Matmul,
    "cublasLtMatmulPreference_t": Preference,
    "cublasLtMatrixTransformDesc_t": Transform,
    "cublasLtEmulationDesc_t": Emulation,
    "cublasLtMatmulAlgo_t": Algorithm,
}
