"""What is particular to cuFFT on the way from a stub to an entry point, and back."""

from __future__ import annotations

from cuze.binding.maths import MathsLibrary
from cuze.generated import cufft


class Boundary(MathsLibrary):
    NOT_INITIALIZED = cufft.CUFFT_SETUP_FAILED
    ALLOCATION_FAILED = cufft.CUFFT_ALLOC_FAILED
    EXECUTION_FAILED = cufft.CUFFT_EXEC_FAILED
