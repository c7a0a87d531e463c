"""Lowers one function's body, statement by statement."""

from __future__ import annotations

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import Builder, fall_into
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.variables import promote_variables
from cuze.compiler.ptx import instructions, recipes
from cuze.compiler.ptx.body import Body
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.product_checks import ProductChecks
from cuze.compiler.ptx.syntax import Statement, parse_declarations

_IGNORED = (".pragma", ".branchtargets", ".calltargets", ".callprototype")
_LONGEST_QUOTE = 160


def _lower_statement(
    body: Body, statement: Statement, products: ProductChecks | None = None, is_skimming: bool = False
) -> None:
    if statement.label:
        fall_into(body.labels[statement])
    elif statement.opcode[0] != ".":
        body.checks.statement = statement
        if products:
            products.before(statement)
        if not (found := recipes.match(body, statement)):
            instructions.lower(Instruction(body, statement))
        elif not is_skimming:
            recipes.follow(*found)
    elif statement.opcode not in _IGNORED:
        for declaration in parse_declarations(statement.text):
            body.declare(statement.scope, declaration)


def _check_nesting(body: Body) -> None:
    if len(body.labels) > limits.NESTING.most:
        Graph(body.function).check_nesting()


def lower_body(body: Body) -> None:
    with Builder(body.function.entry):
        body.enter()
        products = ProductChecks.of(body)
        for statement in body.statements:
            try:
                _lower_statement(body, statement, products)
            except CompileError as error:
                shown = " ".join(statement.text.split())[:_LONGEST_QUOTE]
                raise CompileError(f"PTX line {statement.line}: {error}: `{shown}`", error.kind) from None
        body.give_results()
    _check_nesting(body)
    promote_variables(body.function)


def skim_body(body: Body) -> None:
    """Leaves out the statements that are known to be sound, and notes the others' mistakes. The IR means nothing."""
    with Builder(body.function.entry):
        body.enter()
        for statement in body.statements:
            try:
                _lower_statement(body, statement, is_skimming=True)
            except CompileError as error:
                body.resources.refusals.append((statement.opcode, str(error)))
        body.give_results()
    _check_nesting(body)
