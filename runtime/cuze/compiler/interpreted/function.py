"""Writes a function's steps, from the last to the first, so that each value's last use is known when it is met."""

from __future__ import annotations

from itertools import chain

from cuze.compiler.interpreted.frame import Frame, size_of
from cuze.compiler.interpreted.image import Image
from cuze.compiler.interpreted.layout import Layout
from cuze.compiler.interpreted.steps import RULES, Words, computation, mover
from cuze.compiler.ir.core import LOCAL, SHARED, TUPLE, VOID, Block, Edge, Function, Type, Value
from cuze.compiler.ir.operations import ESSENTIAL
from cuze.compiler.ir.visibility import blocks_that_write_first
from cuze.compiler.library.tuned import tuned_for
from cuze.generated import abi

# What these cost, in steps of arithmetic.
_WORK = {"load": 4, "store": 4, "read_lane": 2, "atomic": 30, "check": 30, "barrier": 10, "call": 10}


def _result_types(value: Value) -> list[Type]:
    if value.type is not TUPLE:
        return [] if value.type is VOID else [value.type]
    return list(value.attr.result_types) if value.op == "call" else [value.attr.element] * value.attr.width


def _leaves_trace(value: Value) -> bool:
    """A callee's blocks tell for themselves."""
    if value.op in ("store", "atomic"):
        return value.attr.space not in (SHARED, LOCAL)
    return value.op in ("late_store", "check")


class FunctionWriter:
    def __init__(self, function: Function, image: Image, is_kernel: bool) -> None:
        self._function, self._image, self._is_kernel = function, image, is_kernel
        self.layout = Layout(function)
        #: Values that need no step, with those whose place they share.
        self._aliases: dict[Value, Value] = {}
        #: By an operation with several results and a result's index.
        self._parts: dict[tuple[Value, int], Value] = {}
        self._homes: dict[Value, int] = {}
        self._spins = False
        self._survey()
        self._frame = Frame(self.layout, self._homes)
        self._results = [self._frame.fresh(size_of(type)) for type in function.result_types]

    def _survey(self) -> None:
        aliases, homes = self._aliases, self._homes
        homes.update(dict.fromkeys(self._function.params, 0))
        for number, block in enumerate(self.layout.order):
            for value in block.values:
                homes[value], op = number, value.op
                if op == "bitcast":
                    aliases[value] = aliases.get(value.args[0], value.args[0])
                elif op == "extract":
                    homes[value] = homes[value.args[0]]
                    if (first := self._parts.setdefault((value.args[0], value.attr), value)) is not value:
                        aliases[value] = first
                elif op == "spin":
                    self._spins = True
            for edge in block.edges:
                for param in edge.target.params:
                    homes.setdefault(param, number)

    def _operand(self, value: Value) -> int:
        value = self._aliases.get(value, value)
        place = self._frame.places.get(value)
        if place is None:
            return self._image.constant(value) if value.op == "const" else self._frame.begin(value)
        return place

    def _moves(self, edge: Edge) -> list[int]:
        """All are done at once, so a parameter that another takes its value from is saved first."""
        if not edge.args:
            return []
        pairs = [(param, self._aliases.get(arg, arg)) for param, arg in zip(edge.target.params, edge.args)]
        pairs = [(param, arg) for param, arg in pairs if param is not arg]
        places = [(self._operand(param), self._operand(arg)) for param, arg in pairs]
        overwritten = {param for param, _ in pairs}
        saving: list[int] = []
        words: list[int] = []
        borrowed = []
        for (param, arg), (place, source) in zip(pairs, places):
            move = mover("move", param.type)
            if arg in overwritten:
                spare = self._frame.take(size_of(param.type))
                borrowed.append((spare, size_of(param.type)))
                saving += (move, spare, source)
                source = spare
            words += (move, place, source)
        for spare, size in borrowed:
            self._frame.give_back(spare, size)
        return saving + words

    def _follow(self, block: Block, edge: Edge) -> list[int]:
        target = edge.target
        if self._is_kernel and not (target.values or target.edges):  # at once, so that no lane waits for these
            return [abi.STEP_EXIT]
        return [*self._moves(edge), abi.STEP_JUMP, self.layout.destination(block, target)]

    def _ending(self, block: Block) -> list[int]:
        if block.condition:
            other, taken = (self._follow(block, edge) for edge in reversed(block.edges))
            return [abi.STEP_SPLIT, self._operand(block.condition), len(taken), *taken, *other]
        if block.edges:
            return self._follow(block, block.edges[0])
        if self._is_kernel or block.results is None:
            return [abi.STEP_EXIT]
        words: list[int] = []
        for place, result in zip(self._results, block.results):
            words += (mover("move", result.type), place, self._operand(result))
        return [*words, abi.STEP_RETURN]

    def _step(self, value: Value, results: Words, operands: Words) -> Words:
        if value.op == "call":
            return (abi.STEP_CALL, self._image.functions[value.attr], *operands, *results)
        return RULES.get(value.op, computation)(value, results, operands)

    def _write_with_care(self, value: Value) -> Words | None:
        """For results that nobody wants, or that leave a loop: lanes that have left it must keep theirs."""
        frame, types = self._frame, _result_types(value)
        parts = [self._parts.get((value, index)) for index in range(len(types))] if value.type is TUPLE else [value]
        wanted = [part for part in parts if part and part in frame.places]
        if not wanted and value.op not in ESSENTIAL:
            return None
        operands = [self._operand(arg) for arg in value.args]
        results, borrowed = [], []
        keeping: list[int] = []
        for part, type in zip(parts, types):
            if part and part in frame.places and not frame.leaves_loop(part):
                results.append(frame.places[part])
                continue
            results.append(frame.take(size_of(type)))
            borrowed.append((results[-1], size_of(type)))
            if part and part in frame.places:
                keeping += (mover("move", type), frame.places[part], results[-1])
        for spare, size in borrowed:
            frame.give_back(spare, size)
        for part in wanted:
            frame.end(part)
        return (*self._step(value, results, operands), *keeping)

    def _write_value(self, value: Value) -> Words | None:
        frame = self._frame
        place = frame.places.get(value)
        if place is None or frame.leaves_loop(value):
            return self._write_with_care(value)
        operands = list(map(self._operand, value.args))
        frame.end(value)
        return self._step(value, (place,), operands)

    def _write_block(self, number: int, block: Block) -> tuple[int, int]:
        """Returns where its steps are, and its work."""
        frame = self._frame
        frame.enter(number)
        steps: list[Words] = [self._ending(block)]
        work = 1 + len(steps[0]) // 3
        for param in (param for edge in block.edges for param in edge.target.params):
            if self._homes[param] == number and frame.is_open(param):
                frame.end(param)
        for value in reversed(block.values):
            if value.op not in ("bitcast", "extract") and (words := self._write_value(value)):
                steps.append(words)
                work += _WORK.get(value.op, 1)
        return self._image.add_words(list(chain.from_iterable(reversed(steps)))), work

    def _write_tuned(self) -> int:
        """Its slots lie in a row."""
        if not (tuned := tuned_for(self._function)):
            return 0
        count = len(self._function.params)
        return self._image.add_bytes(tuned.packed(range(count), range(count, count + len(self._results))))

    def write(self) -> int:
        """Returns the size of its frame."""
        function, layout, frame = self._function, self.layout, self._frame
        written = [self._write_block(number, block) for number, block in reversed(list(enumerate(layout.order)))]
        writing = blocks_that_write_first(layout.graph) if self._spins else set()
        writing.update(latch for header, latch in layout.latches.items() if header in writing)
        blocks = [
            (*row, block in writing, any(map(_leaves_trace, block.values)))
            for row, block in zip(reversed(written), layout.order)
        ]
        places = [*map(self._operand, function.params), *self._results]
        types = [*(param.type for param in function.params), *function.result_types]
        parameters = zip(places, map(size_of, types))
        self._image.define(
            function,
            blocks=self._image.add_words([word for row in blocks for word in row]),
            frame_size=frame.size,
            parameters=self._image.add_words([word for row in parameters for word in row]),
            parameter_count=len(function.params),
            result_count=len(function.result_types),
            is_warp_wide=function.is_warp_wide,
            tuned=self._write_tuned(),
        )
        return frame.size
