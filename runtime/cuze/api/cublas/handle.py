"""cuBLAS's handle, and how it takes scalars and gives results in its two pointer modes."""

from __future__ import annotations

from cuze.binding.maths import expect
from cuze.driver.device.system import system
from cuze.generated import cublas, zec
from cuze.math.computation import Compute, computes_in_place
from cuze.math.operands import Data, Scalar
from cuze.math.session import Session


class Emulation:
    """How products may be computed in a narrower type."""

    strategy: int = cublas.CUBLAS_EMULATION_STRATEGY_DEFAULT
    special_values: int = cublas.CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT
    mantissa_control: int = cublas.CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC
    most_mantissa_bits = 0
    mantissa_bit_offset = 0
    bit_count_address = 0


def _may_repeat_in_c() -> bool:
    has_host_functions = system.ze_context.driver.api_version >= zec.API_VERSION_1_17
    return has_host_functions and all(map(computes_in_place, system.devices)) and not system.settings.launch_blocking


class Handle(Session):
    INVALID = cublas.CUBLAS_STATUS_NOT_INITIALIZED

    def __init__(self) -> None:
        super().__init__()
        self.record.fields.may_repeat = _may_repeat_in_c()
        # These permit faster and less exact algorithms, of which we have none.
        self.math_mode: int = cublas.CUBLAS_DEFAULT_MATH
        self.atomics_mode: int = cublas.CUBLAS_ATOMICS_NOT_ALLOWED
        self.sm_count_target = 0
        self.emulation = Emulation()

    @property
    def has_scalars_on_host(self) -> bool:
        return not self.record.fields.has_scalars_on_device

    @property
    def pointer_mode(self) -> int:
        return int(cublas.CUBLAS_POINTER_MODE_HOST if self.has_scalars_on_host else cublas.CUBLAS_POINTER_MODE_DEVICE)

    @pointer_mode.setter
    def pointer_mode(self, mode: int) -> None:
        self.record.fields.has_scalars_on_device = mode == cublas.CUBLAS_POINTER_MODE_DEVICE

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
