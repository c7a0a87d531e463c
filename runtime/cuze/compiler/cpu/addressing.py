"""Says the addresses of an access as pointers."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.cpu.assembly import Code, Term, numbers
from cuze.compiler.cpu.lanes import Scalars
from cuze.compiler.cpu.warp import Warp
from cuze.compiler.ir.core import I32, Value
from cuze.compiler.ir.patterns import WARP

_NULL = Term("ptr", 0, "null")


class Indexed(NamedTuple):
    """A scalar pointer plus a vector of indices times a scale. Gathers want narrow indices."""

    base: Term
    indices: Term
    scale: int

    def at(self, code: Code, index: Term) -> Term:
        return code.offset(self.base, index, f"[{self.scale} x i8]")


def pointer(warp: Warp, space: str, address: Term) -> Term:
    if address.element == "i32":
        return warp.code.offset(warp.base(space), address)
    return warp.code.cast("inttoptr", address, "ptr")


def pointer_at(warp: Warp, space: str, address: Scalars, lane: int) -> Term:
    """As the pattern has it."""
    leader = address.leaders[lane // address.pattern.group]
    return warp.code.offset(pointer(warp, space, leader), address.pattern.offsets[lane])


def by_pattern(warp: Warp, space: str, address: Scalars) -> Indexed:
    pattern = address.pattern
    if pattern.group == WARP and max(map(abs, pattern.offsets)) < 1 << 31:
        return Indexed(pointer_at(warp, space, address, 0), numbers("i32", pattern.offsets), 1)
    return Indexed(warp.base(space) if pattern.bits == 32 else _NULL, address.by_pattern(warp.code), 1)


def indexed(warp: Warp, space: str, address: Value) -> Indexed:
    if address.type is I32:
        return Indexed(warp.base(space), warp.vector(address), 1)
    code, rest, terms, is_uniform = warp.code, address, [], warp.patterns.is_uniform
    while rest.op == "add" and any(map(is_uniform, rest.args)):
        common, rest = rest.args if is_uniform(rest.args[0]) else rest.args[::-1]
        terms.append(warp.scalar(common))
    if not terms:
        return Indexed(_NULL, warp.vector(rest), 1)
    base = pointer(warp, space, terms.pop())
    for term in terms:
        base = code.offset(base, term)
    scale = 1
    if rest.op in ("shl", "mul") and 0 < (factor := rest.args[1].constant or 0) < 32:
        scale = 1 << factor if rest.op == "shl" else factor
        rest = rest.args[0]
    if rest.op == "sext" and rest.args[0].type is I32:
        rest = rest.args[0]
    elif rest.op == "zext" and rest.args[0].type is I32:  # counted from the middle of its range, it is signed
        return Indexed(code.offset(base, scale << 31), code.binary("xor", warp.vector(rest.args[0]), 1 << 31), scale)
    return Indexed(base, warp.vector(rest), scale)
