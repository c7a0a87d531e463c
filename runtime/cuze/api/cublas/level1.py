"""Operations on vectors."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.math.memory import Memory
from cuze.math.openblas import routine, vector
from cuze.math.operands import Data


def cublasTaxpy(handle: Handle, n: int, alpha: Data, x: Data, incx: int, y: Data, incy: int) -> None:
    if n <= 0:
        return
    factor = handle.scalar(alpha)

    def compute(memory: Memory) -> None:
        source, target = memory.read(x.vector(n, incx)), memory.update(y.vector(n, incy))
        routine("axpy", x.element)(n, memory.value(factor), *vector(source), *vector(target))

    handle.submit(compute, cost=n)


def cublasTdot(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int, result: Data) -> None:
    n, result = max(n, 0), handle.result(result)

    def compute(memory: Memory) -> None:
        left, right = memory.read(x.vector(n, incx)), memory.read(y.vector(n, incy))
        memory.write(result.scalar())[...] = routine("dot", x.element)(n, *vector(left), *vector(right))

    handle.deliver(compute, cost=n)
