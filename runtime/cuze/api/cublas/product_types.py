"""Which types of operands go with which compute type in a product, and the type of its scalars."""

from __future__ import annotations

from typing import NamedTuple

from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.elements import (
    BFLOAT16,
    BY_DATA_TYPE,
    COMPLEX64,
    COMPLEX128,
    COMPLEX_INT8,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT8,
    INT32,
    Element,
)


class Types(NamedTuple):
    factors: Element
    result: Element
    scalars: Element


_HALF = [Types(FLOAT16, FLOAT16, FLOAT16)]
_INTEGRAL = [Types(INT8, INT32, INT32)]
_DOUBLE = [Types(FLOAT64, FLOAT64, FLOAT64), Types(COMPLEX128, COMPLEX128, COMPLEX128)]
_SINGLE = [
    Types(FLOAT32, FLOAT32, FLOAT32),
    Types(FLOAT16, FLOAT16, FLOAT32),
    Types(FLOAT16, FLOAT32, FLOAT32),
    Types(BFLOAT16, BFLOAT16, FLOAT32),
    Types(BFLOAT16, FLOAT32, FLOAT32),
    Types(INT8, FLOAT32, FLOAT32),
    Types(COMPLEX64, COMPLEX64, COMPLEX64),
    Types(COMPLEX_INT8, COMPLEX64, COMPLEX64),
]
# A compute type that is called fast or emulated allows a loss of precision, and does not ask for one.
_BY_COMPUTE_TYPE = {
    cublas.CUBLAS_COMPUTE_16F: _HALF,
    cublas.CUBLAS_COMPUTE_16F_PEDANTIC: _HALF,
    cublas.CUBLAS_COMPUTE_32F: _SINGLE,
    cublas.CUBLAS_COMPUTE_32F_PEDANTIC: _SINGLE,
    cublas.CUBLAS_COMPUTE_32F_FAST_16F: _SINGLE,
    cublas.CUBLAS_COMPUTE_32F_FAST_16BF: _SINGLE,
    cublas.CUBLAS_COMPUTE_32F_FAST_TF32: _SINGLE,
    cublas.CUBLAS_COMPUTE_32F_EMULATED_16BFX9: _SINGLE,
    cublas.CUBLAS_COMPUTE_64F: _DOUBLE,
    cublas.CUBLAS_COMPUTE_64F_PEDANTIC: _DOUBLE,
    cublas.CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: _DOUBLE,
    cublas.CUBLAS_COMPUTE_32I: _INTEGRAL,
    cublas.CUBLAS_COMPUTE_32I_PEDANTIC: _INTEGRAL,
    # Before CUDA 11, the compute type was a cudaDataType.
    cublas.CUDA_R_16F: _HALF,
    cublas.CUDA_R_32F: _SINGLE,
    cublas.CUDA_C_32F: _SINGLE,
    cublas.CUDA_R_64F: _DOUBLE,
    cublas.CUDA_C_64F: _DOUBLE,
    cublas.CUDA_R_32I: _INTEGRAL,
}
_NUMBERS = {element: number for number, element in BY_DATA_TYPE.items()}
_ACCEPTED = {
    (compute_type, _NUMBERS[types.factors], _NUMBERS[types.result]): types
    for compute_type, choices in _BY_COMPUTE_TYPE.items()
    for types in choices
}


def types_for(a_type: int, b_type: int, c_type: int, compute_type: int) -> Types:
    key = (compute_type, a_type, c_type)
    expect(a_type == b_type and key in _ACCEPTED, cublas.CUBLAS_STATUS_NOT_SUPPORTED)
    return _ACCEPTED[key]


def types_with_scalars(a_type: int, b_type: int, c_type: int, scalars: Element) -> Types:
    """For a routine whose name says that it computes in single precision, real or complex."""
    types = types_for(a_type, b_type, c_type, cublas.CUBLAS_COMPUTE_32F)
    expect(types.scalars == scalars, cublas.CUBLAS_STATUS_NOT_SUPPORTED)
    return types
