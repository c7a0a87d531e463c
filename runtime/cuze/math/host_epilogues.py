"""Computes the products that BLAS does not know: the sums come from it, and NumPy finishes them in strips."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from cuze.math import cores, storage
from cuze.math.activations import TanhGelu
from cuze.math.batches import Stack, stack_of
from cuze.math.elements import FLOAT32, INT32, Array, Element, store, widened
from cuze.math.host_products import multiply_stacks
from cuze.math.memory import Memory
from cuze.math.products import GRADIENTS, Activation, Matrices, Product, Training

# So many elements are finished at a time, to stay in the cache.
_STRIP = 1 << 15
# As many operations of a product take about as long as finishing an element.
_COST_OF_AN_ELEMENT = 32


def _by_columns(count: int, m: int, n: int, element: Element) -> Array:
    return np.zeros((count, n, m), element).swapaxes(1, 2)


def _scaled(memory: Memory, values: Stack, factor: Matrices | None) -> Stack:
    if not factor:
        return values
    return [widened(each) * own for each, own in zip(values, storage.read(memory, factor, len(values)))]


def _store_sums(memory: Memory, place: Matrices | None, terms: Iterable[Array], count: int) -> None:
    """Those of each member's rows."""
    if place:
        with storage.written(memory, place, count) as columns:
            for column, rows in zip(columns, terms):
                store(column, widened(rows).sum(axis=1, keepdims=True))


class _Finisher:
    """Has all that an epilogue reads, and gathers what it gives beside D."""

    def __init__(self, memory: Memory, product: Product, alpha: Any, beta: Any) -> None:
        self._memory, self._count, epilogue = memory, product.count, product.epilogue
        self._alpha, self._beta, self._activation = alpha, beta, epilogue.activation
        self._training = training = epilogue.training or Training()
        self._element = FLOAT32 if product.arithmetic == INT32 and isinstance(alpha, float) else product.arithmetic
        self._c = self._read(product.c) if beta else None
        self._sum_factors = [self._read(each) for each in epilogue.sum_factors]
        self._c_factors = [self._read(each) for each in epilogue.c_factors if beta]
        self._bias, self._d_factor = self._read(epilogue.bias), self._read(epilogue.d_factor)
        self._aux_factor = self._read(training.aux_factor)
        self._aux: Stack = None
        if training.aux:
            is_read = self._activation in GRADIENTS
            self._aux = stack_of(memory, training.aux, self._count, is_read, not is_read)
        self._aux_peaks: list[Any] = []
        self._d_peaks: list[Any] = []

    def _read(self, matrices: Matrices | None) -> Stack:
        return storage.read(self._memory, matrices, self._count) if matrices else None

    def _part(self, stack: Stack, member: int, columns: slice) -> Array:
        """What a stride of zero repeats is converted only once."""
        strip = stack[member][:, columns]
        distinct = tuple(slice(None if stride else 1) for stride in strip.strides)
        return widened(strip[distinct], self._element)

    def _combine(self, sums: Array, member: int, columns: slice) -> Array:
        values = widened(sums, self._element)
        if self._alpha != 1:
            values *= self._alpha
        for factor in self._sum_factors:
            values *= self._part(factor, member, columns)
        if self._c is not None:
            weight = math.prod((self._part(each, member, columns) for each in self._c_factors), start=self._beta)
            values += self._part(self._c, member, columns) * weight
        if self._bias is not None:
            values += self._part(self._bias, member, columns)
        return values

    def _keep(self, values: Array, member: int, columns: slice) -> None:
        aux = self._aux[member][:, columns]
        if self._activation == Activation.RELU:
            aux[...] = np.packbits(values >= 0, axis=0, bitorder="little")
            return
        if self._training.aux_largest:
            self._aux_peaks.append(np.abs(values).max())
        store(aux, values if self._aux_factor is None else values * self._part(self._aux_factor, member, columns))

    def _activate(self, values: Array, member: int, columns: slice) -> None:
        if self._aux is not None and self._activation not in GRADIENTS:
            self._keep(values, member, columns)
        if self._activation == Activation.RELU:
            np.maximum(values, 0, out=values)
        elif self._activation == Activation.GELU:
            values[...] = TanhGelu().forward(values)
        elif self._activation == Activation.RELU_GRADIENT:
            mask = np.unpackbits(self._aux[member][:, columns], axis=0, count=len(values), bitorder="little")
            values[mask == 0] = 0
        elif self._activation == Activation.GELU_GRADIENT:
            values[...] = TanhGelu().backward(self._part(self._aux, member, columns), None, values)

    def finish_strip(self, sums: Array, d: Stack, member: int, columns: slice) -> None:
        """Sums in floating point are replaced by the activation's results."""
        values = self._combine(sums[member][:, columns], member, columns)
        self._activate(values, member, columns)
        if self._training.d_largest:
            self._d_peaks.append(np.abs(values).max())
        if self._d_factor is not None:
            values = values * self._part(self._d_factor, member, columns)
        store(d[member][:, columns], values)

    def store_peaks(self) -> None:
        for place, peaks in (self._training.aux_largest, self._aux_peaks), (self._training.d_largest, self._d_peaks):
            if place:
                store(self._memory.write(place), np.max(peaks, initial=0))


def _sums_of(memory: Memory, product: Product, is_needed: bool) -> Array:
    """A times B. It also stores the sums that are asked for of those two."""
    (m, n, k), count, epilogue = product.sizes, product.count, product.epilogue
    training, sums = epilogue.training or Training(), _by_columns(count, m, n, product.arithmetic)
    a = storage.read(memory, product.a, count) if is_needed or training.a_sums else []
    b = storage.read(memory, product.b, count) if is_needed or training.b_sums else []
    _store_sums(memory, training.a_sums, a, count)
    _store_sums(memory, training.b_sums, (each.T for each in b), count)
    if is_needed and k:
        a, b = _scaled(memory, a, epilogue.a_factor), _scaled(memory, b, epilogue.b_factor)
        multiply_stacks(product, 1, a, b, 0, None, sums)
    return sums


def compute(memory: Memory, product: Product) -> None:
    (m, n, _), count = product.sizes, product.count
    alpha, beta = memory.value(product.alpha), memory.value(product.beta)
    sums = _sums_of(memory, product, bool(alpha))
    finisher = _Finisher(memory, product, alpha, beta)
    strips = cores.slices(n, -(-m * n // _STRIP))
    with storage.written(memory, product.d, count) as d:

        def finish_strip(number: int) -> None:
            member, strip = divmod(number, len(strips))
            finisher.finish_strip(sums, d, member, strips[strip])

        cores.share(count * len(strips), finish_strip, sums.size * _COST_OF_AN_ELEMENT)
    if training := product.epilogue.training:
        finisher.store_peaks()
        _store_sums(memory, training.d_sums, sums, count)
