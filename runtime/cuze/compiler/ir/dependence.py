"""What decides when a loop ends, and which of its addresses move on in each turn."""

from __future__ import annotations

from functools import cached_property

from cuze.compiler.ir.core import GENERIC, LOCAL, PARAM, Value
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.operations import PURE

#: The ways by which a value can pass through memory: a thread's own, and all that threads have in common.
OWN, COMMON = frozenset({"own"}), frozenset({"common"})
ANY_WAY = OWN | COMMON
_NO_WAY = frozenset[str]()
_WARP_OPERATIONS = ("publish", "active_mask")


def _ways_of(value: Value) -> frozenset[str]:
    if value.op in ("load", "store", "atomic"):
        return {PARAM: _NO_WAY, LOCAL: OWN, GENERIC: ANY_WAY}.get(value.attr.space, COMMON)
    if value.op == "call" and not value.attr.is_library:
        return ANY_WAY
    return COMMON if value.op == "barrier" else _NO_WAY


def is_write(value: Value) -> bool:
    """A barrier passes on its votes, and whatever other warps have written."""
    return value.op != "load" and bool(_ways_of(value))


class Dependence:
    def __init__(self, loop: Loop, graph: Graph) -> None:
        self._loop, self._graph = loop, graph
        self._blocks = graph.in_order(loop.blocks)
        self.values = [value for block in self._blocks for value in block.values]
        self._latches = [source for source, _ in graph.incoming[loop.header] if source in loop.blocks]
        #: What each parameter receives from within the loop.
        self.sources = {
            param: {edge.args[index] for source, edge in graph.incoming[block] if source in loop.blocks}
            for block in self._blocks
            for index, param in enumerate(block.params)
        }
        #: The blocks whose branch may leave the loop.
        self.exits = [block for block in self._blocks if any(edge.target not in loop.blocks for edge in block.edges)]

    @cached_property
    def _varying(self) -> set[Value]:
        """The values that may differ between turns."""
        found = set(self.sources)
        for value in self.values:
            is_pure = value.op in PURE or (value.op == "load" and value.attr.space == PARAM)
            if not is_pure or not found.isdisjoint(value.args):
                found.add(value)
        return found

    def _depends_on_path(self, value: Value) -> bool:
        if value.op == "param":
            return value not in self._loop.header.params or len(self.sources[value]) > 1
        return value.op in _WARP_OPERATIONS

    def steering(self, ways: frozenset[str], last_calls: list[Value], ignored: set[Value]) -> set[Value]:
        """All that the loop's end depends on: directly, through memory, or through the choice of a path.
        The thread may also end in `last_calls`. The branches on the `ignored` conditions choose nothing."""
        choices = [block.condition for block in self._blocks if block.condition and block.condition not in ignored]
        writes = [value for value in self.values if is_write(value)]
        pending = [block.condition for block in self.exits if block.condition] + last_calls
        always_asks = all(self._graph.dominates(block, latch) for block in self.exits for latch in self._latches)
        if last_calls or not always_asks:
            pending += choices
        found: set[Value] = set()
        while pending:
            value = pending.pop()
            if value in found or value not in self._varying:
                continue
            found.add(value)
            pending += self.sources.get(value, value.args)
            opened = ways & _ways_of(value)
            feeding = [write for write in writes if opened & _ways_of(write)] if opened else []
            ways -= opened
            for write in feeding:
                pending += write.args if write.op == "atomic" else [write]
            if feeding or self._depends_on_path(value):
                pending += choices
                choices = []
        return found

    def _origin(self, value: Value, follows_links: bool) -> Value:
        """Looks through the operations that turn different values of one operand into different results."""
        while True:
            varying = [arg for arg in value.args if arg in self._varying]
            if len(varying) != 1:
                return value
            keeps_apart = (
                (value.op in ("add", "mul", "zext", "sext", "trunc") and value.type.bits >= 32)
                or (value.op in ("sub", "shl") and varying[0] is value.args[0] and value.type.bits >= 32)
                or (value.op in ("load", "extract") and follows_links)
            )
            if not keeps_apart:
                return value
            value = varying[0]

    def moves_on(self, address: Value, follows_links: bool) -> bool:
        """Whether an address takes a step in each turn. With `follows_links`, the step may be read from memory."""
        cursor = self._origin(address, follows_links)
        return cursor in self._loop.header.params and all(
            source is not cursor and self._origin(source, follows_links) is cursor for source in self.sources[cursor]
        )
