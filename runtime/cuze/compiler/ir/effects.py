"""Tells the operations that other warps cannot notice."""

from __future__ import annotations

from cuze.compiler.ir.core import Function, Value
from cuze.compiler.ir.operations import ESSENTIAL


class Readers:
    """Remembers its verdicts on library functions."""

    def __init__(self) -> None:
        self._verdicts: dict[Function, bool] = {}

    def only_reads(self, value: Value) -> bool:
        if value.op != "call":
            return value.op not in ESSENTIAL or value.op == "publish"
        callee = value.attr
        if callee not in self._verdicts:
            self._verdicts[callee] = callee.is_library and all(map(self.only_reads, callee.values()))
        return self._verdicts[callee]
