"""What is particular to cuBLAS on the way from a stub to an entry point, and back."""

from __future__ import annotations

from cuze.binding.maths import MathsLibrary
from cuze.generated import cublas


class Boundary(MathsLibrary):
    NOT_INITIALIZED = cublas.CUBLAS_STATUS_NOT_INITIALIZED
    ALLOCATION_FAILED = cublas.CUBLAS_STATUS_ALLOC_FAILED
    EXECUTION_FAILED = cublas.CUBLAS_STATUS_EXECUTION_FAILED
