"""Lets a thread of the processor gather what a kernel adds atomically to global memory, and add it later.

Cores that take turns at one counter spend their time passing its cache line back and forth. Without a fence, a volatile
access or an atomic operation that gives a result, nothing orders blocks on other cores after an addition. So only this
thread's own later accesses could tell, and each of those first tests whether it touches a sum that is held back.
"""

from __future__ import annotations

from collections import Counter

from cuze.compiler.ir.build import emit, seldom
from cuze.compiler.ir.core import GENERIC, GLOBAL, I1, I64, VOID, Block, Function, Value
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.warp.routes import DEFERRED

_ACCESSES = ("load", "store", "atomic")


def _is_in_global(value: Value) -> bool:
    return value.op in _ACCESSES and value.attr.space in (GLOBAL, GENERIC)


def _is_addition(value: Value) -> bool:
    return value.op == "atomic" and value.attr.space == GLOBAL and value.attr.update in ("add", "fadd_global")


def _may_order_blocks(value: Value, used: set[Value]) -> bool:
    if value.op == "atomic":
        return _is_in_global(value) and value in used
    return value.op in ("fence", "late_store") or (_is_in_global(value) and value.attr.volatile)


def _later_operations(kernel: Function, starts: set[Value]) -> set[Value]:
    later, pending, seen = set[Value](), list[Block](), set[Block]()
    for block in kernel.blocks():
        first = next((index for index, value in enumerate(block.values) if value in starts), None)
        if first is not None:
            later.update(block.values[first + 1 :])
            pending.append(block)
    while pending:
        unseen = {edge.target for edge in pending.pop().edges} - seen
        seen |= unseen
        pending += unseen
    return later.union(*(block.values for block in seen))


def _settle_before(value: Value) -> None:
    if value.op == "call":
        emit("settle_sums", VOID)
        return
    start, size = (emit("held_sums", I64, attr=part) for part in ("start", "size"))
    reach = value.attr.element.size * value.attr.width - 1
    touches = (value.args[0] - (start - reach)).lt(size + reach)
    with seldom(emit("any", I1, value.args[-1] & touches)):
        emit("settle_sums", VOID)


def defer_sums(kernel: Function) -> bool:
    values = kernel.values()
    additions = list(filter(_is_addition, values))
    if not additions:
        return False
    used = kernel.used_values()
    if any(_may_order_blocks(value, used) for value in values):
        return False
    # A thread holds sums of one type.
    ((commonest, _),) = Counter(value.type for value in additions).most_common(1)
    deferred = {value for value in additions if value.type is commonest}
    # After any barrier, a warp may look at what another one has added before its own.
    later = _later_operations(kernel, deferred | {value for value in values if value.op == "barrier"}) - deferred
    for value in deferred:
        value.attr = value.attr._replace(route=(DEFERRED,))

    def guard(value: Value) -> None:
        if value in later and (_is_in_global(value) or (value.op == "call" and _reaches_memory(value.attr))):
            _settle_before(value)

    rewrite(kernel, guard)
    return True


def _reaches_memory(callee: Function) -> bool:
    return any(_is_in_global(value) or value.op == "fence" for each in callee.with_callees() for value in each.values())
