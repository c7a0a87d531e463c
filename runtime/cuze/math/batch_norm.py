"""Batch normalisation and its gradients, in two passes over tiles that stay in the cache and that the cores share."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple

import numpy as np

from cuze.math import cores
from cuze.math.blending import Blend
from cuze.math.elements import FLOAT64, Array, arithmetic_for, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Tensor

#: In operations of a product.
COST_OF_AN_ELEMENT = 32
_TILE = 1 << 18
# Longer sums are made in double precision. NumPy adds neighbours in several lanes, which loses less.
_MOST_NEIGHBOURS, _LONGEST_SIDE = 1 << 14, 1 << 11

#: Samples, features and places.
Tile = tuple[slice, slice, slice]


class Parameters(NamedTuple):
    """Each has a number for every feature, which is a channel, or one place in a channel."""

    scale: Tensor
    bias: Tensor
    epsilon: float


class Moments(NamedTuple):
    """`spread` is a variance, or where it is saved for the gradients, the inverse of a standard deviation."""

    mean: Tensor
    spread: Tensor


class Averages(NamedTuple):
    """Each moves by the momentum towards the batch's."""

    mean: Tensor | None
    variance: Tensor | None
    momentum: float


class Rectifier(NamedTuple):
    """What may follow the normalisation: an addition, and then a ReLU."""

    #: Of the forward pass. In the backward one, it receives its gradient.
    addend: Tensor | None
    #: Booleans, which the forward pass leaves for the backward one.
    passed: Tensor


class Gradients(NamedTuple):
    x: Blend
    scale: Blend
    bias: Blend


def _sums(*factors: Array) -> Array:
    """Of the product of some tiles, for each feature."""
    by_sample = np.einsum(",".join(["sfp"] * len(factors)) + "->sf", *factors)
    return np.asarray(by_sample.sum(0, FLOAT64))


class _Batch:
    """Sees tensors of one shape as samples, features and places, and cuts them along their order in memory."""

    def __init__(self, memory: Memory, x: Tensor, scale: Tensor) -> None:
        self._memory, self._arithmetic = memory, arithmetic_for(x.element)
        samples, features = x.shape[0], math.prod(scale.shape)
        self.count = math.prod(x.shape) // features
        self._shape = (samples, features, self.count // samples)
        self.x = self.read(x)

        cuts: dict[int, list[slice]] = {}
        room = min(_TILE, -(-self.x.size // cores.worth_using(self.x.size * COST_OF_AN_ELEMENT)))
        for axis in np.argsort(self.x.strides).tolist():
            length = self._shape[axis]
            side = max(min(length, room, _LONGEST_SIDE if cuts else _MOST_NEIGHBOURS), 1)
            cuts[axis] = cores.slices(length, -(-length // side))
            room //= side
        self._bands, self._features = list(product(cuts[0], cuts[2])), cuts[1]

    def read(self, tensor: Tensor) -> Array:
        return self._memory.read(tensor).reshape(self._shape)

    def vector(self, tensor: Tensor) -> Array:
        return self._memory.read(tensor).astype(FLOAT64).ravel()

    def column(self, vector: Array) -> Array:
        """For arithmetic with tiles."""
        return vector.astype(self._arithmetic)[:, None]

    def _for_each_tile(self, function: Callable[[int, Tile], None]) -> None:
        def visit(number: int) -> None:
            band, part = divmod(number, len(self._features))
            samples, places = self._bands[band]
            function(band, (samples, self._features[part], places))

        cores.share(len(self._bands) * len(self._features), visit, self.x.size * COST_OF_AN_ELEMENT)

    def by_band(self, count: int, function: Callable[[Tile], tuple[Array | int, ...]]) -> Array:
        """Collects some numbers for each feature of a tile. A band is the tiles with the same samples and places."""
        table = np.empty((count, len(self._bands), self._shape[1]))

        def note(band: int, tile: Tile) -> None:
            for row, numbers in zip(table, function(tile)):
                row[band, tile[1]] = numbers

        self._for_each_tile(note)
        return table

    @contextmanager
    def written(self, result: Blend) -> Iterator[Array]:
        with result.filled(self._memory, self._arithmetic) as whole:
            folded = whole.reshape(self._shape)
            yield folded
            if not np.may_share_memory(folded, whole):
                whole[...] = folded.reshape(whole.shape)

    def fill(self, result: Blend, function: Callable[[Tile], Array]) -> None:
        with self.written(result) as folded:
            self._for_each_tile(lambda _, tile: store(folded[tile], function(tile)))

    def moments(self) -> tuple[Array, Array]:
        """The mean and the biased variance. Only deviations are squared, so a large mean costs no precision."""

        def of_tile(tile: Tile) -> tuple[int, Array, Array]:
            values = widened(self.x[tile])
            count = values.size // values.shape[1]
            rough_mean = self.column(_sums(values) / count)
            deviations = values - rough_mean
            error = _sums(deviations) / count
            mean = rough_mean[:, 0] + np.where(np.isnan(error), 0, error)
            return count, mean, _sums(deviations, deviations) - count * error**2

        counts, means, squares = self.by_band(3, of_tile)
        mean = (counts * means).sum(0) / self.count
        return mean, np.maximum((squares + counts * (means - mean) ** 2).sum(0) / self.count, 0)

    def line(self, mean: Array, slope: Array, offset: Array) -> Callable[[Tile], Array]:
        """`(x - mean) * slope + offset`."""
        centres, slopes = self.column(mean), self.column(slope)
        offsets = self.column(offset + (centres[:, 0] - mean) * slope)

        def of_tile(tile: Tile) -> Array:
            features = tile[1]
            values: Array = widened(self.x[tile]) - centres[features]
            values *= slopes[features]
            values += offsets[features]
            return values

        return of_tile


def _store(memory: Memory, result: Blend, vector: Array) -> None:
    result.store(memory, vector.reshape(result.tensor.shape))


def infer(memory: Memory, x: Tensor, parameters: Parameters, known: Moments, y: Blend) -> None:
    batch = _Batch(memory, x, parameters.scale)
    slope = batch.vector(parameters.scale) / np.sqrt(batch.vector(known.spread) + parameters.epsilon)
    batch.fill(y, batch.line(batch.vector(known.mean), slope, batch.vector(parameters.bias)))


def _fill_rectified(batch: _Batch, normalised: Callable[[Tile], Array], rectifier: Rectifier, y: Blend) -> None:
    addend = batch.read(rectifier.addend) if rectifier.addend else None
    with batch.written(Blend(rectifier.passed)) as passed:

        def rectified(tile: Tile) -> Array:
            values = normalised(tile)
            if addend is not None:
                values += widened(addend[tile])
            passed[tile] = values > 0
            return np.maximum(values, 0, out=values)

        batch.fill(y, rectified)


def train(
    memory: Memory, x: Tensor, parameters: Parameters, rectifier: Rectifier | None, y: Blend,
    running: Averages, saved: Moments | None,
) -> None:  # fmt: skip
    batch = _Batch(memory, x, parameters.scale)
    mean, variance = batch.moments()
    inverse = 1 / np.sqrt(variance + parameters.epsilon)
    normalised = batch.line(mean, batch.vector(parameters.scale) * inverse, batch.vector(parameters.bias))
    if rectifier:
        _fill_rectified(batch, normalised, rectifier, y)
    else:
        batch.fill(y, normalised)
    unbiased, kept = variance * batch.count / (batch.count - 1), 1 - running.momentum
    for average, latest in ((running.mean, mean), (running.variance, unbiased)):
        if average:
            _store(memory, Blend(average), kept * batch.vector(average) + running.momentum * latest)
    if saved:
        _store(memory, Blend(saved.mean), mean)
        _store(memory, Blend(saved.spread), inverse)


def differentiate(
    memory: Memory, x: Tensor, scale: Tensor, epsilon: float, saved: Moments | None, rectifier: Rectifier | None,
    dy: Tensor, gradients: Gradients,
) -> None:  # fmt: skip
    batch = _Batch(memory, x, scale)
    if saved:
        mean, inverse = batch.vector(saved.mean), batch.vector(saved.spread)
    else:
        mean, variance = batch.moments()
        inverse = 1 / np.sqrt(variance + epsilon)
    incoming, centres = batch.read(dy), batch.column(mean)
    if rectifier:
        incoming = np.where(batch.read(rectifier.passed), widened(incoming), 0)

    def sums_of(tile: Tile) -> tuple[Array, Array]:
        values = widened(incoming[tile])
        return _sums(values), _sums(values, widened(batch.x[tile]) - centres[tile[1]])

    d_bias, products = batch.by_band(2, sums_of).sum(1)
    d_scale = (products + (centres[:, 0] - mean) * d_bias) * inverse
    gain = batch.vector(scale) * inverse
    gains = batch.column(gain)
    through_moments = batch.line(mean, -gain * inverse * d_scale / batch.count, -gain * d_bias / batch.count)

    def dx_of(tile: Tile) -> Array:
        values = through_moments(tile)
        values += widened(incoming[tile]) * gains[tile[1]]
        return values

    batch.fill(gradients.x, dx_of)
    if rectifier and rectifier.addend:
        batch.fill(Blend(rectifier.addend), lambda tile: widened(incoming[tile]))
    _store(memory, gradients.scale, d_scale)
    _store(memory, gradients.bias, d_bias)
