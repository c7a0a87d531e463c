"""The loss of connectionist temporal classification and its gradients, from sums of paths in logarithms.

A path goes through states: the labels, with a blank (class 0) before and after each.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cuze.generated import abi
from cuze.math import cores
from cuze.math.channel_norms import log_softmax
from cuze.math.elements import FLOAT64, Array
from cuze.math.errors import Fault
from cuze.math.memory import Memory
from cuze.math.operands import Data, Tensor

# About so many states, over all steps, are held at a time by a thread.
_MOST_STATES = 1 << 20
_COST_OF_A_STATE = 1 << 10


class Targets(NamedTuple):
    """For each sample, its labels and the number of its steps."""

    labels: list[Array]
    steps: Array

    @classmethod
    def read(cls, memory: Memory, labels: Data, label_counts: Tensor, steps: Tensor) -> Targets:
        counts = memory.read(label_counts)
        if counts.min() < 0:
            raise Fault(abi.FAULT_ILLEGAL_ADDRESS, "was given a negative number of labels")
        return cls.split(memory.read(labels.vector(int(counts.sum()))), counts, memory.read(steps))

    @classmethod
    def split(cls, labels: Array, counts: Array, steps: Array) -> Targets:
        return cls([labels[start:end] for start, end in pairwise([0, *counts.cumsum()])], steps)

    def suit(self, shape: tuple[int, ...]) -> bool:
        labels = np.concatenate(self.labels)
        return bool(self.steps.max() <= shape[0] and ((labels >= 0) & (labels < shape[2])).all())


class Loss(NamedTuple):
    """The axes of the input and the gradients are steps, samples and classes."""

    input: Tensor
    has_probabilities: bool
    costs: Tensor
    gradients: Tensor | None
    #: For samples with too few steps for their labels, whose cost counts as zero.
    keeps_impossible_gradients: bool


def _arrivals(emissions: Array, classes: Array, first_steps: Array, first_states: Array) -> Array:
    """For each step, sample and state, the weight of all paths up to it. They start in one of two states."""
    steps, samples, states = emissions.shape
    skips = np.full((samples, states), -np.inf)
    skips[:, 2:][classes[:, 2:] != classes[:, :-2]] = 0
    arrivals = np.full(emissions.shape, -np.inf)
    for state in (first_states, np.minimum(first_states + 1, states - 1)):
        arrivals[first_steps, np.arange(samples), state] = 0
    departures = np.full((samples, states + 2), -np.inf)
    for step in range(1, steps):
        np.add(arrivals[step - 1], emissions[step - 1], out=departures[:, 2:])
        sums = np.logaddexp(np.logaddexp(departures[:, 2:], departures[:, 1:-1]), departures[:, :-2] + skips)
        np.maximum(arrivals[step], sums, out=arrivals[step])
    return arrivals


def _align(logs: Array, labels: list[Array], steps: Array) -> tuple[Array, Array]:
    """The logarithm of each sample's likelihood, and the share of it that passes through each element of the input."""
    states = np.array([2 * len(each) + 1 for each in labels])
    classes = np.zeros((len(labels), states.max()), np.intp)
    for row, own in zip(classes, labels):
        row[1 : 2 * len(own) : 2] = own
    places = np.take_along_axis(np.arange(logs.size).reshape(logs.shape), classes[None], 2)
    exists = (np.arange(len(logs))[:, None] < steps)[..., None] & (np.arange(states.max()) < states[:, None])
    emissions = np.where(exists, logs.take(places), -np.inf)

    before = _arrivals(emissions, classes, np.zeros_like(steps), np.zeros_like(states))
    after = _arrivals(emissions[::-1, :, ::-1], classes[:, ::-1], len(logs) - steps, states.max() - states)
    through = before + emissions + after[::-1, :, ::-1]
    likelihoods = np.logaddexp.reduce(through[0], 1)
    shares = np.where(through == -np.inf, 0, np.exp(through - likelihoods[:, None]))
    return likelihoods, np.bincount(places.ravel(), shares.ravel(), logs.size).reshape(logs.shape)


def compute(memory: Memory, loss: Loss, targets: Targets) -> None:
    if not targets.suit(loss.input.shape):
        raise Fault(abi.FAULT_ILLEGAL_ADDRESS, "was given a label or a length that leads outside its input")
    length, _, class_count = loss.input.shape
    input, costs = memory.read(loss.input, in_part=targets.steps.min() < length), memory.write(loss.costs)
    gradients = memory.write(loss.gradients) if loss.gradients else None

    fewest_steps = np.array([max(len(each) + np.sum(each[1:] == each[:-1]), 1) for each in targets.labels])
    is_possible = targets.steps >= fewest_steps
    costs[~is_possible] = 0
    if gradients is not None and not loss.keeps_impossible_gradients:
        gradients[:, ~is_possible] = 0

    samples = np.flatnonzero(is_possible)
    size = len(samples) * length * max(2 * max(map(len, targets.labels)) + 1, class_count)
    cost = size * _COST_OF_A_STATE
    groups = cores.slices(len(samples), max(size // _MOST_STATES, cores.worth_using(cost)))

    def compute_group(number: int) -> None:
        group = samples[groups[number]]
        values, steps = input[:, group].astype(FLOAT64), targets.steps[group]
        logs = np.log(values) if loss.has_probabilities else log_softmax(values, (2,))
        likelihoods, shares = _align(logs, [targets.labels[each] for each in group], steps)
        costs[group] = -likelihoods
        if gradients is None:
            return
        # NVIDIA's gives a probability that no path uses as its own gradient.
        slopes = np.where(shares == 0, values, -shares / values) if loss.has_probabilities else np.exp(logs) - shares
        is_used = np.arange(length)[:, None] < steps
        gradients[:, group] = np.where(is_used[..., None], slopes, 0)

    if len(samples):
        cores.share(len(groups), compute_group, cost)
