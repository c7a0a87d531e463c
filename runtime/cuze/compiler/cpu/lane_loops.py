"""Visits a warp's lanes one by one, with their values in arrays."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from cuze.compiler.cpu.assembly import Code, Term, address_of, number
from cuze.compiler.ir.patterns import WARP


@contextmanager
def each_lane(code: Code, mask: Term, downwards: bool = False) -> Iterator[Term]:
    """The mask is never empty. Stores go downwards: where lanes write one place, the lowest wins, as on a GPU."""
    left, start, done = code.slot("i32"), code.fresh("lane"), code.fresh("done")
    code.write(left, mask)
    code.jump(start)
    code.label(start)
    lanes = code.read(left)
    if downwards:
        lane = code.binary("xor", code.intrinsic("ctlz", lanes, number("i1", 1)), WARP - 1)
        rest = code.binary("xor", lanes, code.binary("shl", number("i32", 1), lane))
    else:
        lane = code.intrinsic("cttz", lanes, number("i1", 1))
        rest = code.binary("and", lanes, code.binary("sub", lanes, 1))
    yield lane
    code.write(left, rest)
    code.branch(code.binary("icmp ne", rest, 0), start, done)
    code.label(done)


def spill(code: Code, vector: Term) -> Term:
    slot = code.slot(vector.element, vector.length)
    code.write(slot, vector)
    return slot


def cell_of(code: Code, array: Term, lane: Term) -> Term:
    return Term(array.element, 0, code.offset(address_of(array), lane, array.element).name)


def entry_of(code: Code, array: Term, lane: int) -> Term:
    """It is really read from memory, which is cheaper than picking it out of a register."""
    cell = cell_of(code, array, number("i32", lane))
    return code.compute(array.element, 0, f"load volatile {array.element}, {address_of(cell)}")


class Operand:
    """What lanes read in turn: a vector, which goes to memory, or one scalar for them all."""

    def __init__(self, code: Code, term: Term) -> None:
        self._code, self._term = code, spill(code, term) if term.length else term

    def of(self, lane: Term | int) -> Term:
        if not self._term.length:
            return self._term
        if isinstance(lane, int):
            return entry_of(self._code, self._term, lane)
        return self._code.read(cell_of(self._code, self._term, lane))
