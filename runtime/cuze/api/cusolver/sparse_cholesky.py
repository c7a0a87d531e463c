"""The sparse Cholesky factorisation, step by step."""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.sparse_descriptor import is_general, layout_of
from cuze.api.cusolver.sparse_handle import Handle
from cuze.api.cusolver.sparse_steps import Info, Step
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.sparse.elimination import Cholesky, hermitian_from_lower


class _DeviceCholesky(Cholesky):
    def singularity(self, tolerance: float) -> int:
        """NVIDIA's forms for the device count from 1 if a pivot is not positive, and otherwise from 0."""
        return super().singularity(tolerance) + (self.breakdown >= 0)


def cholesky_for(name: str) -> type[Cholesky]:
    return Cholesky if name.endswith("Host") else _DeviceCholesky


class CholeskyInfo(Info[Cholesky]):
    pass


def cusolverSpCreateCsrcholInfo(info: Out[CholeskyInfo]) -> None:
    info.value = CholeskyInfo()


def cusolverSpDestroyCsrcholInfo(info: CholeskyInfo) -> None:
    info.destroy()


def cusolverSpXcsrcholAnalysis(
    handle: Handle, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, info: CholeskyInfo
) -> None:
    expect(is_general(descriptor))
    info.analyse(layout_of(n, n, nnz, descriptor, offsets, columns))


def cusolverSpTcsrcholBufferInfo(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    info: CholeskyInfo,
    internal: Out[int],
    workspace: Out[int],
) -> None:
    info.give_sizes(layout_of(n, n, nnz, descriptor, offsets, columns), internal, workspace)


def cusolverSpTcsrcholFactor(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    info: CholeskyInfo,
    buffer: int,
    *,
    name: str,
) -> None:
    expect(is_general(descriptor))
    layout, factors = layout_of(n, n, nnz, descriptor, offsets, columns), info.factors
    info.expect_step(Step.ANALYSED, n, n)
    expect(values)
    factorise = cholesky_for(name)
    handle.start(name, lambda memory: factors.put(factorise(hermitian_from_lower(layout.read(memory, values)))))
    info.reach(Step.FACTORISED)


def cusolverSpTcsrcholZeroPivot(
    handle: Handle, info: CholeskyInfo, tolerance: float, position: Out[int], *, name: str
) -> None:
    position.value = info.singularity(handle, name, tolerance)


def cusolverSpTcsrcholSolve(
    handle: Handle, n: int, b: Data, x: Data, info: CholeskyInfo, buffer: int, *, name: str
) -> None:
    expect(buffer)
    info.solve(handle, name, n, b, x)


def cusolverSpTcsrcholDiag(handle: Handle, info: CholeskyInfo, diagonal: Data) -> None:
    info.expect_step(Step.FACTORISED)
    expect(diagonal)
    factors, target = info.factors, diagonal.vector(info.shape[0])

    def compute(memory: Memory) -> None:
        memory.write(target)[...] = np.sqrt(factors.get().pivots)

    handle.submit(compute)
