"""Calls a routine of the CPU driver's in place of a library function."""

from __future__ import annotations

from hashlib import blake2b

from cuze.compiler.cpu.assembly import Code, Term, address_of, element_of, zero
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import Warp
from cuze.compiler.ir.core import Value
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi


def _constant(code: Code, data: bytes) -> Term:
    name = f"@tuned.{blake2b(data, digest_size=12).hexdigest()}"
    escaped = "\\" + data.hex("\\")
    code.module.definitions[name] = f'{name} = private constant [{len(data)} x i8] c"{escaped}", align 8'
    return Term("ptr", 0, name)


def call_tuned(warp: Warp, value: Value) -> list[Term]:
    code, call = warp.code, warp.tuned.calls[value]
    slots = address_of(warp.tuned_slots)

    def slot(number: int, element: str, length: int) -> Term:
        return Term(element, length, code.offset(slots, number * abi.SLOT_SIZE).name)

    for index in call.stored:
        operand = (warp.scalar if index in call.tuned.uniform else warp.vector)(value.args[index])
        code.write(slot(call.arguments[index], operand.element, operand.length), operand)
    call_service(
        code, "cuze_run_tuned", call=_constant(code, call.tuned.packed(call.arguments, call.results)), slots=slots
    )
    word = element_of(value.attr.result_types[0])
    return [
        code.read(slot(number, word, WARP)) if index in call.loaded else zero(word, WARP)
        for index, number in enumerate(call.results)
    ]
