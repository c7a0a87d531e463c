"""Finds an instruction's lowering by its name and type, and applies its guard."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import when
from cuze.compiler.ir.core import Value
from cuze.compiler.ptx.grammar import forms_of
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.module_registers import in_registers
from cuze.compiler.ptx.types import PRED, TYPES

#: Returns the value of the first operand, or writes its results itself.
Lower = Callable[[Instruction], "Value | None"]

INTEGER = "u16 u32 u64 s16 s32 s64"
BITS = "b16 b32 b64"
FLOATS = "f32 f64"
HALVES = "f16 f16x2 bf16 bf16x2"


class Lowering(NamedTuple):
    function: Lower
    #: What the instruction's last type may be; empty if the lowering checks for itself.
    types: tuple[str, ...]
    has_effects: bool


LOWERINGS: dict[str, list[Lowering]] = defaultdict(list)


def lowers(names: str, types: str = "", effects: bool = False) -> Callable[[Lower], Lower]:
    """An instruction without effects runs even where its guard is false, and only its result is held back."""

    def register(function: Lower) -> Lower:
        for name in names.split():
            LOWERINGS[name].append(Lowering(function, tuple(types.split()), effects))
        return function

    return register


def _run(lowering: Lowering, instruction: Instruction) -> None:
    try:
        result = lowering.function(instruction)
    except (LookupError, ValueError):  # types or operands that do not go together
        raise CompileError("unsupported form") from None
    if result:
        instruction.assign(instruction.operand(0), result)
    instruction.check_all_used()


def _lower_guarded(instruction: Instruction) -> None:
    for lowering in LOWERINGS[instruction.name]:
        if not lowering.types or instruction.type.name in lowering.types:
            break
    else:
        raise CompileError(f"unsupported type .{instruction.type.name} for {instruction.name}")
    guard = instruction.statement.guard and instruction.value(instruction.statement.guard, PRED)
    if guard and lowering.has_effects:
        with when(guard):
            _run(lowering, instruction)
        return
    instruction.guard = guard or None
    _run(lowering, instruction)


def lower(instruction: Instruction) -> None:
    if instruction.name not in LOWERINGS:
        raise CompileError(f"unsupported instruction {instruction.name}")
    header = instruction.body.context.header
    if header.maps_doubles and TYPES["f64"] in instruction.types:
        raise CompileError("unsupported double under .target map_f64_to_f32; build the PTX for sm_13 or later")
    if header.is_newer:  # a new form must not pass for an old one that it resembles
        forms_of(instruction.statement.opcode, is_newer=True)
    if instruction.body.context.has_module_registers:
        with in_registers(instruction):
            _lower_guarded(instruction)
    else:
        _lower_guarded(instruction)
