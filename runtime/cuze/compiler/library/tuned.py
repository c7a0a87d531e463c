"""Which library functions the CPU driver has routines of its own for; include/cuze/tuned.h describes those."""

from __future__ import annotations

import struct
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from cuze.compiler.ir.core import Function
from cuze.generated import abi


class Tuned(NamedTuple):
    action: int
    #: The numbers in a cuze_tuned that are not zero.
    fields: Mapping[str, int]
    #: The parameters of which only the first lane counts.
    uniform: Collection[int] = ()
    #: For a fragment, the first line of each word and the byte at which it starts.
    places: Sequence[tuple[int, int]] = ()

    def packed(self, arguments: Sequence[int], results: Sequence[int]) -> bytes:
        """A cuze_tuned, with the places of the slots that have those numbers."""
        numbers = {**self.fields, "action": self.action, "arguments": len(arguments)}
        arrays = {"lines": [line for line, _ in self.places], "starts": [start for _, start in self.places]}
        padding = [0] * (abi.MOST_FRAGMENT_WORDS - len(self.places))
        values = (arrays[name] + padding if name in arrays else [numbers.get(name, 0)] for name in abi.Tuned.FIELDS)
        offsets = [number * abi.SLOT_SIZE for number in (*arguments, *results)]
        return struct.pack(f"{abi.Tuned.FORMAT}{len(offsets)}I", *chain.from_iterable(values), *offsets)


#: By a library function's name, which decides all that it does.
_TUNED: dict[str, Tuned] = {}


def offer(function: Function, tuned: Tuned | None) -> Function:
    if tuned:
        _TUNED[function.name] = tuned
    return function


def tuned_for(function: Function) -> Tuned | None:
    return _TUNED.get(function.name) if function.is_library else None


def is_tuned_product(function: Function) -> bool:
    tuned = tuned_for(function)
    return tuned is not None and tuned.action in (abi.TUNED_PRODUCT, abi.TUNED_WARPGROUP_PRODUCT)


def is_tuned_load(function: Function) -> bool:
    return tuned_for(function) is not None and not is_tuned_product(function)


def untuned_functions(kernel: Function) -> list[Function]:
    """Those that native code has, callees first: neither the tuned ones, nor what only they call."""
    functions, reached = kernel.with_callees(), {kernel}
    pending = [kernel]
    while pending:
        callees = {callee for callee in pending.pop().callees() if not tuned_for(callee)} - reached
        reached |= callees
        pending += callees
    return [function for function in functions if function in reached]
