"""Calls a routine of the CPU driver's in place of a library function."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.assembly import Code, Term, address_of, numbers
from cuze.compiler.cpu.services import call_service
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.library.tuned import Tuned
from cuze.generated import abi


def call_tuned(code: Code, tuned: Tuned, operands: Sequence[Term], result_count: int) -> list[Term]:
    """The operands are whole vectors, and the results are vectors of 32-bit integers."""
    description = code.scratch("i8", abi.Tuned.SIZE)
    arguments = address_of(code.scratch("i32", (len(operands) + result_count) * WARP))

    def slot(index: int, element: str, length: int) -> Term:
        return Term(element, length, code.offset(arguments, index * abi.SLOT_SIZE).name)

    code.write(description, numbers("i8", tuned.packed()))
    for index, operand in enumerate(operands):
        value = code.lane(operand, 0) if index in tuned.uniform else operand
        code.write(slot(index, value.element, value.length), value)
    results = code.offset(arguments, len(operands) * abi.SLOT_SIZE)
    call_service(code, "cuze_run_tuned", call=address_of(description), arguments=arguments, results=results)
    return [code.read(slot(len(operands) + index, "i32", WARP)) for index in range(result_count)]
