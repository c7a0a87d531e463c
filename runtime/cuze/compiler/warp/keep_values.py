"""Gives each warp its own copy of the values that it needs after a stop, or computes them again there."""

from __future__ import annotations

from cuze.compiler.ir.build import Builder, emit, special, u32
from cuze.compiler.ir.core import LOCAL, PARAM, VOID, Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.variables import replace_final_operands
from cuze.compiler.warp.known import Patterns
from cuze.compiler.warp.lockstep import Lockstep
from cuze.compiler.warp.stops import Crossings, split_at_stops, stops_in

# So many operations are repeated rather than saved.
_MOST_REPEATED = 6
# With more vectors to keep, a stack for each warp costs less than the copies do.
_MOST_VECTORS = 24


class _Keeper:
    def __init__(self, kernel: Function) -> None:
        split_at_stops(kernel)
        self._stops = stops_in(kernel.blocks())
        self._graph, self._patterns = Graph(kernel), Patterns()
        self._lockstep, self._crossings = Lockstep(self._graph), Crossings(self._graph, self._stops)
        at_turns = Crossings(self._graph, [stop for stop in self._stops if stop.is_turn])
        outlast_turns = {value for block in self._graph.blocks for value in at_turns.stale_operands(block)}
        #: They are given at the end, since until then an operation may be the model for a repetition.
        self._operands: dict[Value, list[Value]] = {}

        def needs_copy(value: Value) -> bool:
            """In lockstep, one copy of what is common serves all warps."""
            is_shared = self._lockstep.holds and self._lockstep.is_common(value) and value not in outlast_turns
            return not is_shared or self._cost(value) == 0

        self._wanted = {
            block: dict.fromkeys(filter(needs_copy, self._crossings.stale_operands(block)))
            for block in self._graph.blocks
        }
        kept = {value for values in self._wanted.values() for value in values if self._cost(value) > _MOST_REPEATED}
        self._slots = {value: number for number, value in enumerate(filter(kept.__contains__, self._crossings.homes))}

    @property
    def vectors(self) -> int:
        return sum(self._patterns[value] is None and value.type.bits > 1 for value in self._slots)

    def _is_table(self, value: Value) -> bool:
        pattern = self._patterns[value]
        return value.op != "const" and pattern is not None and pattern.is_constant

    def _cost(self, value: Value, depth: int = _MOST_REPEATED) -> int:
        """How many operations make it from what is at hand everywhere."""
        # A second window of local memory would be merged with the first, which another warp has computed.
        is_pure = value.op in PURE and value.op != "extract" and (value.op, value.attr) != ("window", LOCAL)
        if value.op == "const" or self._is_table(value) or (is_pure and not value.args):
            return 0
        if value.op == "load" and value.attr.space == PARAM and value.args[0].op == "const" and value.attr.width == 1:
            return 0
        is_cheap = (
            is_pure and (self._patterns[value] or value.type.bits == 1) and value.op not in ("udiv", "urem", "sdiv")
        )
        return 1 + sum(self._cost(arg, depth - 1) for arg in value.args) if is_cheap and depth else _MOST_REPEATED + 1

    def _again(self, value: Value) -> Value:
        if value in self._slots:
            return emit("restore", value.type, u32(self._slots[value]), special("warp"), attr=self._patterns[value])
        if self._is_table(value):
            return emit("lane_table", value.type, attr=self._patterns[value])
        return (
            value if value.op == "const" else emit(value.op, value.type, *map(self._again, value.args), attr=value.attr)
        )

    def _save(self, value: Value) -> None:
        if value in self._slots:
            emit("save", VOID, u32(self._slots[value]), special("warp"), value)

    def _places_before_loops(self) -> dict[Block, Block]:
        """For a block in loops that have no stop, the one that comes before the outermost."""
        stopping = {stop.before for stop in self._stops}
        places = {}
        for loop in reversed(self._graph.loops):
            if stopping.isdisjoint(loop.blocks):
                places.update(dict.fromkeys(loop.blocks, self._graph.dominator[loop.header]))
        return {block: place for block, place in places.items() if place not in stopping}

    def _rewrite(self, block: Block, early: dict[Value, Value]) -> None:
        wanted, fetched = self._wanted[block], dict(early)

        def fresh(value: Value) -> Value:
            if value in wanted and value not in fetched:
                fetched[value] = self._again(value)
            return fetched.get(value, value)

        values, block.values = block.values, []
        stop = values.pop() if values and values[-1].op == "stop" else None
        with Builder(block):
            for param in block.params:
                self._save(param)
            for value in values:
                self._operands[value] = list(map(fresh, value.args))
                block.values.append(value)
                self._save(value)
            replace_final_operands(block, fresh)
        block.values += [stop] if stop else []

    def run(self) -> None:
        places = self._places_before_loops()
        for block in self._graph.blocks:
            early = {}
            if block in places:
                with Builder(places[block]):
                    early = {value: self._again(value) for value in self._wanted[block]}
            self._rewrite(block, early)
        for value, operands in self._operands.items():
            value.args = operands
        for stop in self._stops:
            if self._lockstep.holds and not stop.is_turn:
                stop.operation.attr = "lockstep"


def keep_values(kernel: Function) -> bool:
    """Marks the barriers that all warps pass together. Declines if there is too much to keep."""
    keeper = _Keeper(kernel)
    if keeper.vectors > _MOST_VECTORS:
        return False
    keeper.run()
    return True
