"""Volatile vector accesses and 128-bit atomics, each of which a thread makes in one piece.

Of a vector, PTX promises that only for each element, but NVIDIA's GPUs do it for up to 16 bytes. CUB's scans rely
on it: blocks pass each other a status and a value in one vector.
"""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.assembly import Code, Term, element_of, number, type_name, zero
from cuze.compiler.cpu.lane_loops import cell_of, each_lane, spill
from cuze.compiler.ir.core import Access
from cuze.compiler.ir.patterns import WARP

#: By size, the element and length of a type that the processor moves with one instruction.
_CARRIERS = {2: ("i16", 0), 4: ("i32", 0), 8: ("i64", 0), 16: ("i64", 2)}


def _size(access: Access) -> int:
    return access.element.size * access.width


def _elements_of(code: Code, access: Access, whole: Term) -> list[Term]:
    vector = code.cast("bitcast", whole, element_of(access.element), access.width)
    return [code.lane(vector, index) for index in range(access.width)]


def _vector_from(code: Code, access: Access, values: Sequence[Term]) -> Term:
    vector = zero(element_of(access.element), access.width)
    for index, value in enumerate(values):
        vector = code.pure(vector.element, vector.length, f"insertelement {vector}, {value}, {number('i32', index)}")
    return vector


def load(code: Code, access: Access, pointer: Term) -> list[Term]:
    carrier = _CARRIERS[_size(access)]
    return _elements_of(
        code, access, code.compute(*carrier, f"load volatile {type_name(*carrier)}, {pointer}, align 1")
    )


def store(code: Code, access: Access, pointer: Term, values: Sequence[Term]) -> None:
    whole = code.cast("bitcast", _vector_from(code, access, values), *_CARRIERS[_size(access)])
    code.effect(f"store volatile {whole}, {pointer}, align 1")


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


def _swapped(code: Code, pointer: Term, new: Term, expected: Term | None = None) -> Term:
    if not expected:
        return code.compute("i128", 0, f"atomicrmw xchg {pointer}, {new} seq_cst, align 16")
    outcome = code.compute("", 0, f"cmpxchg {pointer}, {expected}, {new} seq_cst seq_cst, align 16")
    return code.compute("i128", 0, f"extractvalue {{i128, i1}} {outcome.name}, 0")


def swap(code: Code, access: Access, pointers: Term, halves: Sequence[Term], mask: Term) -> list[Term]:
    """`halves` are those of the new value, and for cas then those of the expected one."""

    def body(code: Code, mask: Term, *vectors: Term) -> Term:
        arrays = [spill(code, vector) for vector in vectors]
        results = [spill(code, zero("i64", WARP)) for _ in range(2)]
        with each_lane(code, mask) as lane:
            pointer, *parts = [code.read(cell_of(code, array, lane)) for array in arrays]
            pairs = [_vector_from(code, access, parts[at : at + 2]) for at in range(0, len(parts), 2)]
            old = _swapped(code, pointer, *(code.cast("bitcast", pair, "i128", 0) for pair in pairs))
            code.write_all([cell_of(code, array, lane) for array in results], _elements_of(code, access, old))
        return code.concatenate([code.read(array) for array in results])

    result = code.call_helper(f"swap.{access.update}", "i64", 2 * WARP, [code.mask_bits(mask), pointers, *halves], body)
    return code.split(result, WARP)
