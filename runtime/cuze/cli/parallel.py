"""Keeps all of the compiler's workers busy, and shows how far they are."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cuze.cli.stopping import Stopped
from cuze.jit.pool import usable_workers

Task = TypeVar("Task")
Result = TypeVar("Result")

_INTERRUPTED = 130
_ERASE_LINE = "\r\x1b[K"


def _show(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(_ERASE_LINE + text, end="", file=sys.stderr, flush=True)


def each_result(
    function: Callable[[Task], Result], tasks: Sequence[Task], unit: str, size_of: Callable[[Task], int] = lambda _: 1
) -> Iterator[Result]:
    """In the order of the tasks. The line of progress is gone whenever the caller may print."""
    threads, done, total = ThreadPoolExecutor(usable_workers()), 0, sum(map(size_of, tasks))
    try:
        for task, future in [(task, threads.submit(function, task)) for task in tasks]:
            _show(f"{done} of {total} {unit}")
            result = future.result()
            _show("")
            done += size_of(task)
            yield result
    except Stopped:
        raise  # the command has something to tidy up
    except KeyboardInterrupt:
        _show("")
        os._exit(_INTERRUPTED)  # Python would first wait for the threads, and so for the compiler
    finally:
        _show("")
        threads.shutdown(wait=False, cancel_futures=True)
