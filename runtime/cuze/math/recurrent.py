"""The three passes of a recurrent network. Only what depends on the previous step is computed step by step."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cuze.math import cores
from cuze.math.blending import Blend
from cuze.math.elements import FLOAT64, Array, widened
from cuze.math.memory import Memory
from cuze.math.networks import Network, Reserve, Tape, Weights
from cuze.math.operands import Tensor
from cuze.math.sequences import Packing, Sequences, States

_TILE_MULTIPLE = 16


class Side(NamedTuple):
    """What enters a pass, or what leaves it."""

    sequences: Sequences
    h: States
    c: States


def _product(a: Array, b: Array) -> Array:
    (m, k), n = a.shape, b.shape[1]
    count = cores.worth_using(m * n * k)
    if count == 1:
        return np.asarray(a @ b)
    result, whole = np.empty((m, n), a.dtype), slice(None)
    tiles = [(part, whole) if m > n else (whole, part) for part in cores.slices(max(m, n), count, _TILE_MULTIPLE)]

    def compute(number: int) -> None:
        rows, columns = tiles[number]
        np.matmul(a[rows], b[:, columns], out=result[rows, columns])

    cores.share(len(tiles), compute, m * n * k)
    return result


class _Run:
    """One layer in one direction."""

    def __init__(self, memory: Memory, network: Network, packing: Packing, number: int, weights: Weights) -> None:
        self._memory, self._network, self._weights = memory, network, weights
        direction = number % network.directions
        self._steps = packing.steps[::-1] if direction else packing.steps
        #: Its part of the layer's output.
        self.columns = slice(direction * network.outputs, (direction + 1) * network.outputs)

    def _read(self, tensor: Tensor) -> Array:
        return widened(self._memory.read(tensor))

    def _by_gate(self, rows: Array) -> Array:
        return rows.reshape(len(rows), self._network.cell.GATES, self._network.hidden).swapaxes(0, 1)

    def forward(self, x: Array, h: Array, c: Array, y: Array, tape: Tape | None) -> None:
        """Updates the states."""
        cell, weights, write = self._network.cell, self._weights, self._memory.write
        from_input = _product(x, self._read(weights.input).T) if weights.input else np.tile(x, cell.GATES)
        if weights.input_bias:
            from_input += self._read(weights.input_bias)
        from_input, matrix = self._by_gate(from_input), self._read(weights.state).T
        bias = self._read(weights.state_bias) if weights.state_bias else None
        projection = self._read(weights.projection).T if weights.projection else None
        if tape:
            h_before, kept, unprojected = write(tape.h_before), write(tape.kept), write(tape.unprojected)
        else:
            kept = np.empty((cell.KEPT, *c.shape), c.dtype)

        for rows in self._steps:
            active = slice(rows.stop - rows.start)
            from_state = _product(h[active], matrix)
            if bias is not None:
                from_state += bias
            room = kept[:, rows if tape else active]
            result = cell.forward(from_input[:, rows], self._by_gate(from_state), h[active], c[active], room)
            if tape:
                h_before[rows] = h[active]
            if tape and projection is not None:
                unprojected[rows] = result
            y[rows] = h[active] = result if projection is None else _product(result, projection)

    def backward(self, dy: Array, dh: Array, dc: Array, tape: Tape) -> Array:
        """Updates the gradients of the states, and returns that of the input."""
        cell, weights, write = self._network.cell, self._weights, self._memory.write
        matrix, h_before, kept = self._read(weights.state), self._read(tape.h_before), self._read(tape.kept)
        projection = self._read(weights.projection) if weights.projection else None
        d_input, d_projected = write(tape.d_input), write(tape.d_projected)
        d_state = d_input if cell.ADDS_PARTS else write(tape.d_state)
        input_gates, state_gates = self._by_gate(d_input), self._by_gate(d_state)

        for rows in reversed(self._steps):
            active = slice(rows.stop - rows.start)
            arriving = dy[rows] + dh[active]
            if projection is not None:
                d_projected[rows] = arriving
                arriving = _product(arriving, projection)
            gates = input_gates[:, rows], state_gates[:, rows]
            direct = cell.backward(kept[:, rows], h_before[rows], arriving, dc[active], *gates)
            np.add(_product(d_state[rows], matrix), direct, out=dh[active])
        return _product(d_input, self._read(weights.input)) if weights.input else np.asarray(input_gates.sum(0))


def forward(
    memory: Memory, network: Network, weights: list[Weights], given: Side, results: Side, reserve: Reserve | None
) -> None:
    """With a reserve, it is for training."""
    packing, fill = given.sequences.packing, results.sequences.fill
    x, h, c = given.sequences.read(memory), given.h.read(memory), given.c.read(memory)
    if reserve:
        inputs, masks = memory.write(reserve.inputs), memory.write(reserve.mask)
    if reserve and network.drops:
        masks[...] = network.dropout.draw(memory, masks.size * 8).reshape(masks.shape)

    for layer in range(network.layers):
        if reserve and layer:
            x = inputs[layer - 1] = network.dropout.applied(masks[layer - 1], x) if network.drops else x
        y = np.empty((packing.tokens, network.directions * network.outputs), x.dtype)
        for number in range(layer * network.directions, (layer + 1) * network.directions):
            run = _Run(memory, network, packing, number, weights[number])
            run.forward(x, h[number], c[number], y[:, run.columns], reserve.tapes[number] if reserve else None)
        x = y
    results.sequences.write(memory, x)
    results.h.write(memory, h, fill)
    results.c.write(memory, c, fill)


def backward_data(
    memory: Memory, network: Network, weights: list[Weights], given: Side, results: Side, reserve: Reserve
) -> None:
    packing, fill = given.sequences.packing, results.sequences.fill
    dy, dh, dc = given.sequences.read(memory), given.h.read(memory), given.c.read(memory)
    if network.drops:
        masks = memory.read(reserve.mask)

    for layer in reversed(range(network.layers)):
        parts = []
        for number in range(layer * network.directions, (layer + 1) * network.directions):
            run = _Run(memory, network, packing, number, weights[number])
            parts.append(run.backward(dy[:, run.columns], dh[number], dc[number], reserve.tapes[number]))
        dy = sum(parts[1:], parts[0])
        if layer and network.drops:
            dy = network.dropout.applied(masks[layer - 1], dy)
    results.sequences.write(memory, dy)
    results.h.write(memory, dh, fill)
    results.c.write(memory, dc, fill)


def backward_weights(memory: Memory, network: Network, x: Sequences, sums: list[Weights], reserve: Reserve) -> None:
    """Adds to the sums. The pass for the data must have come first."""
    inputs = [x.read(memory), *memory.read(reserve.inputs)]

    def add(matrix: Tensor | None, bias: Tensor | None, gradients: Array, operands: Array) -> None:
        if matrix:
            Blend(matrix, beta=1).store(memory, _product(gradients.T, operands))
        if bias:
            Blend(bias, beta=1).store(memory, gradients.sum(0, FLOAT64))

    for number, (own, tape) in enumerate(zip(sums, reserve.tapes)):
        add(own.input, own.input_bias, memory.read(tape.d_input), inputs[number // network.directions])
        add(own.state, own.state_bias, memory.read(tape.d_state), memory.read(tape.h_before))
        add(own.projection, None, memory.read(tape.d_projected), memory.read(tape.unprojected))
