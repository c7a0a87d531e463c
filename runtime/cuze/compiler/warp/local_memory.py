"""Lays the local memory of a warp's threads out in one buffer."""

from __future__ import annotations

from cuze.compiler.ir.build import emit, join, load, special, split, store, u32, u64, window
from cuze.compiler.ir.core import I32, LOCAL, TUPLE, Function, Value
from cuze.compiler.passes.rewrite import rewrite


def _is_local_access(value: Value) -> bool:
    return value.op in ("load", "store", "atomic") and value.attr.space == LOCAL


def _interleaved(value: Value) -> Value | list[Value] | None:
    """As on a GPU, the lanes' copies of each word are neighbours, so one index for all is one vector access."""
    if not _is_local_access(value):
        return None
    element, offset = value.attr.element, value.args[0]
    words = max(element.size // 4, 1)

    def address(index: int, word: int) -> Value:
        at: Value = offset + index * element.size + 4 * word
        return (at << 5 if element.size >= 4 else (at >> 2 << 7) + (at & 3)) + (special("lane") << 2)

    if value.op == "store":
        for index, stored in enumerate(value.args[1:]):
            for word, part in enumerate(split(stored, words) if words > 1 else [stored]):
                store(LOCAL, address(index, word), part)
        return []
    loaded = [
        join([load(LOCAL, address(index, word), I32) for word in range(words)]).bitcast(element)
        if words > 1
        else load(LOCAL, address(index, 0), element)
        for index in range(value.attr.width)
    ]
    return loaded if value.type is TUPLE else loaded[0]


def place_local_memory(functions: list[Function], size: int | None) -> None:
    """`size` is each thread's share, if that is known. Generic pointers need it to be all in one piece."""

    def side_by_side(value: Value) -> Value | None:
        is_window = value.op == "window" and value.attr == LOCAL
        if not (is_window or _is_local_access(value)):
            return None
        start = special("lane") * (special("local_stride") if size is None else u32(size))
        if is_window:
            return window(LOCAL) + u64(start)
        return emit(value.op, value.type, value.args[0] + start, *value.args[1:], attr=value.attr)

    uses = [
        value
        for function in functions
        for value in function.values()
        if _is_local_access(value) or (value.op == "window" and value.attr == LOCAL)
    ]
    for function in functions if uses else ():
        rewrite(function, _interleaved if all(value.op in ("load", "store") for value in uses) else side_by_side)
