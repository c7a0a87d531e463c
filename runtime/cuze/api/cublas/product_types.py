"""Which types of operands go with which compute type in a product, and the type of its scalars."""

from __future__ import annotations

from typing import NamedTuple

from cuze.binding.library import StatusError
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
_UNMIXED = [Types(FLOAT32, FLOAT32, FLOAT32), Types(FLOAT16, FLOAT16, FLOAT32), Types(BFLOAT16, BFLOAT16, FLOAT32)]
_SINGLE = [
    *_UNMIXED,
    Types(FLOAT16, FLOAT32, FLOAT32),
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
}
_OF_GROUPS = {
    cublas.CUBLAS_COMPUTE_32F: _UNMIXED,
    cublas.CUBLAS_COMPUTE_32F_PEDANTIC: _UNMIXED[:1],
    cublas.CUBLAS_COMPUTE_32F_FAST_TF32: _UNMIXED[:1],
    cublas.CUBLAS_COMPUTE_64F: _DOUBLE[:1],
}
# Before CUDA 11, the compute type was a cudaDataType.
_MIGRATED = {
    cublas.CUDA_R_16F: cublas.CUBLAS_COMPUTE_16F,
    cublas.CUDA_R_32F: cublas.CUBLAS_COMPUTE_32F,
    cublas.CUDA_C_32F: cublas.CUBLAS_COMPUTE_32F,
    cublas.CUDA_R_64F: cublas.CUBLAS_COMPUTE_64F,
    cublas.CUDA_C_64F: cublas.CUBLAS_COMPUTE_64F,
    cublas.CUDA_R_32I: cublas.CUBLAS_COMPUTE_32I,
}
#: Only cuBLASLt knows the later ones, such as those of fp8.
_DATA_TYPES = range(cublas.CUDA_C_16BF + 1)
_NUMBERS = {element: number for number, element in BY_DATA_TYPE.items()}


def _choose(choices: list[Types], a_type: int, b_type: int, c_type: int) -> Types:
    for types in choices:
        if a_type == b_type == _NUMBERS[types.factors] and c_type == _NUMBERS[types.result]:
            return types
    raise StatusError(cublas.CUBLAS_STATUS_NOT_SUPPORTED)


def types_for(a_type: int, b_type: int, c_type: int, compute_type: int) -> Types:
    expect(a_type != b_type or (a_type in _DATA_TYPES and c_type in _DATA_TYPES))
    choices = _BY_COMPUTE_TYPE.get(_MIGRATED.get(compute_type, compute_type), [])
    return _choose(choices, a_type, b_type, c_type)


def types_for_batch(a_type: int, b_type: int, c_type: int, compute_type: int) -> Types:
    """These routines look at the compute type first."""
    if compute_type < cublas.CUBLAS_COMPUTE_16F:
        expect(compute_type in _MIGRATED, cublas.CUBLAS_STATUS_NOT_SUPPORTED)
    else:
        expect(compute_type in _BY_COMPUTE_TYPE)
    return types_for(a_type, b_type, c_type, compute_type)


def types_for_groups(a_type: int, b_type: int, c_type: int, compute_type: int) -> Types:
    return _choose(_OF_GROUPS.get(_MIGRATED.get(compute_type, compute_type), []), a_type, b_type, c_type)


def types_with_scalars(a_type: int, b_type: int, c_type: int, scalars: Element) -> Types:
    """For a routine whose name says that it computes in single precision, real or complex."""
    return _choose([types for types in _SINGLE if types.scalars == scalars], a_type, b_type, c_type)
