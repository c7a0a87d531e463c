"""Spreads a computation over the threads that run kernels, so that the two never compete for the cores."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np

from cuze.driver.streams.host_call import HOST_FUNCTION, numbered
from cuze.generated._native import ffi, lib
from cuze.settings import LIBRARY_FOLDER

# The pool works whether or not the CPU driver's device is in use.
_driver = lib.cuze_host_open(os.fsencode(os.path.join(LIBRARY_FOLDER, "libcuze_cpu.so")))
_pool = ffi.cast("cuze_pool_table *", lib.cuze_host_symbol(_driver, b"cuze_pool"))
COUNT: int = _pool.count_threads()


def worth_using(cost: int) -> int:
    """How many threads some operations repay."""
    return max(min(cost // int(lib.CUZE_LEAST_SHARE), COUNT), 1)


def slices(length: int, count: int, multiple: int = 1) -> list[slice]:
    """At most `count`, of about the same size, which cover a range and start at multiples."""
    steps = -(-length // multiple)
    count = max(min(count, steps), 1)
    bounds = [min(steps * part // count * multiple, length) for part in range(count + 1)]
    return [slice(start, end) for start, end in pairwise(bounds)]


def share(count: int, function: Callable[[int], None], cost: int) -> None:
    """Calls a function for each number below `count`, on as many threads as `cost` operations in all repay.

    Only what gives up the GIL runs in parallel: BLAS, LAPACK, FFTs and NumPy's loops. Open all operands beforehand.
    """
    threads = min(worth_using(cost), count)
    if threads <= 1:
        for number in range(count):
            function(number)
        return
    numbers, errors = iter(range(count)), []

    def work_through() -> None:
        try:
            with np.errstate(all="ignore"):
                for number in numbers:
                    function(number)
        except Exception as error:
            errors.append(error)

    _pool.share(HOST_FUNCTION, [numbered(work_through) for _ in range(threads)], threads)
    if errors:
        raise errors[0]


@contextmanager
def borrowed() -> Iterator[None]:
    """For a library that must use threads of its own: those of the pool take no new work meanwhile."""
    _pool.pause(True)
    try:
        yield
    finally:
        _pool.pause(False)
