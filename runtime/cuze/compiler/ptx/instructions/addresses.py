"""Conversions between address spaces, and between the shared memory of a cluster's blocks."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import header, u32, u64, window
from cuze.compiler.ir.core import CONST, GENERIC, GLOBAL, LOCAL, PARAM, SHARED, Value
from cuze.compiler.library import cluster
from cuze.compiler.passes.resolve_address_spaces import WINDOW_SIZE
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import U32
from cuze.generated import abi


def _window_of(i: Instruction, space: str) -> Value:
    if space == PARAM and not i.body.context.is_kernel:
        space = LOCAL
    return header(abi.LaunchHeader.variables) if space == CONST else u64(0) if space == GLOBAL else window(space)


@lowers("cvta", "u64 u32")
def convert_address(i: Instruction) -> Value:
    to_space, space = i.flag("to"), i.space()
    if space == GENERIC:
        raise CompileError("a state space is missing")
    address = u64(i.pointer(i.operand(1))[1])
    return (address - _window_of(i, space) if to_space else _window_of(i, space) + address).resize(i.type.ir)


@lowers("isspacep")
def is_in_space(i: Instruction) -> Value:
    is_of_cluster = "shared::cluster" in i.modifiers
    space, address = i.space(), u64(i.pointer(i.operand(1))[1])

    def within(start: Value, size: Value | int) -> Value:
        return (address - start).lt(u64(size))

    if space == CONST:
        return within(header(abi.LaunchHeader.variables), i.body.program.const_size)
    if space == PARAM:
        return within(window(PARAM), abi.LaunchHeader.SIZE + i.body.resources.parameter_size)
    if space == LOCAL:
        return within(window(LOCAL), WINDOW_SIZE)
    if space == SHARED and not is_of_cluster:
        return within(window(SHARED) + u64(i.body.own_shared()), WINDOW_SIZE)
    last_block = cluster.size() - 1 << abi.RANK_SHIFT if i.body.context.knows_cluster else u32(0)
    is_shared = within(window(SHARED), last_block + WINDOW_SIZE)
    return is_shared if space == SHARED else ~(is_shared | within(window(LOCAL), WINDOW_SIZE))


def _in_cluster(i: Instruction) -> tuple[Value, Value]:
    """The start of the window that the second operand is in, and its shared address."""
    i.body.require_cluster()
    space, (named_space, address) = i.space(), i.pointer(i.operand(1))
    start = window(SHARED) if space == GENERIC else u64(0)
    return start, u32(address if named_space else u64(address) - start)


@lowers("mapa", "u32 u64")
def map_address(i: Instruction) -> Value:
    start, address = _in_cluster(i)
    return (start + u64(cluster.in_block(address, i.read(2, U32)))).resize(i.type.ir)


@lowers("getctarank", "u32 u64")
def rank_of_address(i: Instruction) -> Value:
    return _in_cluster(i)[1] >> abi.RANK_SHIFT
