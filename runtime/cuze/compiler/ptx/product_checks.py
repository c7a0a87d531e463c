"""Instrumentation for `cuze run --check`: finds reads of a wgmma's results before the wait for them.

Each register that may hold such a result gets a ticket: the number of the product's group in its upper half, and the
product's site in the lower. Compilers copy these registers freely, so a `mov` passes the ticket on.
"""

from __future__ import annotations

import re
from collections import defaultdict
from functools import reduce

from cuze.compiler.ir.build import TRUE, get, put, select, u32, u64
from cuze.compiler.ir.core import I32, I64, Value, Variable
from cuze.compiler.ptx.body import Body
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.syntax import Statement
from cuze.compiler.ptx.tokens import NAME
from cuze.compiler.ptx.types import PRED
from cuze.generated import abi

_PRODUCT, _COMMIT, _WAIT = "wgmma.mma_async", "wgmma.commit_group", "wgmma.wait_group"
# The first operand, unless it is an address.
_RESULTS = re.compile(r"\s*(?:\{[^}]*\}|[^,\[]*)")


def _names_in(statement: Statement) -> tuple[list[str], list[str]]:
    """Those that it writes, and those that it reads."""
    results = _RESULTS.match(statement.operands)
    end = results.end() if results else 0
    return re.findall(NAME, statement.operands[:end]), re.findall(NAME, statement.operands[end:])


def _holders_of_products(statements: list[Statement]) -> set[str]:
    pending = [name for each in statements if each.opcode.startswith(_PRODUCT) for name in _names_in(each)[0]]
    copies: dict[str, list[str]] = defaultdict(list)
    for written, read in (_names_in(each) for each in statements if each.opcode.startswith("mov.")):
        for name in read:
            copies[name] += written
    holders = set()
    while pending:
        holders.add(name := pending.pop())
        pending += copies.pop(name, ())
    return holders - {"_"}


class ProductChecks:
    @staticmethod
    def of(body: Body) -> ProductChecks | None:
        """Where a product's wait is in another function, NVIDIA's assembler has it end at once."""
        return ProductChecks(body) if body.checks.are_on and _PRODUCT in body.text and _WAIT in body.text else None

    def __init__(self, body: Body) -> None:
        self._body, self._holders = body, _holders_of_products(body.statements)
        self._tickets: dict[object, Variable] = defaultdict(lambda: Variable(I64))
        self._committed, self._awaited = Variable(I32), Variable(I32)

    def _tickets_of(self, statement: Statement, names: list[str]) -> list[Variable]:
        return [self._tickets[self._body.find(statement.scope, name)] for name in names if name in self._holders]

    def _guard_of(self, statement: Statement) -> Value:
        return Instruction(self._body, statement).value(statement.guard, PRED) if statement.guard else TRUE

    def _set(self, statement: Statement, variables: list[Variable], value: Value) -> None:
        for variable in variables:
            put(variable, select(self._guard_of(statement), value, get(variable)))

    def _follow_registers(self, statement: Statement) -> None:
        written, read = (self._tickets_of(statement, names) for names in _names_in(statement))
        newest, checks = reduce(Value.max, map(get, read), u64(0)), self._body.checks
        if statement.opcode.startswith("mov."):
            self._set(statement, written, newest)
            return
        if read:
            is_early = u32(newest >> 32).gt(get(self._awaited)) & self._guard_of(statement)
            checks.note(abi.USE_PRODUCT, u32(newest), is_early)
        is_product = statement.opcode.startswith(_PRODUCT)
        self._set(statement, written, u64(get(self._committed) + 1) << 32 | checks.site() if is_product else u64(0))

    def before(self, statement: Statement) -> None:
        committed = get(self._committed)
        if statement.opcode.startswith(_COMMIT):
            self._set(statement, [self._committed], committed + 1)
        elif statement.opcode.startswith(_WAIT):
            ended = committed - committed.min(Instruction(self._body, statement).number(0))
            self._set(statement, [self._awaited], get(self._awaited).max(ended))
        else:
            self._follow_registers(statement)
