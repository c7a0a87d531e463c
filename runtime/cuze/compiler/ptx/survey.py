"""Tells whether kernels can be translated, several times faster than translating them, and lists all that they lack."""

from __future__ import annotations

import re

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.lowering import skim_body
from cuze.compiler.ptx.program import Program
from cuze.compiler.ptx.shelf import Shelf

_NAMED = re.compile(r"unsupported (?:instruction|special register|call of) (\S+)")


def _what_is_unsupported(opcode: str, reason: str) -> str:
    if named := _NAMED.match(reason):
        return named[1]
    return opcode if reason.startswith("unsupported") else ""


class Survey:
    def __init__(self, program: Program) -> None:
        self._program, self._shelf = program, Shelf(program, skim_body)

    def lacks_of(self, name: str) -> list[str] | None:
        """None if nothing is wrong with a kernel. Otherwise the unsupported instructions among its faults."""
        try:
            refusals = Kernel(self._program, name, self._shelf).refusals
        except CompileError:
            return []
        found = (_what_is_unsupported(*refusal) for refusal in refusals)
        return sorted(set(filter(None, found))) if refusals else None
