"""Branches, returns, exits and traps."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import branch, jump, leave
from cuze.compiler.library.log import raise_fault
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import U32
from cuze.generated import abi


@lowers("bra")
def branch_to_label(i: Instruction) -> None:
    i.flag("uni")
    target = i.body.block_at(i.statement.scope, i.symbol(i.operand(0)).name)
    if i.guard:
        branch(i.guard, target)
    else:
        jump(target)


@lowers("brx", effects=True)
def branch_by_index(i: Instruction) -> None:
    i.ignore("idx", "uni")
    index, table = i.read(0, U32), i.body.find_label(i.statement.scope, i.symbol(i.operand(1)).name)
    if table.opcode != ".branchtargets":
        raise CompileError(f"{table.label} is not a list of .branchtargets")
    *targets, last = (i.body.block_at(table.scope, name) for name in table.operands.split(","))
    for number, target in enumerate(targets):
        branch(index.eq(number), target)
    jump(last)


@lowers("ret", effects=True)
def return_to_caller(i: Instruction) -> None:
    i.flag("uni")
    i.body.give_results()


@lowers("exit", effects=True)
def exit_thread(i: Instruction) -> None:
    leave(None)


@lowers("trap brkpt", effects=True)
def trap(i: Instruction) -> None:
    raise_fault(abi.FAULT_TRAP)
