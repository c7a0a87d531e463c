"""Checks the arguments that describe a sparse matrix. Its descriptor is an object of NVIDIA's cuSPARSE."""

from __future__ import annotations

from functools import cache
from typing import Any

from cuze.binding.maths import expect
from cuze.driver.threads import unlocked
from cuze.generated import cusolver
from cuze.generated._native import ffi, lib
from cuze.math.errors import NotSupported
from cuze.math.operands import Data
from cuze.math.sparse.matrices import Layout

# CUDA 12 and 13 have the same.
_CUSPARSE = b"libcusparse.so.12"
_GENERAL = 0


@cache
def _getter(name: bytes) -> Any:
    """A program that has a descriptor has loaded cuSPARSE. Without that library, the program itself is searched."""
    address = lib.cuze_host_symbol(lib.cuze_host_open(_CUSPARSE), name)
    if not address:
        raise NotSupported(f"a matrix descriptor in a program that cannot load {_CUSPARSE.decode()}")
    return ffi.cast("int (*)(uintptr_t)", address)


def _property(name: bytes, descriptor: int) -> int:
    """The dynamic linker's lock may be held by a thread that waits for the driver's."""
    return int(unlocked(_getter, name)(descriptor))


def is_general(descriptor: int) -> bool:
    return descriptor != 0 and _property(b"cusparseGetMatType", descriptor) == _GENERAL


def base_of(descriptor: int) -> int:
    expect(is_general(descriptor), cusolver.CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED)
    return _property(b"cusparseGetMatIndexBase", descriptor)


def layout_of(m: int, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data) -> Layout:
    base = base_of(descriptor)
    expect(min(m, n, nnz) > 0 and offsets and columns)
    return Layout((m, n), nnz, offsets, columns, base)
