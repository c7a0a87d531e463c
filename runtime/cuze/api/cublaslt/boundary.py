"""What is particular to cuBLASLt on the way from a stub to an entry point, and back."""

from __future__ import annotations

from cuze.binding.maths import MathsLibrary
from cuze.generated import cublaslt


class Boundary(MathsLibrary):
    NOT_INITIALIZED = cublaslt.CUBLAS_STATUS_NOT_INITIALIZED
    ALLOCATION_FAILED = cublaslt.CUBLAS_STATUS_ALLOC_FAILED
    EXECUTION_FAILED = cublaslt.CUBLAS_STATUS_EXECUTION_FAILED
