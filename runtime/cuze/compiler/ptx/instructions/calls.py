"""Calls: direct, through a pointer, and to the functions that the driver provides."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import call, fall_into, get, jump, put, when
from cuze.compiler.ir.core import Block, Value
from cuze.compiler.library.log import raise_fault
from cuze.compiler.ptx.builtins import find_builtin
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.names import Parameter, Register, unpack_words, word_types, words_of
from cuze.compiler.ptx.syntax import Declaration, Group, Operand, Symbol, parse_declarations
from cuze.compiler.ptx.types import B64, TYPES
from cuze.compiler.ptx.unit import Routine
from cuze.generated import abi


def _argument(i: Instruction, operand: Operand, parameter: Declaration) -> list[Value]:
    if 0 in parameter.shape and isinstance(named := i.find(operand), Parameter):
        return [i.body.push(named.values())]
    if isinstance(operand, Symbol):
        return words_of(i.find(operand), parameter.size)
    value = i.value(operand, TYPES["b32"] if parameter.size < 4 else parameter.type)
    return [value.bits()]


def _call(i: Instruction, routine: Routine, results: Sequence[Operand], arguments: Sequence[Operand]) -> None:
    stack = get(i.body.stack)
    if len(arguments) + 1 == len(routine.params) and 0 in routine.params[-1].shape:
        arguments = [*arguments, 0]
    if len(arguments) != len(routine.params) or len(results) not in (0, len(routine.results)) or routine.is_kernel:
        raise CompileError(f"the call does not match the declaration of {routine.name}")
    words = [word for operand, parameter in zip(arguments, routine.params) for word in _argument(i, operand, parameter)]
    # The device runtime's own PTX gives way to ours; any other definition is the program's.
    is_replaced = not routine.body or routine.name.startswith(("__cuda", "cuda"))
    if is_replaced and (builtin := find_builtin(routine.name)):
        returned = builtin(i.body, *words)
    elif routine.body:
        returned = call(i.body.resources.device_function(routine), get(i.body.stack), *words)
    else:
        raise CompileError(f"function {routine.name} is not defined in the linked PTX", "unresolved")
    put(i.body.stack, stack)
    for operand, result in zip(results, routine.results):
        count = len(word_types(result.size))
        unpack_words(i.find(operand), result.size, returned[:count])
        returned = returned[count:]


def _candidates(i: Instruction, description: Symbol) -> list[Routine]:
    """The functions that a pointer may lead to: those listed, or those of the prototype whose address is taken."""
    program = i.body.program
    if i.find(description):
        return program.addressed_functions
    text = i.body.find_label(i.statement.scope, description.name).operands
    prototype = re.match(r"\s*(?:\(([^)]*)\))?\s*_\s*(?:\(([^)]*)\))?(?![\w$])", text)
    if not prototype:
        return [each for name in text.split(",") if isinstance(each := i.find(Symbol(name.strip())), Routine)]
    results, params = (
        [word_types(parse_declarations(part)[0].size) for part in (group or "").split(",") if part.strip()]
        for group in prototype.groups()
    )
    return [
        routine
        for routine in program.addressed_functions
        if [word_types(each.size) for each in routine.params] == params
        and [word_types(each.size) for each in routine.results] == results
    ]


@lowers("call", effects=True)
def call_function(i: Instruction) -> None:
    i.flag("uni")
    i.ignore_operands()
    # A list of one constant parses as that constant.
    operands = [Group("(", (each,)) if isinstance(each, int | float) else each for each in i.operands]
    results = first.items if isinstance(first := operands[0], Group) else ()
    target, *rest = operands[isinstance(first, Group) :]
    arguments = rest[0].items if rest and isinstance(rest[0], Group) else ()
    named = i.find(target)
    if isinstance(named, Routine):
        _call(i, named, results, arguments)
        return
    if not isinstance(named, Register):
        raise CompileError(f"{i.symbol(target).name} is not declared")
    pointer, done = i.value(target, B64), Block()
    for routine in _candidates(i, i.symbol(rest[-1])):
        if len(routine.params) == len(arguments):
            with when(pointer.eq(i.body.program.address_of(routine))):
                _call(i, routine, results, arguments)
                jump(done)
    raise_fault(abi.FAULT_ILLEGAL_ADDRESS)
    fall_into(done)
