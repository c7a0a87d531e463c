"""Eigenvalues and eigenvectors: of Hermitian matrices, of definite pairs of those, and of general matrices."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import WORKSPACE, Call, Matrix, check, check_sizes, letter, refused_as
from cuze.api.cusolver.dense_objects import Jacobi
from cuze.api.cusolver.dense_triangles import factorise
from cuze.binding.arguments import Out
from cuze.generated import cusolver
from cuze.math import lapack, openblas, spectra
from cuze.math.elements import COMPLEX64, Array
from cuze.math.memory import Memory
from cuze.math.openblas import matrix
from cuze.math.operands import Data, Tensor
from cuze.math.spectra import Spectrum

#: Picks some of the ascending eigenvalues.
Choice = Callable[[Array], slice]

_ALL, _BY_INDEX = cusolver.CUSOLVER_EIG_RANGE_ALL, cusolver.CUSOLVER_EIG_RANGE_I
_INTERNAL_ERROR = cusolver.CUSOLVER_STATUS_INTERNAL_ERROR


def _every(values: Array) -> slice:
    return slice(None)


class _Indefinite(Exception):
    def __init__(self, pivot: int) -> None:
        self.pivot = pivot


class _Problem(NamedTuple):
    """A batch of Hermitian matrices, or one such matrix and a positive definite one."""

    a: Tensor
    w: Tensor
    uplo: str
    wants_vectors: bool
    b: Tensor | None
    itype: int

    @property
    def n(self) -> int:
        return self.a.shape[1]

    @property
    def cost(self) -> int:
        return self.a.shape[0] * (8 * self.n**3 + 2048)

    def _of_pair(self, a: Array, b: Array) -> Spectrum:
        n, element, uplo = self.n, a.dtype, self.uplo
        if pivot := factorise(b, uplo):
            raise _Indefinite(pivot)
        reduced = a.copy("F")
        lapack.call("sygst", element, self.itype, uplo, n, *matrix(reduced), *matrix(b), cost=n**3)
        spectrum = spectra.of_hermitian(reduced[None], uplo, self.wants_vectors)
        if self.wants_vectors:
            multiplies = self.itype == cusolver.CUSOLVER_EIG_TYPE_3
            routine = openblas.routine("trmm" if multiplies else "trsm", element)
            operation = "N" if multiplies == (uplo == "L") else "C"
            with openblas.threaded(n**3):
                routine("L", uplo, operation, "N", n, n, 1, *matrix(b), *matrix(spectrum.right[0]))
        return spectrum

    def spectrum(self, memory: Memory) -> Spectrum:
        a = memory.read(self.a, in_part=True)
        if self.b:
            return self._of_pair(a[0], memory.update(self.b, in_part=True))
        return spectra.of_hermitian(a, self.uplo, self.wants_vectors)

    def store(self, memory: Memory, spectrum: Spectrum, chosen: slice = slice(None)) -> int:
        """Returns how many eigenvalues were chosen."""
        values = spectrum.values[:, chosen]
        count = values.shape[1]
        memory.write(self.w._replace(shape=values.shape))[...] = values
        if self.wants_vectors:
            memory.write(self.a._replace(shape=(*self.a.shape[:2], count)))[...] = spectrum.right[..., chosen]
        return int(count)

    def solve(self, memory: Memory, choose: Choice = _every) -> tuple[int | Array, int]:
        """Returns `info`, and the count that was chosen. NVIDIA's iteration fails on a NaN, but ends on an infinity."""
        try:
            spectrum = self.spectrum(memory)
        except _Indefinite as failure:
            return self.n + failure.pivot, 0
        if not spectrum.is_finite.all():
            triangles = spectra.lower_triangles(memory.read(self.a, in_part=True), self.uplo)
            spectrum.infos[np.isnan(triangles).any(axis=(1, 2))] = 1
        return spectrum.infos, self.store(memory, spectrum, choose(spectrum.values[0]))


def _problem(
    jobz: int, uplo: int, n: int, a: Matrix, w: Data, b: Matrix | None, itype: int, batch: int = 1
) -> _Problem:
    check(cusolver.CUSOLVER_EIG_TYPE_1 <= itype <= cusolver.CUSOLVER_EIG_TYPE_3, "itype")
    job, triangle = letter(jobz=jobz), letter(uplo=uplo)
    check_sizes(n=n)
    operands = a.stacked(n, n, batch), w.tensor((batch, n), (n, 1))
    return _Problem(*operands, triangle, job == "V", b.sized(n, n) if b else None, itype)


@by_name
def cusolverDnTsyevd(
    call: Call,
    jobz: int,
    uplo: int,
    n: int,
    a: Matrix,
    w: Data,
    b: Matrix | None = None,
    itype: int = 1,
    batch: int = 1,
) -> None:
    """Also sygvd and XsyevBatched."""
    problem = _problem(jobz, uplo, n, a, w, b, itype, batch)
    check(batch > 0, "batch")
    if not n:
        return call.report(0, batch)
    call.submit(lambda memory: problem.solve(memory)[0], problem.cost)


def _choice(kind: int, n: int, bounds: tuple[float | Data, float | Data], il: int, iu: int, w: Data) -> Choice:
    if kind == _ALL:
        return _every
    if kind == _BY_INDEX:
        check(1 <= il <= max(n, 1), "il")
        check(min(n, il) <= iu <= n, "iu")
        return lambda values: slice(il - 1, iu)
    check(all(each for each in bounds if isinstance(each, Data)))
    low, high = (each.of(w.element).value_on_host() if isinstance(each, Data) else each for each in bounds)
    check(not n or low < high, "vu")
    return lambda values: slice(np.count_nonzero(values <= low), np.count_nonzero(values <= high))


@by_name
def cusolverDnTsyevdx(
    call: Call,
    jobz: int,
    range: int,
    uplo: int,
    n: int,
    a: Matrix,
    vl: float | Data,
    vu: float | Data,
    il: int,
    iu: int,
    found: Out[int],
    w: Data,
    b: Matrix | None = None,
    itype: int = 1,
) -> None:
    """Also sygvdx."""
    check(_ALL <= range <= cusolver.CUSOLVER_EIG_RANGE_V, "range")
    problem = _problem(jobz, uplo, n, a, w, b, itype)
    choose, counts = _choice(range, n, (vl, vu), il, iu, w), [0]

    def solve(memory: Memory) -> int | Array:
        info, counts[0] = problem.solve(memory, choose)
        return info

    call.submit(solve if n else lambda memory: 0, problem.cost, waits=True)
    found.value = counts[0]


@by_name
def cusolverDnTsyevj(
    call: Call,
    jobz: int,
    uplo: int,
    n: int,
    a: Matrix,
    w: Data,
    options: Jacobi,
    b: Matrix | None = None,
    itype: int = 1,
) -> None:
    """Also sygvj. NVIDIA's sorts whatever the options say."""
    problem = _problem(jobz, uplo, n, a, w, b, itype)
    if not n:
        return call.report(0)

    def solve(memory: Memory) -> int:
        try:
            spectrum = problem.spectrum(memory)
        except _Indefinite as failure:
            return failure.pivot
        problem.store(memory, spectra.as_from_rotations(spectrum, is_sorted=True))
        return options.note(spectrum)

    call.submit(solve, problem.cost, waits=True)


@by_name
def cusolverDnTsyevjBatched(
    call: Call, jobz: int, uplo: int, n: int, a: Matrix, w: Data, options: Jacobi, batch: int
) -> None:
    if n == 0 or batch <= 0:
        return call.report(0, max(batch, 0))
    problem, sorts = _problem(jobz, uplo, n, a, w, None, 1, batch), options.sorts
    options.served_batch = True

    def solve(memory: Memory) -> Array:
        spectrum = problem._replace(wants_vectors=problem.wants_vectors or not sorts).spectrum(memory)
        problem.store(memory, spectra.as_from_rotations(spectrum, sorts))
        return spectrum.infos

    call.submit(solve, problem.cost)


def _check_general(
    jobvl: int, jobvr: int, n: int, a: Matrix, values: Data, vl: Matrix, vr: Matrix, status: int
) -> None:
    """Like NVIDIA's, ours computes no left eigenvectors."""
    check(values.element in (a.element, np.result_type(a.element, COMPLEX64)))
    check(jobvl != cusolver.CUSOLVER_EIG_MODE_VECTOR, status=_INTERNAL_ERROR)
    with refused_as(status, names_parameter=False):
        check_sizes(n=n)
        a.sized(n, n)
        vl.sized(1, 1)
        vr.sized(n if jobvr == cusolver.CUSOLVER_EIG_MODE_VECTOR else 1, n)


@by_name
def cusolverDnTgeev_bufferSize(
    call: Call,
    jobvl: int,
    jobvr: int,
    n: int,
    a: Matrix,
    values: Data,
    vl: Matrix,
    vr: Matrix,
    size: Out[int],
    host_size: Out[int],
) -> None:
    _check_general(jobvl, jobvr, n, a, values, vl, vr, cusolver.CUSOLVER_STATUS_INVALID_VALUE)
    size.value = host_size.value = WORKSPACE


@by_name
def cusolverDnTgeev(
    call: Call, jobvl: int, jobvr: int, n: int, a: Matrix, values: Data, vl: Matrix, vr: Matrix
) -> None:
    """It waits, since its status tells whether the matrix was finite."""
    _check_general(jobvl, jobvr, n, a, values, vl, vr, _INTERNAL_ERROR)
    if not n:
        return call.report(0)
    wants_vectors, refused = jobvr == cusolver.CUSOLVER_EIG_MODE_VECTOR, []

    def solve(memory: Memory) -> int:
        square = memory.read(a.sized(n, n))
        if n == 1:
            found, vectors, info = square[0], np.ones_like(square), 0
        elif np.isfinite(square).all():
            found, vectors, info = spectra.of_general(square, wants_vectors)
        else:
            refused.append(True)
            return 0
        packed = found if values.element.kind == "c" else np.concatenate([found.real, found.imag])
        memory.write(values.vector(len(packed)))[...] = packed
        if wants_vectors:
            memory.write(vr.sized(n, n))[...] = vectors
        return info

    call.submit(solve, 25 * n**3, waits=True)
    check(not refused, status=_INTERNAL_ERROR)
