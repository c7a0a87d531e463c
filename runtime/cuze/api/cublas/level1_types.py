"""The `Ex` forms of the operations on vectors, which are told the types of their operands."""

from __future__ import annotations

from cuze.api.cublas import level1
from cuze.api.cublas.handle import Handle
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.elements import BY_DATA_TYPE
from cuze.math.operands import Data

_H, _B, _S, _D = cublas.CUDA_R_16F, cublas.CUDA_R_16BF, cublas.CUDA_R_32F, cublas.CUDA_R_64F
_C, _Z = cublas.CUDA_C_32F, cublas.CUDA_C_64F

# By the type of the vectors, the pairs of a type for the scalars or the result and a type for the execution.
_Choices = dict[int, list[tuple[int, int]]]
_REAL: _Choices = {_H: [(_H, _S)], _B: [(_B, _S)], _S: [(_S, _S)], _D: [(_D, _D)]}
_DOT = _REAL | {_C: [(_C, _C)], _Z: [(_Z, _Z)]}
_SCALING = _DOT | {_H: [(_S, _S)], _B: [(_S, _S)]}
_NRM2 = _REAL | {_C: [(_S, _S)], _Z: [(_D, _D)]}
_ASUM = _SCALING | {_C: [(_S, _C)], _Z: [(_D, _Z)]}
_ROT = _REAL | {_C: [(_S, _C), (_C, _C)], _Z: [(_D, _Z), (_Z, _Z)]}


def _expect_vectors(type: int, *others: int) -> None:
    expect(type in _DOT and all(each == type for each in others), cublas.CUBLAS_STATUS_NOT_SUPPORTED)


def _expect_types(choices: _Choices, vectors: tuple[int, ...], scalars: int, execution: int) -> None:
    _expect_vectors(*vectors)
    expect((scalars, execution) in choices.get(vectors[0], ()), cublas.CUBLAS_STATUS_NOT_SUPPORTED)


def _expect_known(*types: int) -> None:
    """Only some routines tell a type that cuBLAS does not know from one that they do not take."""
    expect(all(0 <= each <= cublas.CUDA_C_16BF for each in types))


def _as(type: int, data: Data) -> Data:
    return data.of(BY_DATA_TYPE[type])


def cublasCopyEx(handle: Handle, n: int, x: Data, xType: int, incx: int, y: Data, yType: int, incy: int) -> None:
    _expect_vectors(xType, yType)
    level1.cublasTcopy(handle, n, _as(xType, x), incx, _as(yType, y), incy)


def cublasSwapEx(handle: Handle, n: int, x: Data, xType: int, incx: int, y: Data, yType: int, incy: int) -> None:
    _expect_vectors(xType, yType)
    level1.cublasTswap(handle, n, _as(xType, x), incx, _as(yType, y), incy)


def cublasScalEx(
    handle: Handle, n: int, alpha: Data, alphaType: int, x: Data, xType: int, incx: int, execution: int
) -> None:
    _expect_known(alphaType, xType, execution)
    _expect_types(_SCALING, (xType,), alphaType, execution)
    level1.cublasTscal(handle, n, _as(alphaType, alpha), _as(xType, x), incx)


def cublasAxpyEx(
    handle: Handle,
    n: int,
    alpha: Data,
    alphaType: int,
    x: Data,
    xType: int,
    incx: int,
    y: Data,
    yType: int,
    incy: int,
    execution: int,
) -> None:
    _expect_known(alphaType, xType, yType, execution)
    _expect_types(_SCALING, (xType, yType), alphaType, execution)
    level1.cublasTaxpy(handle, n, _as(alphaType, alpha), _as(xType, x), incx, _as(yType, y), incy)


def cublasDotEx(
    handle: Handle,
    n: int,
    x: Data,
    xType: int,
    incx: int,
    y: Data,
    yType: int,
    incy: int,
    result: Data,
    resultType: int,
    execution: int,
    *,
    name: str,
) -> None:
    """It serves cublasDotcEx too."""
    _expect_known(xType, yType, resultType, execution)
    _expect_types(_DOT, (xType, yType), resultType, execution)
    dot = level1.cublasTdotc if "Dotc" in name else level1.cublasTdot
    dot(handle, n, _as(xType, x), incx, _as(yType, y), incy, _as(resultType, result))


def cublasNrm2Ex(
    handle: Handle, n: int, x: Data, xType: int, incx: int, result: Data, resultType: int, execution: int
) -> None:
    _expect_known(xType, resultType, execution)
    _expect_types(_NRM2, (xType,), resultType, execution)
    level1.cublasTnrm2(handle, n, _as(xType, x), incx, _as(resultType, result))


def cublasAsumEx(
    handle: Handle, n: int, x: Data, xType: int, incx: int, result: Data, resultType: int, execution: int
) -> None:
    _expect_types(_ASUM, (xType,), resultType, execution)
    level1.cublasTasum(handle, n, _as(xType, x), incx, _as(resultType, result))


def cublasIamaxEx(handle: Handle, n: int, x: Data, xType: int, incx: int, result: Data) -> None:
    _expect_vectors(xType)
    level1.cublasITamax(handle, n, _as(xType, x), incx, result)


def cublasIaminEx(handle: Handle, n: int, x: Data, xType: int, incx: int, result: Data) -> None:
    _expect_vectors(xType)
    level1.cublasITamin(handle, n, _as(xType, x), incx, result)


def cublasRotEx(
    handle: Handle,
    n: int,
    x: Data,
    xType: int,
    incx: int,
    y: Data,
    yType: int,
    incy: int,
    c: Data,
    s: Data,
    csType: int,
    execution: int,
) -> None:
    _expect_types(_ROT, (xType, yType), csType, execution)
    level1.cublasTrot(handle, n, _as(xType, x), incx, _as(yType, y), incy, _as(csType, c), _as(csType, s))


def cublasRotmEx(
    handle: Handle,
    n: int,
    x: Data,
    xType: int,
    incx: int,
    y: Data,
    yType: int,
    incy: int,
    param: Data,
    paramType: int,
    execution: int,
) -> None:
    _expect_types(_REAL, (xType, yType), paramType, execution)
    level1.cublasTrotm(handle, n, _as(xType, x), incx, _as(yType, y), incy, _as(paramType, param))


def cublasRotgEx(handle: Handle, a: Data, b: Data, abType: int, c: Data, s: Data, csType: int, execution: int) -> None:
    _expect_types(_REAL, (abType,), csType, execution)
    level1.cublasTrotg(handle, *[_as(abType, each) for each in (a, b, c, s)])


def cublasRotmgEx(
    handle: Handle,
    d1: Data,
    d1Type: int,
    d2: Data,
    d2Type: int,
    x1: Data,
    x1Type: int,
    y1: Data,
    y1Type: int,
    param: Data,
    paramType: int,
    execution: int,
) -> None:
    _expect_types(_REAL, (d1Type, d2Type, x1Type, y1Type), paramType, execution)
    level1.cublasTrotmg(handle, *[_as(paramType, each) for each in (d1, d2, x1, y1, param)])
