"""The operations with which bulk and tensor copies combine their data with what is in memory."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cuze.compiler.ir.build import emit, get, is_nan, join, put, select, split, unary, update_atomically, variable, when
from cuze.compiler.ir.core import F32, F64, I64, Value
from cuze.compiler.library import narrow
from cuze.compiler.library.chunks import WORD_OFFSETS, Chunk
from cuze.compiler.library.formats import BFLOAT, HALF
from cuze.compiler.library.tensor_map import ELEMENT_BITS, is_among
from cuze.generated import abi

#: From the bits in memory and those that arrive.
Combine = Callable[[Value, Value], Value]


def _integer(op: str) -> Combine:
    return lambda old, new: emit(op, old.type, old, new)


def _single_sum(old: Value, new: Value) -> Value:
    return unary("canonical", old.bitcast(F32) + new.bitcast(F32)).bits()


def _flushed_sum(old: Value, new: Value) -> Value:
    total = unary("flush", old.bitcast(F32)) + unary("flush", new.bitcast(F32))
    return unary("canonical", unary("flush", total)).bits()


def _double_sum(old: Value, new: Value) -> Value:
    a, b = old.bitcast(F64), new.bitcast(F64)
    return select(is_nan(b), new, select(is_nan(a), old, (a + b).bits()))


def _extremes(which: str) -> dict[tuple[int, ...], Combine]:
    return {
        (abi.MAP_U32,): _integer(f"u{which}"),
        (abi.MAP_S32,): _integer(f"s{which}"),
        (abi.MAP_U64,): _integer(f"u{which}"),
        (abi.MAP_S64,): _integer(f"s{which}"),
        (abi.MAP_F16,): partial(narrow.combine, f"f{which}", HALF),
        (abi.MAP_BF16,): partial(narrow.combine, f"f{which}", BFLOAT),
    }


#: For each operation, the element types that it has, in groups that it treats alike.
REDUCTIONS: dict[str, dict[tuple[int, ...], Combine]] = {
    "add": {
        (abi.MAP_U32, abi.MAP_S32): _integer("add"),
        (abi.MAP_U64,): _integer("add"),
        (abi.MAP_F16,): partial(narrow.combine, "fadd", HALF),
        (abi.MAP_BF16,): partial(narrow.combine, "fadd", BFLOAT),
        (abi.MAP_F32,): _single_sum,
        (abi.MAP_F32_FTZ,): _flushed_sum,
        (abi.MAP_F64,): _double_sum,
    },
    "min": _extremes("min"),
    "max": _extremes("max"),
    "inc": {(abi.MAP_U32,): lambda old, new: select(old.ge(new), 0, old + 1)},
    "dec": {(abi.MAP_U32,): lambda old, new: (old - 1).min(new)},
    **{op: {(abi.MAP_U64, abi.MAP_U32, abi.MAP_S32): _integer(op)} for op in ("and", "or", "xor")},
}


def has_reduction(operation: str, element: Value) -> Value:
    return is_among(element, sum(REDUCTIONS[operation], ()))


def _combined(operation: str, element: Value, new: Value, old: Value) -> Value:
    result = variable(old)
    for group, combine in REDUCTIONS[operation].items():
        if element.constant in (None, *group):
            parts = I64.bits // ELEMENT_BITS[group[0]]
            with when(is_among(element, group)):
                put(result, join(list(map(combine, split(old, parts), split(new, parts)))))
    return get(result)


def reduce_chunk(operation: str, element: Value, space: str, address: Value, chunk: Chunk) -> None:
    """Each word is swapped whole, so each of its elements changes atomically."""
    for offset, word in zip(WORD_OFFSETS, chunk):
        update_atomically(space, address + offset, I64, partial(_combined, operation, element, word))
