"""Reaches what checked code shares with the driver: a block's cuze_watch, and the operands of a service."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce

from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, address_of, number
from cuze.compiler.cpu.warp import BLOCK_STATE
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi


def either(code: Code, terms: Sequence[Term]) -> Term:
    return reduce(partial(code.binary, "or"), terms)


def bits_of(code: Code, mask: Term) -> Term:
    return number("i32", -1) if mask is ALL_LANES else code.mask_bits(mask)


def store_operands(code: Code, *vectors: Term) -> Term:
    """The lanes' addresses, and perhaps their values. Returns where those are."""
    operands = code.scratch("i64", 2 * WARP)
    code.write(operands, code.concatenate(vectors))
    return address_of(operands)


class Watch:
    def __init__(self, code: Code) -> None:
        self._code = code

    def _fixed(self, element: str, place: Term) -> Term:
        return self._code.pure(element, 0, f"load {element}, {place}, !invariant.load !0")

    def _place(self, field: int) -> Term:
        return self._code.offset(self.of_block(abi.Block.watch, "ptr"), field)

    def of_block(self, field: int, element: str) -> Term:
        """A field of the cuze_block."""
        return self._fixed(element, self._code.offset(BLOCK_STATE, field))

    def constant(self, field: int, element: str) -> Term:
        """A field that stays the same throughout a launch."""
        return self._fixed(element, self._place(field))

    def slot(self, field: int, beyond: Term | None = None, element: str = "i64") -> Term:
        place = self._code.offset(self._place(field), beyond) if beyond else self._place(field)
        return Term(element, 0, place.name)
