"""Handles, and the settings of the process."""

from __future__ import annotations

from cuze.binding.arguments import Out, before_init
from cuze.generated import cublaslt as lt
from cuze.math.session import Session

# There is no search whose results could be cached, so this is only kept.
_cache_capacity = 8192


class Handle(Session):
    INVALID = lt.CUBLAS_STATUS_INVALID_VALUE


def cublasLtCreate(handle: Out[Handle]) -> None:
    handle.value = Handle()


def cublasLtDestroy(handle: Handle) -> None:
    handle.destroy()


@before_init
def cublasLtHeuristicsCacheGetCapacity(capacity: Out[int]) -> None:
    capacity.value = _cache_capacity


@before_init
def cublasLtHeuristicsCacheSetCapacity(capacity: int) -> None:
    global _cache_capacity
    _cache_capacity = capacity
