"""Drops a `flush` of what cannot be subnormal, and a `canonical` whose NaN nobody sees.

In warp IR a shuffle is known to bring the same value from another lane, so both can be followed through it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from cuze.compiler.ir.core import F32, Function, Value
from cuze.compiler.ir.variables import resolve_operands
from cuze.compiler.library.formats import SINGLE
from cuze.compiler.passes.defer_nan_rules import BLIND

#: The operands whose bits an operation passes on, but for the sign.
_PASSED_ON = {"select": slice(1, 3), **dict.fromkeys(("bitcast", "read_lane", "fneg", "fabs"), slice(1))}
_NEVER_TINY = ("flush", "from_half", "sitofp", "uitofp")

Links = Mapping[Value, list[Value]]


def _reached(starts: Iterable[Value], links: Links) -> set[Value]:
    found = set(starts)
    pending = list(found)
    while pending:
        unseen = set(links.get(pending.pop(), ())) - found
        found |= unseen
        pending += unseen
    return found


def _sources(function: Function, values: list[Value]) -> Links:
    sources = defaultdict(list)
    for edge in (edge for block in function.blocks() for edge in block.edges):
        for param, arg in zip(edge.target.params, edge.args):
            sources[param].append(arg)
    return {**sources, **{value: list(value.args[_PASSED_ON[value.op]]) for value in values if value.op in _PASSED_ON}}


def _is_never_tiny(value: Value) -> bool:
    if value.op == "const":
        return bool(value.attr & SINGLE.infinity or not value.attr & ~SINGLE.sign)
    return value.op in _NEVER_TINY


def _idle_flushes(values: list[Value], sources: Links) -> list[Value]:
    sources = {**sources, **{value: list(value.args) for value in values if value.op in ("canonical", "fmin", "fmax")}}
    flushes = [value for value in values if value.op == "flush" and value.type is F32]
    involved = _reached((flush.args[0] for flush in flushes), sources)
    users = defaultdict(list)
    for value in involved:
        for source in sources.get(value, ()):
            users[source].append(value)
    may_be_tiny = _reached((each for each in involved if each not in sources and not _is_never_tiny(each)), users)
    return [flush for flush in flushes if flush.args[0] not in may_be_tiny]


def _unseen_nans(function: Function, values: list[Value], sources: Links) -> list[Value]:
    sources = {**sources, **{value: list(value.args) for value in values if value.op == "flush"}}
    shown = [result for block in function.blocks() for result in block.results or ()]
    shown += [arg for value in values if value.op not in BLIND and value not in sources for arg in value.args]
    shown += [value.args[1] for value in values if value.op == "read_lane"]
    seen = _reached(shown, sources)
    return [value for value in values if value.op == "canonical" and value.type is F32 and value not in seen]


def drop_float_fixes(function: Function) -> bool:
    values = function.values()
    if not any(value.op in ("flush", "canonical") for value in values):
        return False
    sources = _sources(function, values)
    dropped = {*_idle_flushes(values, sources), *_unseen_nans(function, values, sources)}
    for value in dropped:
        value.replacement = value.args[0]
    for block in function.blocks() if dropped else ():
        block.values = [value for value in block.values if value not in dropped]
        resolve_operands(block)
    return bool(dropped)
