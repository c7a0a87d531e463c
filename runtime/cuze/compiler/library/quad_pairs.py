"""Volta's m8n8k4, in which four lanes and the four that are 16 further make a product of their own.

An H100 computes it in single precision, rounding each sum to the nearest.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from cuze.compiler.ir.build import choose, read_lane, special, u32, unary
from cuze.compiler.ir.core import Value
from cuze.compiler.library.elements import ElementType, all_unpacked, packed
from cuze.compiler.library.tensor import Form


def _place(type: ElementType, number: int) -> tuple[Value, Value]:
    """The row and the column of one of a lane's eight sums."""
    lane = special("lane")
    if type.bits == 16:
        return (lane >> 2 & 4) + (lane & 3), u32(number)
    return (lane >> 2 & 4) + (lane & 1) + (number & 2), (lane & 2) + (number & 5)


def _element(own: Sequence[Value], has_whole_lines: bool, line: Value, index: Value) -> Value:
    """Either a lane holds a line, or four lanes hold four lines between them."""
    source, slot = (line & 3, index) if has_whole_lines else (index, line & 3)
    owner = special("lane") & 12 | (line & 4) << 2 | source
    return choose(slot, [read_lane(each.bits(), owner) for each in own]).bitcast(own[0].type)


def quad_pair_product(
    form: Form, a: Sequence[Value], b: Sequence[Value], c: Sequence[Value], by_rows: Sequence[bool]
) -> list[Value]:
    """Takes published words."""
    a, b, c = all_unpacked(form.a, a), all_unpacked(form.b, b), all_unpacked(form.c, c)
    sums = []
    for number in range(len(c)):
        row, column = _place(form.d, number)
        addend = c[number] if form.c is form.d else _element(c, True, row, column)
        terms = [_element(a, by_rows[0], row, u32(k)) * _element(b, not by_rows[1], column, u32(k)) for k in range(4)]
        if form.d.bits == 16:
            total = terms[0] + terms[1] + addend + (terms[2] + terms[3])
        else:
            total = reduce(Value.__add__, [*terms, addend], addend.like(0.0))
        sums.append(unary("canonical", total))
    return packed(form.d, sums)
