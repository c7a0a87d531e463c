"""Which types go together in a product."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from cuze.api.cublaslt.operands import NOT_SUPPORTED, element_of
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.elements import (
    BFLOAT16,
    BY_DATA_TYPE,
    COMPLEX64,
    COMPLEX128,
    COMPLEX_BFLOAT16,
    COMPLEX_FLOAT16,
    COMPLEX_INT8,
    E4M3,
    E5M2,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT8,
    INT32,
    Element,
    arithmetic_for,
)
from cuze.math.errors import NotSupported

FP8 = (E4M3, E5M2)
PLANAR = (COMPLEX_FLOAT16, COMPLEX_BFLOAT16)


class Types(NamedTuple):
    scalars: Element
    a: Element
    b: Element
    c: Element
    d: Element

    @property
    def is_fp8(self) -> bool:
        return self.a in FP8

    @property
    def arithmetic(self) -> Element:
        """Half precision is summed in single."""
        return INT32 if self.d.kind == "i" else arithmetic_for(self.scalars)


def _alike(scalars: Element, factors: Element, result: Element) -> Types:
    return Types(scalars, factors, factors, result, result)


_HALF = [_alike(FLOAT16, FLOAT16, FLOAT16)]
_INTEGRAL = [_alike(INT32, INT8, INT32), _alike(FLOAT32, INT8, INT8)]
_DOUBLE = [_alike(each, each, each) for each in (FLOAT64, COMPLEX128)]
_SINGLE = [
    *(_alike(FLOAT32, each, FLOAT32) for each in (FLOAT32, FLOAT16, BFLOAT16, INT8)),
    *(_alike(FLOAT32, each, each) for each in (FLOAT16, BFLOAT16)),
    *(_alike(COMPLEX64, each, COMPLEX64) for each in (COMPLEX64, COMPLEX_INT8, *PLANAR)),
    *(_alike(COMPLEX64, each, each) for each in PLANAR),
]
_FP8_FACTORS = [(E4M3, E4M3), (E4M3, E5M2), (E5M2, E4M3)]
_EIGHT_BIT = [
    *(Types(FLOAT32, a, b, c, c) for a, b in _FP8_FACTORS for c in (FLOAT32, FLOAT16, BFLOAT16)),
    *(Types(FLOAT32, a, b, c, d) for a, b in _FP8_FACTORS for c in (FLOAT16, BFLOAT16) for d in FP8 if d in (a, b)),
]
# A compute type that is called fast or emulated allows a loss of precision, and does not ask for one.
_BY_COMPUTE_TYPE = {
    lt.CUBLAS_COMPUTE_16F: _HALF,
    lt.CUBLAS_COMPUTE_16F_PEDANTIC: _HALF,
    lt.CUBLAS_COMPUTE_32F: _SINGLE + _EIGHT_BIT,
    lt.CUBLAS_COMPUTE_32F_PEDANTIC: _SINGLE,
    lt.CUBLAS_COMPUTE_32F_FAST_16F: _SINGLE + _EIGHT_BIT,
    lt.CUBLAS_COMPUTE_32F_FAST_16BF: _SINGLE + _EIGHT_BIT,
    lt.CUBLAS_COMPUTE_32F_FAST_TF32: _SINGLE + _EIGHT_BIT,
    lt.CUBLAS_COMPUTE_32F_EMULATED_16BFX9: _SINGLE + _EIGHT_BIT,
    lt.CUBLAS_COMPUTE_64F: _DOUBLE,
    lt.CUBLAS_COMPUTE_64F_PEDANTIC: _DOUBLE,
    lt.CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: _DOUBLE,
    lt.CUBLAS_COMPUTE_32I: _INTEGRAL,
    lt.CUBLAS_COMPUTE_32I_PEDANTIC: _INTEGRAL,
}
#: By the numbers that algorithms know them by. One that was never initialised has the number 0.
NUMBERED = dict(enumerate(_HALF + _INTEGRAL + _DOUBLE + _SINGLE + _EIGHT_BIT, 1))
NUMBERS = {types: number for number, types in NUMBERED.items()}


@cache
def types_for(compute_type: int, scale_type: int, a: int, b: int, c: int, d: int) -> Types:
    """The compute type, A and D choose the kind of product, and for fp8 B and C do too. The rest must suit it."""
    if {a, b, d} & {lt.CUDA_R_4F_E2M1, lt.CUDA_R_6F_E2M3, lt.CUDA_R_6F_E3M2}:
        raise NotSupported("a type of fewer than eight bits")
    deciding, b_and_c = (element_of(a), element_of(d)), (BY_DATA_TYPE.get(b), BY_DATA_TYPE.get(c))
    choices = [each for each in _BY_COMPUTE_TYPE.get(compute_type, ()) if (each.a, each.d) == deciding]
    expect(choices, NOT_SUPPORTED)
    expect(b in BY_DATA_TYPE and c in BY_DATA_TYPE and scale_type in BY_DATA_TYPE)
    suiting = [each for each in choices if (each.b, each.c) == b_and_c]
    expect(suiting, NOT_SUPPORTED if choices[0].is_fp8 else lt.CUBLAS_STATUS_INVALID_VALUE)
    expect(suiting[0].scalars == BY_DATA_TYPE[scale_type])
    return suiting[0]
