"""Singular value decompositions. One method serves all of NVIDIA's, but for the randomised one."""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import WORKSPACE, Call, Matrix, check, check_sizes, letter
from cuze.api.cusolver.dense_objects import Jacobi
from cuze.binding.arguments import Out, Pointer
from cuze.generated import cusolver
from cuze.math import spectra
from cuze.math.elements import Array
from cuze.math.memory import Memory
from cuze.math.operands import Data, Tensor
from cuze.math.spectra import Spectrum, adjoint

_LARGEST_BATCHED = 32


def _cost(m: int, n: int, batch: int = 1) -> int:
    return batch * (16 * max(m, n) ** 2 * min(m, n) + 2048)


def _store(memory: Memory, spectrum: Spectrum, s: Tensor, *vectors: Tensor | None) -> None:
    for place, result in zip((s, *vectors), spectrum):
        if place:
            memory.write(place)[...] = result[..., : place.shape[-1]]


def _job(code: int, name: str, allowed: str) -> str:
    job = chr(code & 0xFF)
    check(job in allowed, name)
    return job


@by_name
def cusolverDnTgesvd(
    call: Call, jobu: int, jobvt: int, m: int, n: int, a: Matrix, s: Data, u: Matrix, v: Matrix
) -> None:
    """The jobs ask for all vectors, some, some that overwrite A, or none. `v` receives the adjoint."""
    left_job = _job(jobu, "jobu", "ASON")
    right_job = _job(jobvt, "jobvt", "ASN" if left_job == "O" else "ASON")
    check_sizes(m=m, n=n)
    whole, count = a.stacked(m, n), min(m, n)
    left = u.stacked(m if left_job in "AS" else 0, m if left_job == "A" else n)
    right = v.stacked({"A": n, "S": count}.get(right_job, 0), n)
    if not count:
        return call.report(0)
    check(m >= n)
    left_place = {"O": whole, "N": None}.get(left_job, left)
    right_place = {"O": a.stacked(n, n), "N": None}.get(right_job, right)

    def solve(memory: Memory) -> int | Array:
        spectrum = spectra.singular(memory.read(whole), bool(left_place or right_place), is_full=left_job == "A")
        _store(memory, spectrum._replace(right=adjoint(spectrum.right)), s.vector(n), left_place, right_place)
        # NVIDIA's has a formula for up to two columns, and so cannot fail to converge there.
        return spectrum.infos if spectrum.is_finite[0] or n <= 2 else n

    call.submit(solve, _cost(m, n))


def _vectors(jobz: int, econ: int, m: int, n: int, u: Matrix, v: Matrix, batch: int = 1) -> tuple[Tensor, ...]:
    """Their places, which NVIDIA checks even if none are wanted."""
    places = u.stacked(m, min(m, n) if econ else m, batch), v.stacked(n, min(m, n) if econ else n, batch)
    return places if letter(jobz=jobz) == "V" else ()


@by_name
def cusolverDnTgesvdj(
    call: Call, jobz: int, econ: int, m: int, n: int, a: Matrix, s: Data, u: Matrix, v: Matrix, options: Jacobi
) -> None:
    """NVIDIA's sorts whatever the options say."""
    letter(jobz=jobz)
    check_sizes(m=m, n=n)
    if not m * n:
        return call.report(0)
    whole, vectors = a.stacked(m, n), _vectors(jobz, econ, m, n, u, v)

    def solve(memory: Memory) -> int:
        spectrum = spectra.singular(memory.read(whole), bool(vectors), is_full=not econ)
        _store(memory, spectra.as_from_rotations(spectrum, is_sorted=True), s.vector(min(m, n)), *vectors)
        return options.note(spectrum)

    call.submit(solve, _cost(m, n), waits=True)


@by_name
def cusolverDnTgesvdjBatched(
    call: Call,
    jobz: int,
    m: int,
    n: int,
    a: Matrix,
    s: Data,
    u: Matrix,
    v: Matrix,
    lwork: int,
    options: Jacobi,
    batch: int,
) -> None:
    letter(jobz=jobz)
    check(0 <= m <= _LARGEST_BATCHED, "m")
    check(0 <= n <= _LARGEST_BATCHED, "n")
    check_sizes(batch=batch)
    if not m * n * batch:
        return call.report(0, batch)
    stack, vectors = a.stacked(m, n, batch), _vectors(jobz, False, m, n, u, v, batch)
    check(lwork >= WORKSPACE, "lwork")
    values, sorts = s.tensor((batch, min(m, n)), (min(m, n), 1)), options.sorts
    options.served_batch = True

    def solve(memory: Memory) -> Array:
        spectrum = spectra.singular(memory.read(stack), bool(vectors) or not sorts, is_full=True)
        _store(memory, spectra.as_from_rotations(spectrum, sorts), values, *vectors)
        return spectrum.infos

    call.submit(solve, _cost(m, n, batch))


def _strided(matrix: Matrix, rows: int, columns: int, batch: int, stride: int) -> Tensor:
    stack = matrix.stacked(rows, columns, batch, stride)
    check(stride >= matrix.leading * columns, f"stride{matrix.name}")
    return stack


@by_name
def cusolverDnTgesvdaStridedBatched(
    call: Call,
    jobz: int,
    rank: int,
    m: int,
    n: int,
    a: Matrix,
    stridea: int,
    s: Data,
    strides: int,
    u: Matrix,
    strideu: int,
    v: Matrix,
    stridev: int,
    lwork: int,
    residuals: Pointer | None,
    batch: int,
) -> None:
    """`residuals` is on the host, and receives the Frobenius norm of S - U^H A V for each member."""
    wants_vectors = letter(jobz=jobz) == "V"
    check(0 <= rank <= n, "rank")
    check(m >= n, "m")
    check_sizes(batch=batch)
    if not rank * batch:
        return call.report(0, batch)
    stack, values = _strided(a, m, n, batch, stridea), s.tensor((batch, rank), (strides, 1))
    check(strides >= rank, "strides")
    vectors = _strided(u, m, rank, batch, strideu), _strided(v, n, rank, batch, stridev)
    check(lwork >= WORKSPACE, "lwork")

    def solve(memory: Memory) -> Array:
        members = memory.read(stack)
        spectrum = spectra.singular(members, wants_vectors or bool(residuals)).first(rank)
        spectrum = spectra.as_from_rotations(spectrum, is_sorted=True)
        if residuals:
            errors = adjoint(spectrum.left) @ members @ spectrum.right - spectrum.values[..., None] * np.eye(rank)
            residuals[0:batch] = np.linalg.norm(errors, axis=(1, 2)).tolist()
        _store(memory, spectrum, values, *(vectors if wants_vectors else ()))
        return spectrum.infos

    call.submit(solve, _cost(m, n, batch), waits=bool(residuals))


@by_name
def cusolverDnTgesvdp(
    call: Call, jobz: int, econ: int, m: int, n: int, a: Matrix, s: Data, u: Matrix, v: Matrix, perturbation: Out[float]
) -> None:
    """NVIDIA's may have to perturb a singular matrix, and tells by how much. Ours never does."""
    letter(jobz=jobz)
    check(m >= 0, status=cusolver.CUSOLVER_STATUS_INTERNAL_ERROR)
    check(n >= 0)
    check_sizes(m=m, n=n)
    whole, vectors = a.stacked(m, n), _vectors(jobz, econ, m, n, u, v)
    perturbation.value = 0
    if not m * n:
        return call.report(0)

    def solve(memory: Memory) -> int | Array:
        spectrum = spectra.singular(memory.read(whole), bool(vectors), is_full=not econ)
        _store(memory, spectrum, s.vector(min(m, n)), *vectors)
        return spectrum.infos if spectrum.is_finite[0] else 1

    call.submit(solve, _cost(m, n))


def _randomised_places(
    params: int, jobs: tuple[int, int], m: int, n: int, k: int, p: int, iterations: int, a: Matrix, u: Matrix, v: Matrix
) -> list[Tensor | None]:
    """Those of the left and right vectors, if the arguments are valid. `p` is how many more than `k` are sampled."""
    check(params, "params")
    wanted = [_job(job, name, "SsNn") in "Ss" for job, name in zip(jobs, ("jobu", "jobvt"))]
    check_sizes(k=k)
    check(p >= 0 and k + p <= min(m, n), "p")
    check_sizes(m=m, n=n, iterations=iterations)
    a.sized(m, n)
    return [place if is_wanted else None for place, is_wanted in zip((u.stacked(m, k), v.stacked(n, k)), wanted)]


@by_name
def cusolverDnTgesvdr_bufferSize(
    call: Call,
    params: int,
    jobu: int,
    jobvt: int,
    m: int,
    n: int,
    k: int,
    p: int,
    iterations: int,
    a: Matrix,
    u: Matrix,
    v: Matrix,
    size: Out[int],
    host_size: Out[int],
) -> None:
    _randomised_places(params, (jobu, jobvt), m, n, k, p, iterations, a, u, v)
    size.value = host_size.value = WORKSPACE


@by_name
def cusolverDnTgesvdr(
    call: Call,
    params: int,
    jobu: int,
    jobvt: int,
    m: int,
    n: int,
    k: int,
    p: int,
    iterations: int,
    a: Matrix,
    s: Data,
    u: Matrix,
    v: Matrix,
) -> None:
    vectors = _randomised_places(params, (jobu, jobvt), m, n, k, p, iterations, a, u, v)
    if not k:
        return call.report(0)

    def solve(memory: Memory) -> Array:
        spectrum = spectra.leading_singular(memory.read(a.sized(m, n)), k + p, iterations)
        _store(memory, spectrum, s.vector(k), *vectors)
        return spectrum.infos

    call.submit(solve, 4 * m * n * (k + p) * (iterations + 1) + _cost(n, k + p))
