"""Lowers each form of an instruction once, and repeats the operations that this gave for every statement like it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, NoReturn, cast

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import Builder, builder, get
from cuze.compiler.ir.core import I32, I64, Block, Type, Value, Variable, const_bits
from cuze.compiler.ir.operations import ESSENTIAL
from cuze.compiler.ptx import instructions
from cuze.compiler.ptx.body import Body, Context
from cuze.compiler.ptx.checks import NO_CHECKS
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.names import Register
from cuze.compiler.ptx.statements import parse_body
from cuze.compiler.ptx.syntax import Scope, Statement

#: A name, and the plain offset that it may have as an address.
_NAME = re.compile(r"([A-Za-z_$%](?<![\w$%.].)[\w$]*)(?:(?<=[\w$])\+(-?[1-9]\d{0,8})(?=\]))?", re.A)
_TYPE = attrgetter("type")
_ADDRESS_TYPES = frozenset((I32, I64))

#: The context, the guard, the opcode, the text between the names, and the type of each name's register.
Form = tuple[Any, ...]
#: Takes a step's operands from the values so far.
Picker = Callable[[list[Value]], Sequence[Value]]


class Recipe(NamedTuple):
    """Its values are numbered: those of the registers that it reads, then the constants, then each step's."""

    reads: list[int]
    constants: list[Value]
    steps: list[tuple[str, Type, Picker, Any]]
    #: A register's position, and a value's number.
    writes: list[tuple[int, int]]


class _NeedsMore(Exception):
    pass


class _OnlyRegisters:
    """Stands in for a body. A lowering that asks it for anything else has no recipe."""

    def __init__(self, context: Context, variables: list[Variable]) -> None:
        self.context = context
        self.checks = self if context.is_checked else NO_CHECKS
        self._registers = {f"r{index}": Register([variable]) for index, variable in enumerate(variables)}

    def find(self, scope: Scope | None, name: str) -> Register:
        return self._registers[name]

    def __getattr__(self, name: str) -> NoReturn:
        raise _NeedsMore


def _picker(numbers: list[int]) -> Picker:
    """Only with several numbers, or a slice, does `itemgetter` give a sequence."""
    if len(numbers) > 1:
        return itemgetter(*numbers)
    return itemgetter(slice(numbers[0], numbers[0] + 1) if numbers else slice(0))


def _recipe_from(block: Block, variables: list[Variable]) -> Recipe:
    needed, kept = set(block.assigned.values()), []
    for value in reversed(block.values):
        if value in needed or value.op in ESSENTIAL:
            needed.update(value.args)
            kept.append(value)
    kept.reverse()
    constants = list(dict.fromkeys(arg for value in kept for arg in value.args if arg.op == "const"))
    constants += [value for value in block.assigned.values() if value.op == "const"]
    numbers = {value: number for number, value in enumerate([*block.reads.values(), *constants, *kept])}
    return Recipe(
        [variables.index(variable) for variable in block.reads],
        constants,
        [(value.op, value.type, _picker([numbers[arg] for arg in value.args]), value.attr) for value in kept],
        [(variables.index(variable), numbers[value]) for variable, value in block.assigned.items()],
    )


@lru_cache(maxsize=1 << 14)
def _recipe_for(form: Form) -> Recipe | None:
    """None if the form must be lowered where it stands, which also gives its mistakes their proper names."""
    context, guard, opcode, *rest = form
    count = sum(isinstance(each, Type) for each in rest)
    (first, *between), variables = rest[:-count], [Variable(type) for type in rest[-count:]]
    operands = first + "".join(f"r{index}{text}" for index, text in enumerate(between))
    condition, block = guard and f"{guard}r{count - 1}", Block()
    try:
        statement = parse_body(f"{condition} {opcode} {operands};", 0)[0]
        with Builder(block) as build:
            instructions.lower(Instruction(cast(Body, _OnlyRegisters(context, variables)), statement))
    except (CompileError, _NeedsMore):
        return None
    is_straight = build.block is block and {*block.reads, *block.assigned} <= {*variables}
    return _recipe_from(block, variables) if is_straight else None


def match(body: Body, statement: Statement) -> tuple[Recipe, list[Variable], list[str | None]] | None:
    """If a statement has a recipe: that, the registers that it names, and their offsets."""
    parts = _NAME.split(statement.operands)
    names, offsets, guard = parts[1::3], parts[2::3], statement.guard
    if guard:
        names.append(guard.name)
        offsets.append(None)
    variables = body.plain_registers(statement.scope, names)
    if not variables:
        return None
    form = (body.context, f"@{guard.prefix}" if guard else "", statement.opcode, *parts[::3], *map(_TYPE, variables))
    recipe = _recipe_for(form)
    if recipe and any(offsets) and not _takes_offsets(statement, variables, offsets):
        return None
    return recipe and (recipe, variables, offsets)


def _takes_offsets(statement: Statement, variables: list[Variable], offsets: list[str | None]) -> bool:
    """In the one address of a load or a store, an offset is added to the register before all else."""
    is_access = statement.opcode.startswith(("ld.", "st.")) and statement.operands.count("[") == 1
    return is_access and _ADDRESS_TYPES.issuperset(map(_TYPE, compress(variables, offsets)))


def follow(recipe: Recipe, variables: list[Variable], offsets: list[str | None]) -> None:
    build, (reads, constants, steps, writes) = builder(), recipe
    assigned, values = build.block.assigned, []
    for at in reads:
        value = assigned.get(variables[at]) or get(variables[at])
        if offset := offsets[at]:
            value = build.emit("add", value.type, (value, const_bits(value.type, int(offset))))
        values.append(value)
    values += constants
    for op, type, operands, attr in steps:
        values.append(build.emit(op, type, operands(values), attr))
    for at, number in writes:
        assigned[variables[at]] = values[number]
