"""BLAS and LAPACK, as SciPy offers them to compiled code. They work in place, and give up the GIL."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL
from functools import cache
from typing import Any

import numpy as np

from cuze.generated._native import ffi, lib
from cuze.math import cores
from cuze.math.elements import LETTERS, Array, Element
from cuze.math.scipy_extensions import extension

#: The largest size, increment or leading dimension that these routines take.
LARGEST_INDEX = (1 << 31) - 1
# From this many operations on, a routine that cannot be cut into parts gets OpenBLAS's own threads.
_LEAST_THREADED = 1 << 26


_blas, _lapack = extension("linalg.cython_blas"), extension("linalg.cython_lapack")
_capsules = _blas.__pyx_capi__ | _lapack.__pyx_capi__
_library = CDLL(_blas.__file__)
_set_threads = getattr(_library, "scipy_openblas_set_num_threads", None)
_threaded = threading.RLock()

# By how SciPy's name for a type ends.
_C_TYPES = {
    "char": "char",
    "int": "int",
    "_s": "float",
    "_d": "double",
    "float_complex": "float _Complex",
    "double_complex": "double _Complex",
}
_ELEMENT_OF = {
    "char": "S1",
    "int": "i4",
    "float": "f4",
    "double": "f8",
    "float _Complex": "c8",
    "double _Complex": "c16",
}
# libffi returns no complex numbers, but structures of their parts travel in the same registers.
_RESULTS = {"float _Complex": "cuze_complex64", "double _Complex": "cuze_complex128"}


def _c_type(declaration: str) -> str:
    """A callback, which we never pass, has none."""
    name = declaration.strip(" *")
    return next((c_type for ending, c_type in _C_TYPES.items() if name.endswith(ending)), "void")


def _passer(c_type: str) -> Callable[[Any], Any]:
    """Fortran takes everything by address."""
    pointer, element = ffi.typeof(f"{c_type} *"), np.dtype(_ELEMENT_OF.get(c_type, "V"))

    def pass_by_address(argument: Any) -> Any:
        if isinstance(argument, np.ndarray):
            if argument.dtype != element:
                raise TypeError(f"an array of {argument.dtype} was given for {c_type}")
            return ffi.cast(pointer, argument.ctypes.data)
        if argument is None:
            return ffi.NULL
        return argument.encode() if isinstance(argument, str) else ffi.new(pointer, argument)

    return pass_by_address


def address_of(name: str) -> int:
    return int(lib.cuze_capsule_pointer(id(_capsules[name])))


@cache
def named(name: str) -> Callable[..., Any]:
    """A routine with its Fortran arguments: letters, numbers, None, and arrays, which also take its results."""
    result, _, parameters = ffi.string(lib.cuze_capsule_name(id(_capsules[name]))).decode().partition("(")
    result_type, types = _c_type(result), [_c_type(each) for each in parameters.rstrip(")").split(",")]
    signature = f"{_RESULTS.get(result_type, result_type)} (*)({', '.join(['void *'] * len(types))})"
    function, passers = ffi.cast(signature, address_of(name)), [_passer(each) for each in types]

    def call(*arguments: Any) -> Any:
        value = function(*[give(argument) for give, argument in zip(passers, arguments, strict=True)])
        return complex(value.real, value.imag) if result_type in _RESULTS else value

    return call


def routine(family: str, element: Element) -> Callable[..., Any]:
    """`routine("gemv", FLOAT32)` is `sgemv`."""
    return named(LETTERS[element] + family)


def matrix(array: Array) -> tuple[Array, int]:
    """The two arguments for a matrix that is stored by columns."""
    rows, columns = array.shape
    if rows > 1 and array.size and array.strides[0] != array.itemsize:
        raise TypeError("a matrix for BLAS must be stored by columns")
    return array, max(array.strides[1] // array.itemsize if columns > 1 else 1, rows, 1)


def vector(array: Array) -> tuple[Array, int]:
    """The two arguments for a vector."""
    increment = array.strides[0] // array.itemsize if len(array) > 1 else 1
    return (array[::-1] if increment < 0 else array), increment


@contextmanager
def threaded(cost: int) -> Iterator[None]:
    """Around a routine of this many operations that cannot be cut into parts for `cores.share`."""
    if cost < _LEAST_THREADED or cores.COUNT == 1 or not _set_threads:
        yield
        return
    with _threaded, cores.borrowed():
        _set_threads(cores.COUNT)
        try:
            yield
        finally:
            _set_threads(1)
