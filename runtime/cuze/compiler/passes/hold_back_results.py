"""Holds a kernel's results back until its grid ends, where they would overwrite an input that all its blocks read.

A matrix-vector product whose result lies on its vector is a race. A GPU wins it if it runs all blocks at once, since
each reads first and stores last; blocks that run one after another always lose it. No thread can observe that a store
was held back, if it is the last thing that its kernel does with global memory and no thread waits for it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_

from cuze.compiler.ir.build import emit, load, u32, u64, when
from cuze.compiler.ir.core import GENERIC, GLOBAL, I64, PARAM, VOID, Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.passes.rewrite import rewrite

#: So many bytes of the input are protected, since its real size is not known.
_REACH = 64 << 10
_OBSERVING = ("atomic", "barrier", "call", "fence")


def _closure(starts: list[Value], neighbours: Callable[[Value], Iterable[Value]]) -> set[Value]:
    found, pending = set(starts), list(starts)
    while pending:
        unseen = set(neighbours(pending.pop())) - found
        found |= unseen
        pending += unseen
    return found


def _is_global(value: Value, op: str) -> bool:
    return value.op == op and value.attr.space in (GLOBAL, GENERIC)


class _Flow:
    """What each value is made from."""

    def __init__(self, kernel: Function) -> None:
        self._sources = defaultdict[Value, list[Value]](list, {value: list(value.args) for value in kernel.values()})
        for edge in (edge for block in kernel.blocks() for edge in block.edges):
            for param, arg in zip(edge.target.params, edge.args):
                self._sources[param].append(arg)
        users = defaultdict(list)
        for value, sources in self._sources.items():
            for source in sources:
                users[source].append(value)
        indices = [value for value in self._sources if value.op == "special" and value.attr == "ctaid.x"]
        self.varies_by_block = _closure(indices, users.__getitem__)

    def _terms(self, value: Value) -> list[Value]:
        return self._sources[value] if value.op in ("add", "select", "param") else []

    def pointers_of(self, accesses: list[Value]) -> list[int]:
        """The offsets of the kernel's arguments from which their addresses count."""
        terms = _closure([access.args[0] for access in accesses], self._terms)
        loads = [term for term in terms if term.op == "load" and term.attr.space == PARAM and term.type is I64]
        return sorted({offset for each in loads if (offset := each.args[0].constant) is not None})


def _comes_last(store: Value, kernel: Function) -> bool:
    """A thread that stores has passed all barriers, and then does nothing that could show the store to a thread."""
    graph = Graph(kernel)
    home = next(block for block in graph.blocks if store in block.values)
    meetings = [block for block in graph.blocks if any(value.op == "barrier" for value in block.values)]
    if any(block in graph.loop_of or not graph.dominates(block, home) for block in meetings):
        return False
    later, pending, seen = home.values[home.values.index(store) + 1 :], [home], set[Block]()
    while pending:
        unseen = {edge.target for edge in pending.pop().edges} - seen
        seen |= unseen
        pending += unseen
        later += [value for block in unseen for value in block.values]
    return not any(value is store or value.op in _OBSERVING or _is_global(value, "load") for value in later)


def _result_of_reduction(kernel: Function) -> Value | None:
    """The one store of a kernel whose blocks combine values and then write the result."""
    values = list(kernel.values())
    ops, stores = {value.op for value in values}, [value for value in values if _is_global(value, "store")]
    if len(stores) != 1 or not ops >= {"barrier", "publish"} or "spin" in ops:
        return None
    (store,) = stores
    is_plain = store.attr.space == GLOBAL and store.attr.width == 1 and not store.attr.volatile
    calls_only_library = all(callee.is_library for callee in kernel.callees())
    return store if is_plain and calls_only_library and _comes_last(store, kernel) else None


def _is_within_reach(address: Value, start: Value) -> Value:
    return (address - start).lt(_REACH)


def hold_back_results(kernel: Function) -> bool:
    if not (store := _result_of_reduction(kernel)):
        return False
    flow = _Flow(kernel)
    common = [value for value in kernel.values() if _is_global(value, "load") and value not in flow.varies_by_block]
    inputs, outputs = flow.pointers_of(common), flow.pointers_of([store])
    if not (inputs and len(outputs) == 1 and store.args[0] in flow.varies_by_block):
        return False

    def hold_back(value: Value) -> list[Value] | None:
        if value is not store:
            return None
        address, result = value.args
        output, *starts = (load(PARAM, u32(offset), I64) for offset in (*outputs, *inputs))
        # All threads agree on this, so the usual launch pays only for one scalar branch.
        is_near = reduce(or_, (_is_within_reach(output, start) | _is_within_reach(start, output) for start in starts))
        with when(~is_near):
            emit("store", VOID, address, result, attr=value.attr)
        with when(is_near):
            is_held = reduce(or_, (_is_within_reach(address, start) for start in starts))
            with when(~is_held):
                emit("store", VOID, address, result, attr=value.attr)
            with when(is_held):
                emit("late_store", VOID, address, u64(result.bits()), attr=result.type.size)
        return []

    return rewrite(kernel, hold_back)
