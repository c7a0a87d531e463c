"""What the sparse factorisations that go step by step share: analysis, sizes, factors, zero pivot and solution."""

from __future__ import annotations

from enum import IntEnum
from typing import Generic, TypeVar

from cuze.api.cusolver.sparse_handle import Handle
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.driver.handles import Handled
from cuze.generated import abi, cusolver
from cuze.math.errors import Fault
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.sparse.elimination import Cholesky, Lu
from cuze.math.sparse.matrices import Layout, read_vector
from cuze.math.sparse.qr import Qr

#: We work in memory of our own. A program may still take an allocation of no bytes for a failure.
NOMINAL_BYTES = 128

Content = TypeVar("Content")
Factors = TypeVar("Factors", bound=Lu | Cholesky | Qr)


class Stored(Generic[Content]):
    """Stands for memory on the device: only computations use it, so it changes in the order of their stream."""

    def __init__(self) -> None:
        self._content: Content | None = None

    def put(self, content: Content) -> None:
        self._content = content

    def get(self) -> Content:
        if self._content is None:
            raise Fault(abi.FAULT_ILLEGAL_ADDRESS, "ran before the step whose results it needs")
        return self._content


class Step(IntEnum):
    CREATED, ANALYSED, SIZED, SET_UP, FACTORISED = range(5)


class Info(Handled, Generic[Factors]):
    """SuperLU and our QR analyse a pattern as they factorise, so the first steps only note the sizes."""

    INVALID = cusolver.CUSOLVER_STATUS_NOT_INITIALIZED

    def __init__(self) -> None:
        super().__init__()
        #: The furthest that has been called.
        self.step = Step.CREATED
        self.shape = (0, 0)
        self.factors: Stored[Factors] = Stored()

    def analyse(self, layout: Layout) -> None:
        self.step, self.shape = Step.ANALYSED, layout.shape

    def reach(self, step: Step) -> None:
        self.step = max(self.step, step)

    def expect_step(self, step: Step, *shape: int) -> None:
        expect(self.step >= step and shape in ((), self.shape))

    def give_sizes(self, layout: Layout, internal: Out[int], workspace: Out[int]) -> None:
        self.expect_step(Step.ANALYSED, *layout.shape)
        self.reach(Step.SIZED)
        internal.value = workspace.value = NOMINAL_BYTES

    def singularity(self, handle: Handle, name: str, tolerance: float) -> int:
        self.expect_step(Step.FACTORISED)
        factors = self.factors
        return handle.result_of(name, lambda memory: factors.get().singularity(tolerance))

    def solve(self, handle: Handle, name: str, n: int, b: Data, x: Data) -> None:
        """For a square matrix."""
        self.expect_step(Step.FACTORISED, n, n)
        expect(b and x)
        factors = self.factors

        def compute(memory: Memory) -> None:
            solution = factors.get().solve(read_vector(memory, b, n))
            memory.write(x.vector(n))[...] = solution

        handle.start(name, compute)
