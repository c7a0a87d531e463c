"""Affine grids, bilinear sampling of images at their points, and the gradients of both.

A point is an x and a y, at which -1 and 1 are the centres of the outer pixels. All beyond an image is zero.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from cuze.math import cores
from cuze.math.blending import Blend
from cuze.math.elements import FLOAT64, Array, arithmetic_for, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Tensor

_COST_OF_A_SAMPLE = 256


def _plain_grid(height: int, width: int) -> Array:
    """A row of x, y and 1 for each point."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    return np.stack([x.ravel(), y.ravel(), np.ones(x.size)], 1)


def make_grid(memory: Memory, theta: Tensor, grid: Tensor) -> None:
    points = _plain_grid(*grid.shape[1:3]) @ widened(memory.read(theta), FLOAT64).mT
    store(memory.write(grid), points.reshape(grid.shape))


def differentiate_grid(memory: Memory, d_grid: Tensor, d_theta: Tensor) -> None:
    gradients = widened(memory.read(d_grid), FLOAT64).reshape(d_grid.shape[0], -1, 2)
    store(memory.write(d_theta), gradients.mT @ _plain_grid(*d_grid.shape[1:3]))


class _Sampler:
    """For one image. Pixels are numbered by rows, and one more stands for all that lie outside."""

    def __init__(self, image: Array, grid: Array) -> None:
        channels, height, width = image.shape
        self._shape, self._outside = image.shape, height * width
        self._pixels = np.concatenate([widened(image).reshape(channels, -1), np.zeros((channels, 1), "f4")], 1)
        self._sides = np.array([[width], [height]])
        self._scales = ((self._sides - 1) / 2).astype(self._pixels.dtype)
        places = (widened(grid).reshape(-1, 2).T + 1) * self._scales
        floors = np.floor(places)
        self._fractions = places - floors
        self._first = np.clip(np.nan_to_num(floors), -2, self._sides).astype(np.intp)

    def _corners(self) -> Iterator[tuple[Array, Array, Array]]:
        """For each of the four around the points: its pixels, its weights along x and y, and their derivatives."""
        for corner in product((0, 1), repeat=2):
            is_far = np.array(corner)[:, None]
            x, y = places = self._first + is_far
            is_inside = ((places >= 0) & (places < self._sides)).all(0)
            weights = np.where(is_far, self._fractions, 1 - self._fractions)
            yield np.where(is_inside, y * self._shape[2] + x, self._outside), weights, np.where(is_far, 1, -1)

    def forward(self) -> Any:
        return sum(self._pixels.take(pixels, 1) * weights.prod(0) for pixels, weights, _ in self._corners())

    def backward(self, dy: Array) -> tuple[Array, Array]:
        """The gradients of the image and of the points."""
        d_pixels, d_points = np.zeros(self._pixels.size), np.zeros(self._fractions.shape)
        channel_starts = np.arange(0, self._pixels.size, self._outside + 1)[:, None]
        for pixels, weights, slopes in self._corners():
            d_pixels += np.bincount((channel_starts + pixels).ravel(), (dy * weights.prod(0)).ravel(), d_pixels.size)
            d_points += (self._pixels.take(pixels, 1) * dy).sum(0) * weights[::-1] * slopes
        return d_pixels.reshape(self._pixels.shape)[:, :-1].reshape(self._shape), (d_points * self._scales).T


def sample(memory: Memory, x: Tensor, grid: Tensor, y: Blend) -> None:
    images, grids = memory.read(x), memory.read(grid)
    with y.filled(memory, arithmetic_for(x.element)) as results:

        def compute(number: int) -> None:
            store(results[number], _Sampler(images[number], grids[number]).forward().reshape(results.shape[1:]))

        cores.share(len(images), compute, results.size * _COST_OF_A_SAMPLE)


def differentiate_samples(memory: Memory, x: Tensor, grid: Tensor, dy: Tensor, dx: Blend, d_grid: Blend) -> None:
    images, grids, incoming, arithmetic = memory.read(x), memory.read(grid), memory.read(dy), arithmetic_for(x.element)
    with dx.filled(memory, arithmetic) as d_images, d_grid.filled(memory, arithmetic) as d_grids:

        def compute(number: int) -> None:
            gradients = widened(incoming[number]).reshape(dy.shape[1], -1)
            d_image, d_points = _Sampler(images[number], grids[number]).backward(gradients)
            store(d_images[number], d_image)
            store(d_grids[number], d_points.reshape(grid.shape[1:]))

        cores.share(len(images), compute, math.prod(dy.shape) * _COST_OF_A_SAMPLE)
