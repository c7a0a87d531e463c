"""The sparse QR factorisation, step by step or for a batch of matrices with one pattern."""

from __future__ import annotations

from cuze.api.cusolver.sparse_descriptor import layout_of
from cuze.api.cusolver.sparse_handle import Handle
from cuze.api.cusolver.sparse_steps import Info, Step, Stored
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import cusolver
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.sparse.fronts import plan_for
from cuze.math.sparse.matrices import Sparse, filled, read_vector, shifted
from cuze.math.sparse.qr import Qr


class QrInfo(Info[Qr]):
    def __init__(self) -> None:
        super().__init__()
        self.matrix: Stored[Sparse] = Stored()


def _solve(memory: Memory, factors: Qr, m: int, n: int, b: Data, x: Data) -> None:
    """The adjoint of Q times b replaces b."""
    projected = factors.project(read_vector(memory, b, m))
    memory.write(b.vector(m))[...] = projected
    if x:
        memory.write(x.vector(n))[...] = factors.substitute(projected)


def cusolverSpCreateCsrqrInfo(info: Out[QrInfo]) -> None:
    info.value = QrInfo()


def cusolverSpDestroyCsrqrInfo(info: QrInfo) -> None:
    info.destroy()


def cusolverSpXcsrqrAnalysis(
    handle: Handle, m: int, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, info: QrInfo
) -> None:
    layout = layout_of(m, n, nnz, descriptor, offsets, columns)
    expect(m >= n)
    info.analyse(layout)


def cusolverSpTcsrqrBufferInfo(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    info: QrInfo,
    internal: Out[int],
    workspace: Out[int],
) -> None:
    info.give_sizes(layout_of(m, n, nnz, descriptor, offsets, columns), internal, workspace)


def cusolverSpTcsrqrSetup(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    shift: complex,
    info: QrInfo,
    *,
    name: str,
) -> None:
    layout, matrix = layout_of(m, n, nnz, descriptor, offsets, columns), info.matrix
    info.expect_step(Step.ANALYSED, m, n)
    expect(values)
    handle.start(name, lambda memory: matrix.put(shifted(layout.read(memory, values), shift)))
    info.reach(Step.SET_UP)


def cusolverSpTcsrqrFactor(
    handle: Handle, m: int, n: int, nnz: int, b: Data, x: Data, info: QrInfo, buffer: int, *, name: str
) -> None:
    """With a right-hand side, it solves too."""
    info.expect_step(Step.SET_UP, m, n)
    matrix, factors = info.matrix, info.factors

    def compute(memory: Memory) -> None:
        factors.put(Qr(matrix.get()))
        if b:
            _solve(memory, factors.get(), m, n, b, x)

    handle.start(name, compute)
    info.reach(Step.FACTORISED)


def cusolverSpTcsrqrZeroPivot(handle: Handle, info: QrInfo, tolerance: float, position: Out[int], *, name: str) -> None:
    position.value = info.singularity(handle, name, tolerance)


def cusolverSpTcsrqrSolve(
    handle: Handle, m: int, n: int, b: Data, x: Data, info: QrInfo, buffer: int, *, name: str
) -> None:
    info.expect_step(Step.FACTORISED, m, n)
    expect(b and x)
    factors = info.factors
    handle.start(name, lambda memory: _solve(memory, factors.get(), m, n, b, x))


def cusolverSpXcsrqrAnalysisBatched(
    handle: Handle, m: int, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, info: QrInfo
) -> None:
    cusolverSpXcsrqrAnalysis(handle, m, n, nnz, descriptor, offsets, columns, info)


def cusolverSpTcsrqrBufferInfoBatched(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    count: int,
    info: QrInfo,
    internal: Out[int],
    workspace: Out[int],
) -> None:
    layout = layout_of(m, n, nnz, descriptor, offsets, columns)
    expect(count > 0)
    info.give_sizes(layout, internal, workspace)


def cusolverSpTcsrqrsvBatched(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    b: Data,
    x: Data,
    count: int,
    info: QrInfo,
    buffer: int,
) -> None:
    layout = layout_of(m, n, nnz, descriptor, offsets, columns)
    info.expect_step(Step.SIZED, m, n)
    expect(values and b and x)
    expect(count > 0, cusolver.CUSOLVER_STATUS_EXECUTION_FAILED)

    def compute(memory: Memory) -> None:
        numbered, plan = layout.numbered(memory), None
        right_sides, solutions = memory.read(b.matrix(m, count, m)), memory.write(x.matrix(n, count, n))
        for member in range(count):
            matrix = filled(numbered, memory, values + member * nnz)
            plan = plan or plan_for(matrix)
            solutions[:, member] = Qr(matrix, plan).solve(right_sides[:, member])

    handle.submit(compute)
