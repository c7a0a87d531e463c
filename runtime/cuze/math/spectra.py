"""Eigenvalues and singular values, of stacks of matrices whose first index is the member. The input is only read.

LAPACK may print or never return if it meets an infinity or a NaN. It sees zeros in place of such a member, and all
results for that member are NaN.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from cuze.math.elements import Array, Element, real_part_of
from cuze.math.lapack import INTEGER_WORK, REAL_WORK, WORK, Each, Workspace, call, call_for_each
from cuze.math.openblas import LARGEST_INDEX, matrix

# The QR iteration gives singular vectors the signs that NVIDIA's have. Beyond this, divide and conquer is far faster.
_LARGEST_BY_QR_ITERATION = 64


class Spectrum(NamedTuple):
    """For each member. The vectors are columns, and there are none unless they were asked for."""

    values: Array
    left: Array
    right: Array
    infos: Array
    is_finite: Array

    def first(self, count: int) -> Spectrum:
        return self._replace(values=self.values[:, :count], left=self.left[..., :count], right=self.right[..., :count])


def _stack_of_zeros(count: int, rows: int, columns: int, element: Element) -> Array:
    """Each member is stored by columns, without padding."""
    return np.zeros((count, columns, rows), element).swapaxes(1, 2)


def _copy_of(stack: Array) -> Array:
    return stack.swapaxes(1, 2).copy().swapaxes(1, 2)


def adjoint(stack: Array) -> Array:
    return stack.swapaxes(-1, -2).conj()


def _clear_unless_finite(stack: Array) -> Array:
    is_finite = np.asarray(np.isfinite(stack).all(axis=(1, 2)))
    stack[~is_finite] = 0
    return is_finite


def _marked(spectrum: Spectrum) -> Spectrum:
    if not spectrum.is_finite.all():
        for result in (spectrum.values, spectrum.left, spectrum.right):
            result[~spectrum.is_finite] = complex(np.nan, np.nan) if result.dtype.kind == "c" else np.nan
    return spectrum


def _check_workspace(length: int) -> None:
    """LAPACK computes these lengths in 32 bits."""
    if length > LARGEST_INDEX:
        raise MemoryError


def lower_triangles(stack: Array, uplo: str) -> Array:
    """A copy of Hermitian matrices that are given by one triangle, with zeros above the diagonal."""
    lower = _copy_of(np.tril(stack if uplo == "L" else adjoint(stack)))
    diagonal = np.arange(stack.shape[1])
    lower[:, diagonal, diagonal] = lower[:, diagonal, diagonal].real
    return lower


def of_hermitian(stack: Array, uplo: str, wants_vectors: bool) -> Spectrum:
    """The values ascend. The vectors are `right`, and their first elements are real."""
    (count, n, _), element = stack.shape, stack.dtype
    _check_workspace(2 * n * (n + 4) * wants_vectors)
    a, values = lower_triangles(stack, uplo), np.empty((count, n), real_part_of(element))
    is_finite = _clear_unless_finite(a) if n > 1 else np.ones(count, bool)
    arguments = "V" if wants_vectors else "N", "L", n, Each(a), n, Each(values), WORK, REAL_WORK, INTEGER_WORK
    infos = call_for_each("syevd", element, count, *arguments, cost=8 * n**3)
    return _marked(Spectrum(values, a[..., :0], a if wants_vectors else a[..., :0], infos, is_finite))


def _of_square(a: Array, wants_vectors: bool) -> tuple[Array, Array, Array, Array]:
    (count, n, _), element = a.shape, a.dtype
    values, job = np.empty((count, n), real_part_of(element)), "A" if wants_vectors else "N"
    u, vt = (_stack_of_zeros(count, n, n if wants_vectors else 1, element) for _ in range(2))
    operands = n, n, Each(a), n, Each(values), Each(u), n, Each(vt), n, WORK
    if wants_vectors and n > _LARGEST_BY_QR_ITERATION:
        real_work = n * (5 * n + 7)
        _check_workspace(real_work)
        spaces = Workspace("rwork", real_work), Workspace("iwork", 8 * n)
        infos = call_for_each("gesdd", element, count, job, *operands, *spaces, cost=16 * n**3)
    else:
        infos = call_for_each("gesvd", element, count, job, job, *operands, Workspace("rwork", 5 * n), cost=16 * n**3)
    return (values, u, adjoint(vt), infos) if wants_vectors else (values, u[..., :0], vt[..., :0], infos)


def singular(stack: Array, wants_vectors: bool, is_full: bool = False) -> Spectrum:
    """The values descend. With `is_full`, the vectors of both sides are whole bases.

    As in NVIDIA's, a tall matrix is first reduced to the R of its QR factorisation, which decides the vectors' signs.
    """
    (count, m, n), element = stack.shape, stack.dtype
    if m < n:
        transposed = singular(adjoint(stack), wants_vectors, is_full)
        return transposed._replace(left=transposed.right, right=transposed.left)
    a = _copy_of(stack)
    is_finite = _clear_unless_finite(a)
    if m == n:
        return _marked(Spectrum(*_of_square(a, wants_vectors), is_finite))
    tau = np.empty((count, n), element)
    call_for_each("geqrf", element, count, m, n, Each(a), m, Each(tau), WORK, cost=2 * m * n * n)
    values, left_of_r, right, infos = _of_square(_copy_of(np.triu(a[:, :n])), wants_vectors)
    columns = 0 if not wants_vectors else m if is_full else n
    left = _stack_of_zeros(count, m, columns, element)
    if wants_vectors:
        left[:, :n, :n] = left_of_r
        left[:, range(n, columns), range(n, columns)] = 1
        arguments = "L", "N", m, columns, n, Each(a), m, Each(tau), Each(left), m, WORK
        call_for_each("ormqr", element, count, *arguments, cost=4 * m * n * columns)
    return _marked(Spectrum(values, left, right, infos, is_finite))


def _basis_of(columns: Array) -> Array:
    (m, n), basis = columns.shape, np.asfortranarray(columns)
    tau = np.empty(n, basis.dtype)
    call("geqrf", basis.dtype, m, n, *matrix(basis), tau, WORK, cost=m * n * n)
    call("orgqr", basis.dtype, m, n, n, *matrix(basis), tau, WORK, cost=m * n * n)
    return basis


def leading_singular(a: Array, samples: int, iterations: int) -> Spectrum:
    """Of one matrix, by the randomised subspace iteration of Halko, Martinsson and Tropp. Every run is the same."""
    basis = _basis_of(a @ default_rng(0).standard_normal((a.shape[1], samples)).astype(a.dtype))
    for _ in range(iterations):
        basis = _basis_of(a @ _basis_of(adjoint(adjoint(basis) @ a)))
    projected = singular((adjoint(basis) @ a)[None], wants_vectors=True)
    return projected._replace(left=basis @ projected.left)


def as_from_rotations(spectrum: Spectrum, is_sorted: bool) -> Spectrum:
    """Jacobi's method moves the identity as little as it can, so a right vector's largest element tends to be positive.

    Unless they are sorted, the vectors come in the order of the rows that hold those elements.
    """
    values, left, right = spectrum[:3]
    if not right.size:
        return spectrum
    rows = np.abs(right).argmax(axis=1, keepdims=True)
    largest = np.take_along_axis(right, rows, axis=1)
    phases, count = np.abs(largest) / largest, values.shape[1]
    order = np.argsort(rows[..., :count], kind="stable")
    for vectors in (left, right) if left.size else (right,):
        vectors[..., :count] *= phases[..., :count]
        if not is_sorted:
            vectors[..., :count] = np.take_along_axis(vectors, order, axis=2)
    return spectrum if is_sorted else spectrum._replace(values=np.take_along_axis(values, order[:, 0], axis=1))


def of_general(a: Array, wants_vectors: bool) -> tuple[Array, Array, int]:
    """Of one finite matrix: the complex eigenvalues, the right eigenvectors as geev packs them, and `info`."""
    n, element, work = len(a), a.dtype, np.array(a, order="F")
    parts = np.zeros((1 if element.kind == "c" else 2, n), element)
    vectors = np.empty((n, n if wants_vectors else 1), element, order="F")
    operands = n, *matrix(work), *parts, None, 1, *matrix(vectors), WORK, Workspace("rwork", 2 * n)
    info = call("geev", element, "N", "V" if wants_vectors else "N", *operands, cost=25 * n**3)
    return parts[0] if element.kind == "c" else parts[0] + 1j * parts[1], vectors, info
