"""Makes one wide access of several that touch neighbouring bytes of each lane's own record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cuze.compiler.ir.build import Builder, emit, join, split
from cuze.compiler.ir.core import GENERIC, GLOBAL, I16, I32, SHARED, TUPLE, VOID, Access, Block, Function, Type, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import ESSENTIAL
from cuze.compiler.ir.variables import resolve_operands
from cuze.compiler.warp.addresses import Base, Sums, factor_of
from cuze.compiler.warp.known import Patterns

WIDEST = 16
_SIZES = (WIDEST, 12, 8, 4, 2)
_SPACES = (GLOBAL, GENERIC, SHARED)
# Lanes in such groups are served well by one broadcast for each access.
_BROADCAST_GROUP = 8
_DEEPEST = 12


class _Member(NamedTuple):
    position: int
    operation: Value

    @property
    def end(self) -> int:
        return self.position + int(self.operation.attr.element.size)


def _is_candidate(value: Value) -> bool:
    access = value.attr
    return value.op in ("load", "store") and access.space in _SPACES and access.width == 1 and not access.volatile


def _may_alias(a: str, b: str) -> bool:
    return a == b or GENERIC in (a, b)


def _length_of_run(members: list[_Member], room: int) -> int:
    """How many of the first members fill one access. Each must lie within a word, or else be like all others."""
    start, ends = members[0].position, list[int]()
    for member in members:
        size = member.end - member.position
        if member.position != (ends[-1] if ends else start) or (member.position - start) % size or size > 4:
            break
        ends.append(member.end)
    return next((ends.index(start + size) + 1 for size in _SIZES if size <= room and start + size in ends), 1)


class _Merger:
    def __init__(self, function: Function) -> None:
        self._patterns = Patterns()
        self._sums = Sums(self._patterns.__getitem__)
        graph = Graph(function)
        #: What each parameter is first given.
        self._starts = {
            param: arg
            for block in graph.blocks[1:]
            for param, arg in zip(block.params, graph.incoming[block][0][1].args)
        }

    def _gap(self, value: Value, depth: int = _DEEPEST) -> int:
        """How far apart two lanes' values are at least, unless they are the same. Where only the running kernel knows,
        it is a guess: rows lie far apart, and so do starts that the lanes have loaded."""
        if pattern := self._patterns[value]:
            return min((b - a for a, b in pairwise(sorted(set(pattern.offsets)))), default=WIDEST)
        varying = [arg for arg in value.args if not self._patterns.is_uniform(arg)]
        if depth and (factor := factor_of(value)):
            return self._gap(value.args[0], depth - 1) * abs(factor)
        if value.op == "load" or (value.op == "mul" and len(varying) == 1):
            return WIDEST
        if value.op == "param":
            varying = [self._starts[value]] if value in self._starts else []
        elif value.op == "select":
            varying = list(value.args[1:])
        elif value.op not in ("add", "sub", "sext", "zext"):
            return 1
        return min((self._gap(each, depth - 1) for each in varying if depth), default=1)

    def _room(self, operation: Value) -> int:
        pattern = self._patterns[operation.args[0]]
        if pattern and pattern.is_flat(_BROADCAST_GROUP) and operation.attr.element.size >= 4:
            return 0
        return self._gap(operation.args[0])

    def _groups(self, block: Block) -> Iterator[list[_Member]]:
        """Accesses of one kind and base, with nothing between them that they could not pass."""
        groups: dict[tuple[str, str, Value, Base], list[_Member]] = defaultdict(list)
        for value in block.values:
            if value.op != "load" and value.op not in ESSENTIAL:
                continue
            key = None
            if _is_candidate(value) and not self._patterns.is_uniform(value.args[0]):
                base, position = self._sums.of(value.args[0])
                key = (value.op, value.attr.space, value.args[-1], base)
            is_plain = value.op in ("load", "store") and not value.attr.volatile
            for other in [each for each in groups if each != key]:
                op, space, *_ = other
                if not is_plain or ("store" in (op, value.op) and _may_alias(space, value.attr.space)):
                    yield groups.pop(other)
            if key:
                groups[key].append(_Member(position, value))
        yield from groups.values()

    def runs(self, block: Block) -> Iterator[list[_Member]]:
        for members in self._groups(block):
            first = members[0].operation
            room = self._room(first) if len(members) > 1 else 0
            members.sort(key=lambda member: member.position)
            span = max(member.end for member in members) - members[0].position
            if first.op == "store" and (span > room or any(a.end > b.position for a, b in pairwise(members))):
                continue
            while room and members:
                length = _length_of_run(members, room)
                if length > 1:
                    yield members[:length]
                members = members[length:]


def _wide_access(run: list[_Member]) -> Access:
    size, elements = run[-1].end - run[0].position, {member.operation.attr.element for member in run}
    alike: Type = elements.pop()
    element = alike if alike.size == 4 and not elements else I16 if size == 2 else I32
    return Access(run[0].operation.attr.space, element, size // element.size)


def _load(run: list[_Member], address: Value, mask: Value) -> None:
    access = _wide_access(run)
    loaded = emit("load", TUPLE if access.width > 1 else access.element, address, mask, attr=access)
    for position, operation in run:
        index, offset = divmod(position - run[0].position, 4)
        word = emit("extract", access.element, loaded, attr=index) if access.width > 1 else loaded
        if word.type.size > operation.type.size:
            word = (word >> 8 * offset).resize(operation.type)
        operation.replacement = word.bitcast(operation.type)


def _store(run: list[_Member], address: Value, mask: Value) -> None:
    access, values = _wide_access(run), [member.operation.args[1] for member in run]
    unit = min(value.type.size for value in values)
    parts = [part for value in values for part in split(value, value.type.size // unit)]
    count = access.element.size // unit
    words = [join(parts[start : start + count]).bitcast(access.element) for start in range(0, len(parts), count)]
    emit("store", VOID, address, *words, mask, attr=access)


def _merge(block: Block, runs: list[list[_Member]]) -> None:
    """Loads happen where the first of them stood, and stores where the last one did."""
    order = {value: index for index, value in enumerate(block.values)}
    merged = {member.operation for run in runs for member in run}
    places = {}
    for run in runs:
        pick = min if run[0].operation.op == "load" else max
        position, operation = pick(run, key=lambda member: order[member.operation])
        places[operation] = (run, run[0].position - position)
    values, block.values = block.values, []
    with Builder(block):
        for value in values:
            if value in places:
                run, distance = places[value]
                (_load if value.op == "load" else _store)(run, value.args[0] + distance, value.args[-1])
            elif value not in merged:
                block.values.append(value)


def merge_accesses(function: Function) -> bool:
    blocks = [block for block in function.blocks() if sum(map(_is_candidate, block.values)) > 1]
    if not blocks:
        return False
    merger = _Merger(function)
    found = {block: runs for block in blocks if (runs := list(merger.runs(block)))}
    for block, runs in found.items():
        _merge(block, runs)
    for block in function.blocks() if found else ():
        resolve_operands(block)
    return bool(found)
