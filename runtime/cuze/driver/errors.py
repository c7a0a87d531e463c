"""CUDA status codes as exceptions."""

from __future__ import annotations

from cuze.generated import cu


class CudaError(Exception):
    """`reason` is shown to the user once; give one where the code alone would puzzle them."""

    def __init__(self, code: int, reason: str = "", is_a_gap: bool = False) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason
        #: Whether cuze cannot do what was asked, and the address of the code image that it was about.
        self.is_a_gap, self.image = is_a_gap, 0


def require(condition: object, code: int = cu.CUDA_ERROR_INVALID_VALUE) -> None:
    if not condition:
        raise CudaError(code)


def unsupported(what: str) -> CudaError:
    return CudaError(cu.CUDA_ERROR_NOT_SUPPORTED, f"{what} is not supported")
