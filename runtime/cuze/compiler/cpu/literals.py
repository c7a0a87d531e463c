"""Takes constants out of a kernel's code and into a table, so that kernels that differ only in those share code."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Term
from cuze.compiler.ir.core import I64, Function, Value

#: The symbol of the table, in which each constant takes 64 bits.
TABLE = "cuze_literals"


def extract_literals(kernel: Function) -> list[int]:
    """Those are the 64-bit constants that the kernel passes to its callees, such as the address of a function."""
    calls = [value for value in kernel.values() if value.op == "call"]
    numbers: list[int] = []

    def through_table(arg: Value) -> Value:
        if arg.op != "const" or arg.type is not I64:
            return arg
        kernel.entry.values.insert(len(numbers), Value("literal", I64, (), len(numbers)))
        numbers.append(arg.attr)
        return kernel.entry.values[len(numbers) - 1]

    for call in calls:
        call.args = [through_table(arg) for arg in call.args]
    return numbers


def define_table(count: int) -> str:
    return f'@{TABLE} = hidden externally_initialized global [{count} x i64] zeroinitializer, section ".rodata.table"\n'


def read_literal(code: Code, index: int) -> Term:
    return code.compute("i64", 0, f"load i64, {code.offset(Term('ptr', 0, '@' + TABLE), index, 'i64')}")
