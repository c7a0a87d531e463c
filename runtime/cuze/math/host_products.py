"""Computes matrix products with OpenBLAS, in tiles that the cores share."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from cuze.math import cores, openblas
from cuze.math.batches import Stack, stack_of
from cuze.math.elements import FLOAT64, INT32, INT64, Array, Element, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import apart_from
from cuze.math.products import Product

# Tiles start at multiples of this, which suits all of OpenBLAS's kernels.
_TILE_MULTIPLE = 16
# So many elements of an operand are converted at a time: few if each is used only a few times, to stay in the cache.
_MOST_CONVERTED, _MOST_CONVERTED_IF_THIN, _THIN = 1 << 22, 1 << 16, 32
# Products of up to this many operations are left to NumPy, this many operations at a time.
_LARGEST_STACKED, _STACK = 1 << 18, 1 << 22


def _is_by_columns(array: Array) -> bool:
    """In a way that BLAS can be told."""
    (rows, columns), (down, across), size = array.shape, array.strides, array.itemsize
    return (rows == 1 or down == size) and (columns == 1 or rows * size <= across <= openblas.LARGEST_INDEX * size)


def _operand(array: Array, is_conjugated: bool) -> tuple[str, Array]:
    if _is_by_columns(array.T) and (is_conjugated or not _is_by_columns(array)):
        return "C" if is_conjugated else "T", array.T
    array = array.conj() if is_conjugated else array
    return "N", array if _is_by_columns(array) else np.asfortranarray(array)


class _Multiplier:
    """A product whose scalars are known."""

    def __init__(self, product: Product, alpha: Any, beta: Any) -> None:
        self._alpha, self._beta, self._is_integral = alpha, beta, product.arithmetic == INT32
        #: Sums of eight-bit integers are exact in a double.
        self.arithmetic: Element = FLOAT64 if self._is_integral else product.arithmetic
        is_complex = self.arithmetic.kind == "c"
        self._conjugates_a = is_complex and product.a.is_conjugated
        self._conjugates_b = is_complex and product.b.is_conjugated

    def _gemm(self, alpha: Any, a: Array, b: Array, beta: Any, d: Array) -> None:
        (m, n), k = d.shape, a.shape[1]
        how_a, a = _operand(widened(a, self.arithmetic), self._conjugates_a)
        how_b, b = _operand(widened(b, self.arithmetic), self._conjugates_b)
        if n == 1 and k and how_b != "C":  # gemm would first pack A, which takes longer than this product
            x, y = openblas.vector(b[:, 0] if how_b == "N" else b[0]), openblas.vector(d[:, 0])
            openblas.routine("gemv", self.arithmetic)(how_a, *a.shape, alpha, *openblas.matrix(a), *x, beta, *y)
            return
        gemm, matrix = openblas.routine("gemm", self.arithmetic), openblas.matrix
        gemm(how_a, how_b, m, n, k, alpha, *matrix(a), *matrix(b), beta, *matrix(d))

    def _accumulate(self, alpha: Any, a: Array, b: Array, beta: Any, d: Array) -> None:
        """Operands of another type are converted piece by piece."""
        (m, n), k = d.shape, a.shape[1]
        if a.dtype == b.dtype == self.arithmetic and k <= openblas.LARGEST_INDEX:
            self._gemm(alpha, a, b, beta, d)
            return
        most = _MOST_CONVERTED_IF_THIN if min(m, n) <= _THIN else _MOST_CONVERTED
        depth = min(k, max(most // max(m, n), math.isqrt(most) * 16))
        for inner in cores.slices(k, -(-k // depth)):
            for columns in cores.slices(n, -(-n * depth // most), _TILE_MULTIPLE):
                right = widened(b[inner, columns], self.arithmetic)
                for rows in cores.slices(m, -(-m * depth // most), _TILE_MULTIPLE):
                    self._gemm(alpha, a[rows, inner], right, 1 if inner.start else beta, d[rows, columns])

    def finish(self, sums: Array | None, c: Array | None, d: Array) -> None:
        """Scales the sums, adds C, and stores the result."""
        if self._is_integral and isinstance(self._alpha, int):
            total = np.zeros(d.shape, INT64) if sums is None else sums.astype(INT64) * self._alpha
            d[...] = total if c is None else total + c.astype(INT64) * self._beta
            return
        if sums is not None and self._alpha != 1:
            sums *= self._alpha
        if c is not None:
            scaled = widened(c, self.arithmetic) if self._beta == 1 else widened(c, self.arithmetic) * self._beta
            sums = scaled if sums is None else np.add(sums, scaled, out=sums)
        store(d, 0 if sums is None else sums)

    def tile(self, a: Array, b: Array, c: Array | None, d: Array) -> None:
        if d.dtype == self.arithmetic and not self._is_integral and _is_by_columns(d):
            if c is not None and (c.ctypes.data, c.strides, c.dtype) != (d.ctypes.data, d.strides, d.dtype):
                d[...] = widened(c, self.arithmetic)
            self._accumulate(self._alpha, a, b, self._beta, d)
        else:
            sums = np.empty(d.shape, self.arithmetic, order="F")
            self._accumulate(1, a, b, 0, sums)
            self.finish(sums, c, d)

    def stack(self, a: Array, b: Array, c: Array | None, d: Array) -> None:
        a, b = widened(a, self.arithmetic), widened(b, self.arithmetic)
        self.finish(np.matmul(a.conj() if self._conjugates_a else a, b.conj() if self._conjugates_b else b), c, d)


def _tiles(m: int, n: int, count: int) -> list[tuple[slice, slice]]:
    """Each tile packs its own rows of A and columns of B, so the least is packed if they are square."""
    across = min(
        (each for each in range(count, 0, -1) if not count % each), key=lambda each: m * each + n * count // each
    )
    down = max(count // across, -(-m // (openblas.LARGEST_INDEX - _TILE_MULTIPLE)))
    across = max(across, -(-n // (openblas.LARGEST_INDEX - _TILE_MULTIPLE)))
    row_parts, column_parts = cores.slices(m, down, _TILE_MULTIPLE), cores.slices(n, across, _TILE_MULTIPLE)
    return [(rows, columns) for rows in row_parts for columns in column_parts]


def _apart_from(operand: Stack, result: Stack) -> Stack:
    """On a GPU, a small product reads all of its operands before it writes, and programs get away with that."""
    if isinstance(operand, list) or isinstance(result, list):
        return list(map(apart_from, operand, result))
    return apart_from(operand, result)


def compute(memory: Memory, product: Product) -> None:
    (m, n, k), count = product.sizes, product.count
    alpha, beta = memory.value(product.alpha), memory.value(product.beta)
    has_sums = bool(alpha and k)
    a = stack_of(memory, product.a, count, True, False) if has_sums else []
    b = stack_of(memory, product.b, count, True, False) if has_sums else []
    c = stack_of(memory, product.c, count, True, False) if beta and product.c is not product.d else None
    d = stack_of(memory, product.d, count, bool(beta) and c is None, True)
    c = d if beta and c is None else c
    if has_sums:
        multiply_stacks(product, alpha, a, b, beta, c, d)
        return
    multiplier = _Multiplier(product, type(alpha)(), beta)
    a, b = np.empty((m, 0), multiplier.arithmetic), np.empty((0, n), multiplier.arithmetic)
    for member in range(count):
        multiplier.tile(a, b, None if c is None else c[member], d[member])


def multiply_stacks(product: Product, alpha: Any, a: Stack, b: Stack, beta: Any, c: Stack | None, d: Stack) -> None:
    """With the sizes, the arithmetic and the conjugations of a product whose k is not zero."""
    (m, n, k), count = product.sizes, product.count
    multiplier = _Multiplier(product, alpha, beta)
    a, b = _apart_from(a, d), _apart_from(b, d)

    if count > 1 and m * n * k <= _LARGEST_STACKED and not any(isinstance(each, list) for each in (a, b, c, d)):
        parts = cores.slices(count, max(product.cost // _STACK, cores.worth_using(product.cost)))

        def compute_stack(number: int) -> None:
            part = parts[number]
            multiplier.stack(a[part], b[part], None if c is None else c[part], d[part])

        cores.share(len(parts), compute_stack, product.cost)
        return

    tiles = _tiles(m, n, -(-cores.worth_using(product.cost) // count))

    def compute_tile(number: int) -> None:
        member, tile = divmod(number, len(tiles))
        rows, columns = tiles[tile]
        addend = None if c is None else c[member][rows, columns]
        multiplier.tile(a[member][rows], b[member][:, columns], addend, d[member][rows, columns])

    cores.share(count * len(tiles), compute_tile, product.cost)
