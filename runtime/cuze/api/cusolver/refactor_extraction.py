"""Gives the factors of a refactorisation to the host, in arrays that the program frees."""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.refactor_handle import Handle
from cuze.binding.arguments import Out, Pointer
from cuze.generated import cusolver
from cuze.generated._native import ffi, lib
from cuze.math.elements import FLOAT64, INT32, Array, Element
from cuze.math.operands import Data
from cuze.math.sparse.matrices import Sparse
from cuze.math.sparse.refactoring import split

# That of the program, which need not be the C library's, and is not Python's.
_malloc = ffi.cast("uintptr_t (*)(size_t)", lib.cuze_host_symbol(0, b"malloc"))
_UNIT_UPPER = (cusolver.CUSOLVERRF_UNIT_DIAGONAL_STORED_U, cusolver.CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U)
_STORED = (cusolver.CUSOLVERRF_UNIT_DIAGONAL_STORED_L, cusolver.CUSOLVERRF_UNIT_DIAGONAL_STORED_U)


def _allocated(values: Array, element: Element) -> Pointer:
    address = int(_malloc(max(len(values), 1) * element.itemsize))
    if not address:
        raise MemoryError
    Data(address, element).vector(len(values)).view()[...] = values
    return ffi.cast("void *", address)


def _give(handle: Handle, matrix: Sparse, nnz: Out[int], offsets: Pointer, indices: Pointer, values: Pointer) -> None:
    compressed = (matrix.tocsc() if handle.is_by_columns else matrix.tocsr()).sorted_indices()
    nnz.value = compressed.nnz
    offsets[0] = _allocated(compressed.indptr, INT32)
    indices[0] = _allocated(compressed.indices, INT32)
    values[0] = _allocated(compressed.data, FLOAT64)


def _bundled(handle: Handle) -> Sparse:
    systems = handle.setup.systems
    return handle.wait_for(lambda memory: systems.get().bundled())


def cusolverRfExtractBundledFactors(
    handle: Handle, nnz: Out[int], offsets: Pointer, indices: Pointer, values: Pointer
) -> None:
    _give(handle, _bundled(handle), nnz, offsets, indices, values)


def cusolverRfExtractSplitFactors(
    handle: Handle,
    lower_nnz: Out[int],
    lower_offsets: Pointer,
    lower_indices: Pointer,
    lower_values: Pointer,
    upper_nnz: Out[int],
    upper_offsets: Pointer,
    upper_indices: Pointer,
    upper_values: Pointer,
) -> None:
    with np.errstate(all="ignore"):
        lower, upper = split(_bundled(handle), handle.unit_diagonal in _UNIT_UPPER, handle.unit_diagonal in _STORED)
    _give(handle, lower, lower_nnz, lower_offsets, lower_indices, lower_values)
    _give(handle, upper, upper_nnz, upper_offsets, upper_indices, upper_values)
