"""A kernel and its callees in warp IR, with what their native code must know of each other."""

from __future__ import annotations

from hashlib import blake2b

from cuze.compiler.ir.core import Function
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.library.tuned import untuned_functions
from cuze.compiler.target import Shape, volume

_MOST_THREADS = 1024


def _symbol_for(function: Function, index: int) -> str:
    """That of a library function is the same in all kernels, so that they can share its code."""
    return (
        f"library.{blake2b(function.name.encode(), digest_size=12).hexdigest()}"
        if function.is_library
        else f"function{index}"
    )


class Plan:
    def __init__(self, kernel: Function, shape: Shape, argument_size: int, is_sprawling: bool, flags: int) -> None:
        self.kernel, self.argument_size, self.flags = kernel, argument_size, flags
        #: Whether there is so much code, most of it seldom run, that compiling it quickly comes first.
        self.is_sprawling = is_sprawling
        self.most_warps = -(-(volume(shape) or _MOST_THREADS) // WARP)
        #: The kernel comes last.
        self.functions = untuned_functions(kernel)
        self.names = {function: _symbol_for(function, index) for index, function in enumerate(self.functions)}
