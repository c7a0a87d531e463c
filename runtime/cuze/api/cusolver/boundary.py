"""What is particular to cuSOLVER on the way from a stub to an entry point, and back."""

from __future__ import annotations

from cuze.binding.maths import MathsLibrary
from cuze.generated import cusolver


class Boundary(MathsLibrary):
    NOT_INITIALIZED = cusolver.CUSOLVER_STATUS_NOT_INITIALIZED
    ALLOCATION_FAILED = cusolver.CUSOLVER_STATUS_ALLOC_FAILED
    EXECUTION_FAILED = cusolver.CUSOLVER_STATUS_EXECUTION_FAILED
