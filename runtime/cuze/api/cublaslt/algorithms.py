"""The search for an algorithm, and its attributes. For each set of types there is one, which needs no workspace."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from operator import or_

from cuze.api.cublaslt.descriptions import Algorithm, Layout, Matmul, Preference
from cuze.api.cublaslt.epilogues import KINDS
from cuze.api.cublaslt.operands import NOT_SUPPORTED
from cuze.api.cublaslt.problem import Problem
from cuze.api.cublaslt.product_types import NUMBERED, NUMBERS, Types, types_for
from cuze.api.cublaslt.records import Place, Record, attribute, give_attribute
from cuze.binding.arguments import Out, Pointer, before_init, give, overwrite
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.elements import FLOAT32, FLOAT64, INT32, real_part_of
from cuze.math.session import Session
from cuze.ze.base import address_of

# Programs name NVIDIA's algorithms by number, and each number up to this one leads to ours.
_HIGHEST_ID = 80
_LISTS = (lt.CUBLASLT_ALGO_CAP_TILE_IDS, lt.CUBLASLT_ALGO_CAP_STAGES_IDS)
_ALL_POINTER_MODES = (2 << lt.CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST) - 1
_PRECISIONS = {
    FLOAT32: lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F | lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F,
    FLOAT64: lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F | lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F,
    INT32: lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I | lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I,
}


@dataclass(slots=True)
class _Capabilities(Record):
    splits: int = attribute(lt.CUBLASLT_ALGO_CAP_SPLITK_SUPPORT, "i")
    reductions: int = attribute(lt.CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK, "I")
    swizzling: int = attribute(lt.CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT, "I")
    strided_batches: int = attribute(lt.CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT, "i", 1)
    separate_results: int = attribute(lt.CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT, "i", 1)
    triangles: int = attribute(lt.CUBLASLT_ALGO_CAP_UPLO_SUPPORT, "i")
    highest_option: int = attribute(lt.CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX, "i")
    tiled_orders: int = attribute(lt.CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER, "i")
    pointer_modes: int = attribute(lt.CUBLASLT_ALGO_CAP_POINTER_MODE_MASK, "I", _ALL_POINTER_MODES)
    epilogues: int = attribute(lt.CUBLASLT_ALGO_CAP_EPILOGUE_MASK, "I")
    negative_leading: int = attribute(lt.CUBLASLT_ALGO_CAP_LD_NEGATIVE, "i")
    implementation: int = attribute(lt.CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS, "Q")
    a_alignment: int = attribute(lt.CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES, "I")
    b_alignment: int = attribute(lt.CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, "I")
    c_alignment: int = attribute(lt.CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES, "I")
    d_alignment: int = attribute(lt.CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, "I")
    counters: int = attribute(lt.CUBLASLT_ALGO_CAP_ATOMIC_SYNC, "i")
    pointer_arrays: int = attribute(lt.CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT, "i", 1)
    emulation: int = attribute(lt.CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT, "i")


def _capabilities_for(types: Types) -> _Capabilities:
    return _Capabilities(
        tiled_orders=types.arithmetic == INT32,
        epilogues=reduce(or_, KINDS) if types.scalars.kind == "f" else lt.CUBLASLT_EPILOGUE_DEFAULT,
        implementation=lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA | _PRECISIONS[real_part_of(types.arithmetic)],
        a_alignment=types.a.itemsize,
        b_alignment=types.b.itemsize,
        c_alignment=types.c.itemsize,
        d_alignment=types.d.itemsize,
    )


def _give_result(result: Pointer, algorithm: Algorithm) -> None:
    overwrite(result, algorithm.to_bytes())
    result.wavesCount = 1


def cublasLtMatmulAlgoGetHeuristic(
    handle: Session,
    description: Matmul,
    Adesc: Layout,
    Bdesc: Layout,
    Cdesc: Layout | None,
    Ddesc: Layout,
    preference: Preference,
    requested: int,
    results: Pointer,
    found: Out[int],
) -> None:
    """Ours is as precise as any of NVIDIA's, so it stands for whichever kind the preference allows."""
    expect(requested > 0)
    algorithm = Algorithm(NUMBERS[Problem(description, Adesc, Bdesc, Cdesc, Ddesc).types])
    expect(preference.search_mode <= lt.CUBLASLT_SEARCH_RESERVED_09, NOT_SUPPORTED)
    expect(preference.implementations & lt.CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK, NOT_SUPPORTED)
    if preference.search_mode == lt.CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID:
        wanted = Algorithm.from_handle(address_of(results))
        expect(wanted.types == algorithm.types)
        algorithm = wanted
    _give_result(results, algorithm)
    for unused in range(1, requested):
        results[unused].state = lt.CUBLAS_STATUS_NOT_INITIALIZED
    found.value = 1


def cublasLtMatmulAlgoCheck(
    handle: Session,
    description: Matmul,
    Adesc: Layout,
    Bdesc: Layout,
    Cdesc: Layout | None,
    Ddesc: Layout,
    algo: Algorithm,
    result: Pointer,
) -> None:
    expect(algo.types == NUMBERS[Problem(description, Adesc, Bdesc, Cdesc, Ddesc).types])
    _give_result(result, algo)


def cublasLtMatmulAlgoGetIds(
    handle: Session,
    compute_type: int,
    scale_type: int,
    Atype: int,
    Btype: int,
    Ctype: int,
    Dtype: int,
    requested: int,
    ids: Pointer,
    found: Out[int],
) -> None:
    types = types_for(compute_type, scale_type, Atype, Btype, Ctype, Dtype)
    found.value = int(requested > 0)
    expect(requested > 0)
    ids[0] = Algorithm(NUMBERS[types]).id


def cublasLtMatmulAlgoInit(
    handle: Session,
    compute_type: int,
    scale_type: int,
    Atype: int,
    Btype: int,
    Ctype: int,
    Dtype: int,
    id: int,
    algo: int,
) -> None:
    types = types_for(compute_type, scale_type, Atype, Btype, Ctype, Dtype)
    expect(id <= _HIGHEST_ID)
    Algorithm(NUMBERS[types], id).store(algo)


@before_init
def cublasLtMatmulAlgoCapGetAttribute(
    algo: Algorithm, attribute: int, buffer: int, size: int, written: Out[int] | None
) -> None:
    expect(algo.types in NUMBERED)
    if attribute in _LISTS:
        expect(buffer if size else written)
        give(written, 0)
    else:
        give_attribute(_capabilities_for(NUMBERED[algo.types]).value_of(attribute), buffer, size, written)


@before_init
def cublasLtMatmulAlgoConfigSetAttribute(algo: Place, attribute: int, buffer: int, size: int) -> None:
    expect(attribute != lt.CUBLASLT_ALGO_CONFIG_ID)
    algo.set(attribute, buffer, size)


@before_init
def cublasLtMatmulAlgoConfigGetAttribute(
    algo: Place, attribute: int, buffer: int, size: int, written: Out[int] | None
) -> None:
    give_attribute(algo.get(attribute), buffer, size, written)
