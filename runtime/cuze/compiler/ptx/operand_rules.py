"""Holds an instruction's operands against the forms that the grammar gives it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.constants import Constant, literal_bits
from cuze.compiler.ptx.grammar import Forms
from cuze.compiler.ptx.instruction_set import VECTOR_REGISTERS
from cuze.compiler.ptx.syntax import COMPONENTS, Declaration, Group, Operand, Symbol
from cuze.compiler.ptx.types import TYPES, PtxType
from cuze.compiler.ptx.unit import Routine

#: The declaration of a name, if it is a variable or a register.
Finder = Callable[[str], "Declaration | None"]


def _type_of(rule: str, types: Sequence[PtxType]) -> PtxType:
    if rule == "wide":
        return TYPES[f"{types[0].kind}{2 * types[0].bits}"]
    return types[int(rule) - 1] if rule.isdigit() else TYPES[rule]


def _check_register(symbol: Symbol, register: Declaration, type: PtxType, may_be_wider: bool) -> None:
    held = register.type
    if symbol.selector and COMPONENTS.get(symbol.selector, 4) >= (register.vector if register.vector > 1 else 0):
        raise CompileError(f"{symbol.name} has no component .{symbol.selector}")
    if held.bits < type.bits or (held.bits > type.bits and not may_be_wider):
        raise CompileError(f"a {held.bits}-bit register cannot be a .{type.name} operand")
    is_float = type.name in ("f32", "f64") or (type.name == "f16" and held.bits > type.bits)
    if (is_float and held.kind != "b" and held is not type) or (type.kind in "us" and held.name in ("f32", "f64")):
        raise CompileError(f"a .{held.name} register cannot be a .{type.name} operand")


def _check_constant(constant: Constant, type: PtxType) -> None:
    literal_bits(constant, type)
    if type.kind == "b" and not isinstance(constant, int) and type.bits != (64 if isinstance(constant, float) else 32):
        raise CompileError(f"the constant is not a .{type.name}")


def _length(operand: Operand, find: Finder) -> int:
    if isinstance(operand, Group):
        return len(operand.items) if operand.kind == "{" else 1
    if not isinstance(operand, Symbol) or operand.selector:
        return 1
    if declaration := find(operand.name):
        return declaration.vector if declaration.space == "reg" else 1
    return 4 if operand.name in VECTOR_REGISTERS else 1


def _is_writable(operand: Operand, find: Finder) -> bool:
    if not isinstance(operand, Symbol) or operand.offset or operand.prefix:
        return False
    declaration = find(operand.name)
    return declaration.space == "reg" if declaration else operand.name == "_"


def _check_value(operand: Operand, rule: str, forms: Forms, find: Finder) -> None:
    type, length = _type_of(rule.strip("=/+?"), forms.types), _length(operand, find)
    wanted = forms.length if rule.strip("=+") == "1" else 1
    is_packed = forms.name == "mov" and type.kind == "b" and wanted == 1 and length in (2, 4)
    is_dropped = (forms.name, rule, operand) == ("atom", "=1", Symbol("_"))
    if length != wanted and not (is_packed or is_dropped) and (forms.name, rule, length) != ("mov", "1+", 1):
        raise CompileError(f"expected a vector of {wanted} elements" if wanted > 1 else "expected a single value")
    if isinstance(operand, Group):
        if operand.kind == "[" or (operand.kind == "|" and "/" not in rule):
            raise CompileError("expected a single value")
    elif rule.startswith("=") and not _is_writable(operand, find):
        raise CompileError("a result needs a register")
    elif not isinstance(operand, Symbol):
        _check_constant(operand, type)
    elif operand.name == "_" and not rule.startswith("="):
        raise CompileError("`_` has no value")
    elif operand.prefix == "-" or (operand.prefix and type.kind != "p"):
        raise CompileError(f"`{operand.prefix}` does not apply to {operand.name} here")
    elif length == 1 and (register := find(operand.name)) and register.space == "reg":
        _check_register(operand, register, type, "+" in rule)


def check_call(operands: Sequence[Operand], find_function: Callable[[str], Routine | None]) -> None:
    """Results in brackets, a function, and arguments in brackets; or a pointer for the function, and a table last."""
    rest = list(operands)
    results = first.items if isinstance(first := rest[0], Group) and rest.pop(0) else ()
    target = rest.pop(0) if rest else None
    arguments = first.items if rest and isinstance(first := rest[0], Group) and rest.pop(0) else ()
    routine = find_function(target.name) if isinstance(target, Symbol) else None
    if not isinstance(target, Symbol) or [type(each) for each in rest] != ([] if routine else [Symbol]):
        raise CompileError("a call needs a function, or a pointer and a prototype")
    if routine:
        is_variadic = any(0 in each.shape for each in routine.params[-1:])
        has_arguments = len(routine.params) - len(arguments) in (0, is_variadic)
        if routine.is_kernel or not has_arguments or len(results) != len(routine.results):
            raise CompileError(f"the call does not match the declaration of {routine.name}")


def check_operands(operands: Sequence[Operand], forms: Forms, find: Finder) -> None:
    roomy = [rules for rules in forms.operands if len(operands) <= len(rules)]
    if not roomy:
        raise CompileError("too many operands")
    rules = min(roomy, key=len)
    if any(not rule.endswith("?") for rule in rules[len(operands) :]):
        raise CompileError("an operand is missing")
    for operand, rule in zip(operands, rules):
        if rule == "[]":
            if not (isinstance(operand, Group) and operand.kind in ("[", "index")):
                raise CompileError("expected an address in brackets")
        elif not rule.startswith("*"):
            _check_value(operand, rule, forms, find)
