"""cuBLAS's handle, and how it takes scalars and gives results in its two pointer modes."""

from __future__ import annotations

from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.computation import Compute
from cuze.math.operands import Data, Scalar
from cuze.math.session import Session


class Handle(Session):
    INVALID = cublas.CUBLAS_STATUS_NOT_INITIALIZED

    def __init__(self) -> None:
        super().__init__()
        self.pointer_mode: int = cublas.CUBLAS_POINTER_MODE_HOST

    @property
    def has_scalars_on_host(self) -> bool:
        return bool(self.pointer_mode == cublas.CUBLAS_POINTER_MODE_HOST)

    def scalar(self, data: Data) -> Scalar:
        expect(data)
        return data.value_on_host() if self.has_scalars_on_host else data.scalar()

    def result(self, data: Data) -> Data:
        """The place for a result of work that goes to `deliver`."""
        expect(data)
        return data.anywhere() if self.has_scalars_on_host else data

    def deliver(self, compute: Compute, cost: int) -> None:
        """A result on the host is there when the call returns."""
        (self.complete if self.has_scalars_on_host else self.submit)(compute, cost)
