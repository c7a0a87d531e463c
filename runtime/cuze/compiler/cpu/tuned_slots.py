"""Gives the arguments and results of a function's tuned calls their slots, as one would give them registers.

A fragment that goes from one tuned call to another stays in its slot, and is never a value of LLVM's.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from cuze.compiler.ir.core import I32, Block, Function, Value
from cuze.compiler.library.tuned import Tuned, tuned_for
from cuze.generated import abi


class _Content(NamedTuple):
    """A call's result by its index, or else an operand that one block stores, whole or only its first lane."""

    value: Value
    part: int | tuple[Block, bool]

    @property
    def size(self) -> int:
        """In slots."""
        if isinstance(self.part, int):
            return int(self.value.attr.result_types[self.part].size // I32.size)
        return 1 if self.part[1] else self.value.type.size // I32.size


class TunedCall(NamedTuple):
    tuned: Tuned
    arguments: list[int]
    results: list[int]
    #: The arguments that are not yet in their slots, and the results that other operations want.
    stored: list[int]
    loaded: set[int]


def _tuned(value: Value) -> Tuned | None:
    return tuned_for(value.attr) if value.op == "call" else None


def _uncast(value: Value) -> Value:
    while value.op == "bitcast":
        value = value.args[0]
    return value


def _result_in(value: Value) -> _Content | None:
    value = _uncast(value)
    return _Content(value.args[0], value.attr) if value.op == "extract" and _tuned(value.args[0]) else None


def _arguments_of_calls(blocks: list[Block]) -> Iterator[tuple[Value, Tuned, list[_Content]]]:
    """No slot is kept into a loop, so each is in use over one range of the blocks' order."""
    position = {block: index for index, block in enumerate(blocks)}
    headers = {edge.target for block in blocks for edge in block.edges if position[edge.target] <= position[block]}
    recent: set[Value] = set()
    for block in blocks:
        if block in headers:
            recent.clear()
        for call in block.values:
            if tuned := _tuned(call):
                contents = []
                for index, arg in enumerate(call.args[: len(call.attr.params)]):
                    result, is_uniform = _result_in(arg), index in tuned.uniform
                    is_there = result and result.value in recent
                    contents.append(result if result and is_there else _Content(_uncast(arg), (block, is_uniform)))
                yield call, tuned, contents
                recent.add(call)


def _wanted_elsewhere(blocks: list[Block]) -> set[_Content | None]:
    users = (value for block in blocks for value in block.values if value.op != "bitcast" and not _tuned(value))
    operands = {arg for user in users for arg in user.args}.union(*(block.final_operands() for block in blocks))
    return set(map(_result_in, operands))


class TunedSlots:
    def __init__(self, function: Function) -> None:
        self.calls: dict[Value, TunedCall] = {}
        self.count = 0
        #: By their size.
        self._free: dict[int, list[int]] = defaultdict(list)
        self._slots: dict[_Content, int] = {}
        blocks = function.blocks()
        calls = list(_arguments_of_calls(blocks))
        self._last_use = {content: call for call, _, contents in calls for content in contents}
        self._wanted = _wanted_elsewhere(blocks) if calls else set()
        self._wanted.update(_result_in(each.value) for each in self._last_use if not isinstance(each.part, int))
        for call, tuned, contents in calls:
            self.calls[call] = self._place(call, tuned, contents)

    def _take(self, content: _Content) -> int:
        if free := self._free[content.size]:
            return heappop(free)
        self.count += content.size
        return self.count - content.size

    def _place(self, call: Value, tuned: Tuned, contents: list[_Content]) -> TunedCall:
        stored, uses = [], Counter(contents)
        for index, content in enumerate(contents):
            if content not in self._slots:
                self._slots[content] = self._take(content)
                stored.append(index)
        arguments = [self._slots[content] for content in contents]
        results = [_Content(call, index) for index in range(len(call.attr.result_types))]
        addends = {abi.TUNED_PRODUCT: contents, abi.TUNED_WARPGROUP_PRODUCT: contents[-len(results) :]}
        # A word of D may take the place of the same word of C.
        for result, addend in zip(results, addends.get(tuned.action, ())):
            if self._last_use[addend] is call and uses[addend] == 1:
                self._slots[result] = self._slots.pop(addend)
        self._slots |= {result: self._take(result) for result in results if result not in self._slots}
        loaded = {index for index, result in enumerate(results) if result in self._wanted}
        placed = TunedCall(tuned, arguments, [self._slots[result] for result in results], stored, loaded)
        for content in (*contents, *results):
            if content in self._slots and self._last_use.get(content, call) is call:
                heappush(self._free[content.size], self._slots.pop(content))
        return placed
