"""Volatile vector accesses, each of which a thread makes in one piece.

PTX promises that only for each element, but NVIDIA's GPUs do it for up to 16 bytes. CUB's scans rely on it: blocks
pass each other a status and a value in one vector.
"""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.assembly import Code, Term, element_of, number, type_name, zero
from cuze.compiler.cpu.lane_loops import cell_of, each_lane, spill
from cuze.compiler.ir.core import GLOBAL, Access
from cuze.compiler.ir.patterns import WARP

#: By size, the element and length of a type that the processor moves with one instruction.
_CARRIERS = {2: ("i16", 0), 4: ("i32", 0), 8: ("i64", 0), 16: ("i64", 2)}


def _size(access: Access) -> int:
    return access.element.size * access.width


def applies_to(access: Access) -> bool:
    """Only global memory is shared with blocks that run on other cores."""
    return access.volatile and access.space == GLOBAL and access.width > 1 and _size(access) in _CARRIERS


def load(code: Code, access: Access, pointer: Term) -> list[Term]:
    carrier = _CARRIERS[_size(access)]
    loaded = code.compute(*carrier, f"load volatile {type_name(*carrier)}, {pointer}, align 1")
    vector = code.cast("bitcast", loaded, element_of(access.element), access.width)
    return [code.lane(vector, index) for index in range(access.width)]


def store(code: Code, access: Access, pointer: Term, values: Sequence[Term]) -> None:
    vector = zero(element_of(access.element), access.width)
    for index, value in enumerate(values):
        vector = code.pure(vector.element, vector.length, f"insertelement {vector}, {value}, {number('i32', index)}")
    code.effect(f"store volatile {code.cast('bitcast', vector, *_CARRIERS[_size(access)])}, {pointer}, align 1")


def gather(code: Code, access: Access, pointers: Term, mask: Term) -> list[Term]:
    element = element_of(access.element)

    def body(code: Code, mask: Term, pointers: Term) -> Term:
        places = spill(code, pointers)
        results = [spill(code, zero(element, WARP)) for _ in range(access.width)]
        with each_lane(code, mask) as lane:
            values = load(code, access, code.read(cell_of(code, places, lane)))
            code.write_all([cell_of(code, array, lane) for array in results], values)
        return code.concatenate([code.read(array) for array in results])

    name, length = f"gather.whole.{element}.{access.width}", WARP * access.width
    result = code.call_helper(name, element, length, [code.mask_bits(mask), pointers], body)
    return code.split(result, WARP)


def scatter(code: Code, access: Access, pointers: Term, values: Sequence[Term], mask: Term) -> None:
    def body(code: Code, mask: Term, *vectors: Term) -> None:
        arrays = [spill(code, vector) for vector in vectors]
        with each_lane(code, mask, downwards=True) as lane:
            pointer, *elements = [code.read(cell_of(code, array, lane)) for array in arrays]
            store(code, access, pointer, elements)

    code.call_helper("scatter.whole", "void", 0, [code.mask_bits(mask), pointers, *values], body)
