"""Checks what the descriptors say of a product. The heuristic, the check of an algorithm and the product share this."""

from __future__ import annotations

from cuze.api.cublaslt import epilogues, scales
from cuze.api.cublaslt.descriptions import Emulation, Layout, Matmul
from cuze.api.cublaslt.operands import NOT_SUPPORTED, PLAIN_ORDERS, least_leading, matrices_at
from cuze.api.cublaslt.product_types import PLANAR, Types, types_for
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.elements import INT32
from cuze.math.errors import NotSupported

# In bytes, what leading dimensions must be multiples of.
_INTEGRAL_ALIGNMENT, _FP8_ALIGNMENT = 4, 16
_ONE_ALPHA_VECTOR = (lt.CUBLASLT_POINTER_MODE_DEVICE_VECTOR, lt.CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO)
_TILES_OF_B = (lt.CUBLASLT_ORDER_COL4_4R2_8C, lt.CUBLASLT_ORDER_COL32_2R_4R4)


def _check_description(description: Matmul) -> None:
    expect(0 <= description.pointer_mode <= lt.CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST)
    expect(not description.alpha_stride or description.pointer_mode not in _ONE_ALPHA_VECTOR, NOT_SUPPORTED)
    expect(description.transc == lt.CUBLAS_OP_N and description.fill_mode == lt.CUBLAS_FILL_MODE_FULL, NOT_SUPPORTED)
    if description.chunks_down or description.chunks_across or description.in_counters or description.out_counters:
        raise NotSupported("synchronisation through counters")
    if description.emulation and Emulation.from_handle(description.emulation).bit_count:
        raise NotSupported("a report of the bits that emulation used")


def _check_orders(types: Types, a: Layout, b: Layout, d: Layout) -> None:
    if a.order in PLAIN_ORDERS and b.order in PLAIN_ORDERS and d.order in PLAIN_ORDERS:
        return
    has_known_tiles = a.order == d.order == lt.CUBLASLT_ORDER_COL32 and b.order in _TILES_OF_B
    expect(types.arithmetic == INT32 and has_known_tiles, NOT_SUPPORTED)


def _check_layouts(types: Types, a: Layout, b: Layout, c: Layout, d: Layout) -> None:
    expect(c.order == d.order and d.count >= 0)
    _check_orders(types, a, b, d)
    for each in a, b, c, d:
        expect((each.count, each.batch_mode) == (d.count, d.batch_mode))
        expect(bool(each.plane_offset) == (types.a in PLANAR), NOT_SUPPORTED)
    expect(all(each.leading >= least_leading(each) for each in (a, b, d)))
    # One column of C may serve for all.
    expect(c.leading >= least_leading(c) or not c.leading)
    if types.arithmetic == INT32:
        expect(a.leading % _INTEGRAL_ALIGNMENT == b.leading % _INTEGRAL_ALIGNMENT == 0, NOT_SUPPORTED)
    if types.is_fp8:
        pitches = (a.leading, b.leading, c.leading * types.c.itemsize, d.leading * types.d.itemsize)
        expect(not any(each % _FP8_ALIGNMENT for each in pitches), NOT_SUPPORTED)


def _is_by_columns(layout: Layout, operation: int) -> bool:
    return bool((layout.order == lt.CUBLASLT_ORDER_ROW) == (operation != lt.CUBLAS_OP_N))


def _check_kind(kind: epilogues.Kind, description: Matmul, a: Layout, b: Layout, d: Layout) -> None:
    expect(kind == epilogues.Kind() or d.batch_mode == lt.CUBLASLT_BATCH_MODE_STRIDED, NOT_SUPPORTED)
    expect(d.order != lt.CUBLASLT_ORDER_ROW or not (kind.has_vector or kind.has_aux), NOT_SUPPORTED)
    expect(kind.summed != "A" or _is_by_columns(a, description.transa), NOT_SUPPORTED)
    expect(kind.summed != "B" or not _is_by_columns(b, description.transb), NOT_SUPPORTED)


class Problem:
    """Without a layout of its own, C has that of D. The addresses are those of A, B, C and D."""

    def __init__(
        self,
        description: Matmul,
        a: Layout,
        b: Layout,
        c: Layout | None,
        d: Layout,
        addresses: tuple[int, int, int, int] = (0, 0, 0, 0),
    ) -> None:
        c = c or d
        self.types = types_for(description.compute_type, description.scale_type, a.type, b.type, c.type, d.type)
        _check_description(description)
        _check_layouts(self.types, a, b, c, d)
        operations = (description.transa, description.transb, lt.CUBLAS_OP_N, lt.CUBLAS_OP_N)
        self.a, self.b, self.c, self.d = map(matrices_at, addresses, (a, b, c, d), operations)
        (m, k), n = self.a.first.shape, d.columns
        expect(self.b.first.shape == (k, n) and self.c.first.shape == self.d.first.shape == (m, n))
        self.kind = epilogues.kind_of(description, self.types)
        _check_kind(self.kind, description, a, b, d)
        scaling = scales.scaling(description, self.types, (m, n, k), d.count)
        self.epilogue = epilogues.with_kind(scaling, description, self.types, self.kind, m, n)
