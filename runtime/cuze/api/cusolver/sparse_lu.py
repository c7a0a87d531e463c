"""The sparse LU factorisation, step by step. It has only forms for the host."""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.sparse_descriptor import base_of, layout_of
from cuze.api.cusolver.sparse_handle import Handle, on_host
from cuze.api.cusolver.sparse_steps import Info, Step
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.sparse.elimination import Lu, lu
from cuze.math.sparse.matrices import Layout


class LuInfo(Info[Lu]):
    pass


def cusolverSpCreateCsrluInfo(info: Out[LuInfo]) -> None:
    info.value = LuInfo()


def cusolverSpDestroyCsrluInfo(info: LuInfo) -> None:
    info.destroy()


def cusolverSpXcsrluAnalysis(
    handle: Handle, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, info: LuInfo
) -> None:
    info.analyse(layout_of(n, n, nnz, descriptor, offsets, columns))


def cusolverSpTcsrluBufferInfo(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    info: LuInfo,
    internal: Out[int],
    workspace: Out[int],
) -> None:
    info.give_sizes(layout_of(n, n, nnz, descriptor, offsets, columns), internal, workspace)


def cusolverSpTcsrluFactor(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    info: LuInfo,
    threshold: float,
    buffer: int,
    *,
    name: str,
) -> None:
    layout = layout_of(n, n, nnz, descriptor, offsets, columns)
    info.expect_step(Step.SIZED, n, n)
    usable = threshold if 0 <= threshold <= 1 else 1
    info.factors.put(on_host(name, lambda memory: lu(layout.read(memory, values), usable)))
    info.reach(Step.FACTORISED)


def cusolverSpTcsrluZeroPivot(handle: Handle, info: LuInfo, tolerance: float, position: Out[int], *, name: str) -> None:
    position.value = info.singularity(handle, name, tolerance)


def cusolverSpTcsrluSolve(handle: Handle, n: int, b: Data, x: Data, info: LuInfo, buffer: int, *, name: str) -> None:
    info.solve(handle, name, n, b, x)


def cusolverSpXcsrluNnz(handle: Handle, lower_count: Out[int], upper_count: Out[int], info: LuInfo) -> None:
    info.expect_step(Step.FACTORISED)
    factors = info.factors.get()
    lower_count.value, upper_count.value = factors.strictly_lower.nnz, factors.upper.nnz


def cusolverSpTcsrluExtract(
    handle: Handle,
    p: Data,
    q: Data,
    lower_descriptor: int,
    lower_values: Data,
    lower_offsets: Data,
    lower_columns: Data,
    upper_descriptor: int,
    upper_values: Data,
    upper_offsets: Data,
    upper_columns: Data,
    info: LuInfo,
    buffer: int,
    *,
    name: str,
) -> None:
    """L comes without its diagonal of ones."""
    lower_base, upper_base = base_of(lower_descriptor), base_of(upper_descriptor)
    info.expect_step(Step.FACTORISED)
    expect(p and q and lower_offsets and upper_values and upper_offsets and upper_columns)
    factors, shape = info.factors.get(), info.shape

    def compute(memory: Memory) -> None:
        lower, upper = factors.strictly_lower, factors.upper
        Layout(shape, lower.nnz, lower_offsets, lower_columns, lower_base).write(memory, lower, lower_values)
        Layout(shape, upper.nnz, upper_offsets, upper_columns, upper_base).write(memory, upper, upper_values)
        memory.write(p.vector(shape[0]))[...] = factors.rows
        memory.write(q.vector(shape[1]))[...] = np.arange(shape[1])

    on_host(name, compute)
