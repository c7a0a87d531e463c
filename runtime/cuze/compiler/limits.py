"""Bounds on PTX, well above what real programs bring. Past them the compiler refuses, in place of running for ever."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.errors import CompileError


class Limit(NamedTuple):
    most: int
    subject: str
    remedy: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise CompileError(f"it is over cuze's limit of {self.most} {self.subject}; {self.remedy}")


NESTING = Limit(128, "levels of brackets, scopes or loops", "flatten it")
CALL_DEPTH = Limit(256, "levels of calls without recursion", "flatten it")
REGISTERS = Limit(1 << 22, "registers in one declaration", "declare only those that are used")
NUMBERED_NAMES = Limit(1 << 16, "variables or labels that ranges such as v<8> stand for", "use an array, or fewer")
STATEMENTS = Limit(500_000, "statements in a kernel and its callees", "split the kernel, or unroll less")
OPERATIONS = Limit(2_000_000, "operations in a kernel once its calls are inlined", "split the kernel, or unroll less")
CALL_PARAMETER = Limit(64 << 10, "bytes in a function's parameter", "pass a pointer")
INITIAL_BYTES = Limit(256 << 20, "bytes of initial values in a module", "copy the data in at run time")
DIGITS = Limit(400, "characters in a number", "shorten it")
