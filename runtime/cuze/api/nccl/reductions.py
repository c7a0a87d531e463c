"""NCCL's element types, and how the ranks' values are combined."""

from __future__ import annotations

import numpy as np

from cuze.api.nccl.communicator import Communicator
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import nccl
from cuze.math import elements
from cuze.math.elements import Array, Element, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Data

_ELEMENTS: dict[int, tuple[str, Element]] = {
    nccl.ncclInt8: ("int8", elements.INT8),
    nccl.ncclUint8: ("uint8", elements.UINT8),
    nccl.ncclInt32: ("int32", elements.INT32),
    nccl.ncclUint32: ("uint32", np.dtype("u4")),
    nccl.ncclInt64: ("int64", elements.INT64),
    nccl.ncclUint64: ("uint64", np.dtype("u8")),
    nccl.ncclFloat16: ("float16", elements.FLOAT16),
    nccl.ncclFloat32: ("float32", elements.FLOAT32),
    nccl.ncclFloat64: ("float64", elements.FLOAT64),
    nccl.ncclBfloat16: ("bfloat16", elements.BFLOAT16),
    nccl.ncclFloat8e4m3: ("e4m3", elements.E4M3),
    nccl.ncclFloat8e5m2: ("e5m2", elements.E5M2),
}
# As in NVIDIA's kernels, a NaN loses against a number.
_OPERATORS: dict[int, tuple[str, np.ufunc]] = {
    nccl.ncclSum: ("sum", np.add),
    nccl.ncclProd: ("product", np.multiply),
    nccl.ncclMax: ("maximum", np.fmax),
    nccl.ncclMin: ("minimum", np.fmin),
    nccl.ncclAvg: ("average", np.add),
}


def element_of(type: int) -> Element:
    expect(type in _ELEMENTS)
    return _ELEMENTS[type][1]


def _for_arithmetic(values: Array) -> Array:
    """Integers keep their type, and wrap."""
    return values if values.dtype.kind in "iu" else widened(values)


class Reduction:
    def __init__(self, communicator: Communicator, operator: int, type: int) -> None:
        self.element, self._factor = element_of(type), None
        if operator in communicator.factors:
            self._factor, element = communicator.factors[operator]
            expect(element == self.element)
            operator = nccl.ncclSum
        expect(operator in _OPERATORS)
        name, self._function = _OPERATORS[operator]
        self._is_average = operator == nccl.ncclAvg
        self.description = f"{name} of {_ELEMENTS[type][0]}"

    def contribution(self, memory: Memory, values: Array) -> Array:
        if self._factor is None:
            return values
        scaled = np.empty_like(values)
        store(scaled, _for_arithmetic(values) * memory.value(self._factor))
        return scaled

    def combine(self, rows: Array, result: Array) -> None:
        """In the order of the ranks, with one rounding to a narrow type."""
        values = _for_arithmetic(rows)
        total = self._function.reduce(values, axis=0, dtype=values.dtype)
        if self._is_average and values.dtype.kind in "iu":
            total = (total - np.fmod(total, len(rows))) // len(rows)
        elif self._is_average:
            total /= len(rows)
        store(result, total)


def ncclRedOpCreatePreMulSum(
    result: Out[int], factor: Data, type: int, residence: int, communicator: Communicator
) -> None:
    expect(factor and residence in (nccl.ncclScalarDevice, nccl.ncclScalarHostImmediate))
    typed = factor.of(element_of(type))
    result.value = operator = max(communicator.factors, default=nccl.ncclAvg) + 1
    value = typed.scalar() if residence == nccl.ncclScalarDevice else typed.value_on_host()
    communicator.factors[operator] = (value, typed.element)


def ncclRedOpDestroy(operator: int, communicator: Communicator) -> None:
    expect(communicator.factors.pop(operator, None))
