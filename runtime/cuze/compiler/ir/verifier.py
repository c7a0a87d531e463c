"""Checks that IR is well formed: types and attributes fit each operation, and values are defined where used."""

from __future__ import annotations

from collections.abc import Iterable

from cuze.compiler.ir.core import (
    GENERIC,
    GLOBAL,
    I1,
    I32,
    I64,
    LOCAL,
    PARAM,
    SHARED,
    TUPLE,
    UPDATES,
    VOID,
    Access,
    Block,
    Function,
    Type,
    Value,
)
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import MASKED, OPERATIONS

_FIXED_TYPES = {"p": I1, "w": I32, "q": I64, "-": VOID}
_ADDRESS_TYPES = {GLOBAL: I64, GENERIC: I64, SHARED: I32, LOCAL: I32, PARAM: I32}

#: An operation, or a block for a fault in its parameters, its variables or its ending.
Place = Value | Block


class InvalidIr(Exception):
    def __init__(self, problem: str, function: Function, place: Place) -> None:
        super().__init__(f"function {function.name}: {problem}")
        self.problem, self.place = problem, place


def _types(values: Iterable[Value]) -> list[Type]:
    return [value.type for value in values]


def _listed(types: Iterable[Type]) -> str:
    return f"({', '.join(type.name for type in types)})"


def _fits_letters(value: Value) -> bool:
    operands, result = OPERATIONS[value.op].signature.split(":")
    if len(operands) != len(value.args):
        return False
    bound = dict(_FIXED_TYPES)
    for letter, type in zip(operands + result, [*_types(value.args), value.type]):
        if bound.setdefault(letter, type) is not type:
            return False
        if letter != "-" and not type.bits:
            return False
        if letter in "ijfg" and type.is_float != (letter in "fg"):
            return False
    return True


def _fits_access(value: Value) -> bool:
    access: Access = value.attr
    address = _ADDRESS_TYPES[access.space]
    if value.op == "load":
        operands, result = [address], access.element if access.width == 1 else TUPLE
    elif value.op == "store":
        operands, result = [address, *[access.element] * access.width], VOID
    else:
        count = access.width * (2 if access.update == "cas" else 1)
        operands, result = [address, *[access.element] * count], access.element if access.width == 1 else TUPLE
    return _types(value.args) == operands and value.type is result


def _parts(value: Value) -> list[Type]:
    """What can be extracted from a value."""
    if value.op == "call":
        return list(value.attr.result_types)
    return [value.attr.element] * value.attr.width if value.op in ("load", "atomic") and value.type is TUPLE else []


def _fits_types(value: Value) -> bool:
    match value.op:
        case "load" | "store" | "atomic":
            return _fits_access(value)
        case "call":
            return _types(value.args) == _types(value.attr.params) and value.type is TUPLE
        case "extract":
            return len(value.args) == 1 and dict(enumerate(_parts(value.args[0]))).get(value.attr) is value.type
        case "bitcast":
            return _fits_letters(value) and value.type.bits == value.args[0].type.bits
        case "zext" | "sext":
            return _fits_letters(value) and value.type.bits > value.args[0].type.bits
        case "trunc":
            return _fits_letters(value) and value.type.bits < value.args[0].type.bits
    return _fits_letters(value)


def _is_possible(access: Access, op: str) -> bool:
    if access.space not in _ADDRESS_TYPES or not access.element.bits or access.width < 1:
        return False
    if access.is_weak and not (op == "load" and access.volatile):
        return False
    if op == "atomic":
        is_pair = (access.element, access.width) == (I64, 2) and access.update in ("exch", "cas")
        return access.update in UPDATES and access.volatile and (access.width == 1 or is_pair)
    return not access.update


def _fits_attribute(value: Value) -> bool:
    if OPERATIONS[value.op].declares:
        return value.op != "lane_table" or (value.attr is not None and value.attr.is_constant)
    wanted = OPERATIONS[value.op].attribute
    if isinstance(wanted, tuple):
        return value.attr in wanted
    if wanted is Access and isinstance(value.attr, Access):
        return _is_possible(value.attr, value.op)
    return isinstance(value.attr, wanted)


class _Verifier:
    def __init__(self, function: Function) -> None:
        self._function, self._graph = function, Graph(function)
        self._homes: dict[Value, Block] = {}

    def _fault(self, problem: str, place: Place) -> InvalidIr:
        return InvalidIr(problem, self._function, place)

    def _define(self, value: Value, block: Block) -> None:
        if value in self._homes:
            raise self._fault(f"one {value.op} stands in two places", value)
        self._homes[value] = block

    def _check_uses(self, operands: Iterable[Value], block: Block, place: Place) -> None:
        for operand in operands:
            home = block if operand.op == "const" else self._homes.get(operand)
            if home is None or not self._graph.dominates(home, block):
                raise self._fault(f"the result of {operand.op} is used where it may not be defined", place)

    def _without_mask(self, value: Value) -> Value:
        if not (self._function.is_linearized and value.op in MASKED):
            return value
        if not value.args or value.args[-1].type is not I1:
            raise self._fault(f"in a linearized function, {value.op} takes a mask last", value)
        return Value(value.op, value.type, value.args[:-1], value.attr)

    def _check_operation(self, value: Value) -> None:
        if value.op not in OPERATIONS:
            raise self._fault(f"there is no operation {value.op}", value)
        if not _fits_attribute(value):
            raise self._fault(f"{value.op} cannot have the attribute {value.attr}", value)
        if not _fits_types(self._without_mask(value)):
            raise self._fault(f"this {value.op} cannot take {_listed(_types(value.args))} and give {value.type}", value)

    def _check_passed(self, what: str, values: Iterable[Value], wanted: list[Type], block: Block) -> None:
        if (found := _types(values)) != wanted:
            raise self._fault(f"{what} has {_listed(found)} in place of {_listed(wanted)}", block)

    def _check_ending(self, block: Block) -> None:
        self._check_uses([*block.assigned.values(), *block.final_operands()], block, block)
        if len(block.edges) not in ((2,) if block.condition else (0, 1)):
            raise self._fault("a block needs two edges with a condition, and at most one without", block)
        if block.condition:
            self._check_passed("the condition", [block.condition], [I1], block)
        for edge in block.edges:
            if edge.target is self._function.entry:
                raise self._fault("an edge leads to the entry", block)
            self._check_passed("an edge", edge.args, _types(edge.target.params), block)
        if not block.edges and block.results is not None:
            self._check_passed("the return", block.results, self._function.result_types, block)

    def run(self) -> None:
        for block in self._graph.blocks:
            for value in (*block.params, *block.reads.values()):
                self._define(value, block)
            for value in block.values:
                self._check_uses(value.args, block, value)
                self._check_operation(value)
                self._define(value, block)
            for variable, value in (*block.reads.items(), *block.assigned.items()):
                self._check_passed("a variable", [value], [variable.type], block)
            self._check_ending(block)


def verify(function: Function) -> None:
    """Raises InvalidIr for the first fault."""
    _Verifier(function).run()
