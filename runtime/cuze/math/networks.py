"""The design of a recurrent network, and where its weights and what its backward passes need lie in memory."""

from __future__ import annotations

import math
from typing import NamedTuple

from cuze.math.cells import Cell
from cuze.math.dropout import Dropout, mask_size
from cuze.math.elements import UINT8, Element, arithmetic_for
from cuze.math.operands import Data, Tensor


class Weights(NamedTuple):
    """Of one layer in one direction. Matrices are stored by rows, and those of the gates one below the other."""

    input: Tensor | None
    state: Tensor
    projection: Tensor | None
    input_bias: Tensor | None
    state_bias: Tensor | None


class Tape(NamedTuple):
    """Of one layer in one direction, with a row for each token."""

    h_before: Tensor
    #: By the cell.
    kept: Tensor
    unprojected: Tensor
    #: These come from the backward pass for the data. The first two are gradients of the gates' parts.
    d_input: Tensor
    d_state: Tensor
    d_projected: Tensor


class Reserve(NamedTuple):
    tapes: list[Tape]
    #: Of each layer after the first.
    inputs: Tensor
    #: Of the dropout before those.
    mask: Tensor
    size: int


class _Space:
    """Hands out tensors that follow each other."""

    def __init__(self, address: int, element: Element) -> None:
        self.next = Data(address, element)

    def take(self, *shape: int) -> Tensor:
        tensor = self.next.tensor(shape, [math.prod(shape[axis + 1 :]) for axis in range(len(shape))])
        self.next += math.prod(shape)
        return tensor


class Network(NamedTuple):
    cell: Cell
    element: Element
    layers: int
    directions: int
    inputs: int
    hidden: int
    #: Fewer than the hidden units if there is a projection.
    outputs: int
    #: Whether the first layer's gates get the input itself.
    skips_input: bool
    has_input_bias: bool
    has_state_bias: bool
    #: Between the layers, in training.
    dropout: Dropout

    @property
    def runs(self) -> int:
        """One for each layer and direction."""
        return self.layers * self.directions

    @property
    def projects(self) -> bool:
        return self.outputs < self.hidden

    @property
    def drops(self) -> bool:
        return self.layers > 1 and self.dropout.rate > 0

    def weights_at(self, address: int) -> tuple[list[Weights], int]:
        """And their size. All matrices come before all biases."""
        space, rows = _Space(address, self.element), self.cell.GATES * self.hidden

        def matrices_of(run: int) -> tuple[Tensor | None, Tensor, Tensor | None]:
            is_first = run < self.directions
            width = self.inputs if is_first else self.directions * self.outputs
            input = None if is_first and self.skips_input else space.take(rows, width)
            state = space.take(rows, self.outputs)
            return input, state, space.take(self.outputs, self.hidden) if self.projects else None

        def bias(exists: bool) -> Tensor | None:
            return space.take(rows) if exists else None

        matrices = [matrices_of(run) for run in range(self.runs)]
        weights = [Weights(*each, bias(self.has_input_bias), bias(self.has_state_bias)) for each in matrices]
        return weights, space.next.address - address

    def reserve_at(self, address: int, tokens: int) -> Reserve:
        space, gates = _Space(address, arithmetic_for(self.element)), self.cell.GATES * self.hidden

        def tape() -> Tape:
            h_before, kept = space.take(tokens, self.outputs), space.take(self.cell.KEPT, tokens, self.hidden)
            unprojected = space.take(tokens, self.hidden if self.projects else 0)
            d_input = space.take(tokens, gates)
            d_state = d_input if self.cell.ADDS_PARTS else space.take(tokens, gates)
            d_projected = space.take(tokens, self.outputs if self.projects else 0)
            return Tape(h_before, kept, unprojected, d_input, d_state, d_projected)

        tapes = [tape() for _ in range(self.runs)]
        inputs = space.take(self.layers - 1, tokens, self.directions * self.outputs)
        mask_shape = (self.layers - 1, mask_size(tokens * self.directions * self.outputs))
        mask = space.next.of(UINT8).tensor(mask_shape, (mask_shape[1], 1))
        return Reserve(tapes, inputs, mask, mask.address + math.prod(mask_shape) - address)
