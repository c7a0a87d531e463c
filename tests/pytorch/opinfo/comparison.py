"""Judges the results of one sample on "cuda" by those on "cpu"."""

import functools
import math

import torch

from opinfo import results, treatments
from opinfo.evaluation import evaluate, widest

# Relative and absolute.
TOLERANCES = {
    torch.float64: (1e-9, 1e-9),
    torch.float32: (1e-5, 1e-5),
    torch.float16: (2e-3, 1e-3),
    torch.bfloat16: (1.6e-2, 8e-3),
}
# What a result may miss the one in float64 by: a multiple of the CPU's error, up to a share of its largest magnitude.
TIMES_THE_CPUS_ERROR = 4
LARGEST_ERRORS = {torch.float64: 0, torch.float32: 1e-3, torch.float16: 1e-2, torch.bfloat16: 5e-2}
FALSE_ALARMS = 1e-6


def compare(operator, sample):
    """Yields the pass, the outcome and a detail."""
    decisions = treatments.randomness(operator.name, sample)
    on = functools.cache(functools.partial(evaluate, operator, sample, decisions))
    unlike = functools.partial(unlike_in_distribution, decisions) if decisions else unlike_in_value
    for which in results.PASSES:
        got, expected = on("cuda").get(which), on("cpu").get(which)
        if got is None and not isinstance(expected, list):
            continue
        if not isinstance(expected, list):
            expected = rounded(on("cpu", widen=True).get(which), got)
        if not isinstance(expected, list):
            yield which, "not compared", f"on the CPU, {expected}"
        elif not isinstance(got, list):
            yield which, "error", got or "no result"
        elif not (difference := unlike(got, expected)):
            yield which, "agrees", ""
        elif not decisions and is_as_accurate(got, expected, on("cpu", widen=True).get(which)):
            yield which, "as accurate", difference
        else:
            yield which, "differs", difference


def rounded(exact, like):
    """Where the CPU lacks a type, its result in float64 is rounded to that."""
    if not (isinstance(exact, list) and isinstance(like, list) and len(exact) == len(like)):
        return exact
    pairs = zip(exact, like, strict=True)
    return [wide.to(own.dtype) if is_inexact(wide) and is_inexact(own) else wide for wide, own in pairs]


def is_inexact(value):
    return torch.is_tensor(value) and (value.is_floating_point() or value.is_complex())


def unlike_in_kind(got, expected):
    if torch.is_tensor(got) and torch.is_tensor(expected):
        got, expected = (got.dtype, tuple(got.shape)), (expected.dtype, tuple(expected.shape))
    elif torch.is_tensor(got) or torch.is_tensor(expected):
        got, expected = type(got), type(expected)
    return None if got == expected else f"{got}, not {expected}"


def first_difference(got, expected, judge):
    if len(got) != len(expected):
        return f"{len(got)} values, not {len(expected)}"
    for index, (one, other) in enumerate(zip(got, expected, strict=True)):
        if difference := unlike_in_kind(one, other) or (torch.is_tensor(one) and judge(one, other)):
            return f"value {index}: {difference}"
    return None


def close(got, expected, slack=0.0):
    if not is_inexact(got):
        return got == expected
    relative, absolute = TOLERANCES[got.dtype.to_real()]
    dtype = widest(got.dtype)
    return torch.isclose(got.to(dtype), expected.to(dtype), relative, absolute + slack, equal_nan=True)


def unlike_in_value(got, expected):
    def judge(one, other):
        wrong = ~close(one, other)
        if not wrong.any():
            return None
        one, other = (value.to(widest(value.dtype))[wrong] for value in (one, other))
        at = (one.cdouble() - other.cdouble()).abs().argmax()
        return f"{len(one)} of {wrong.numel()} differ, at worst {one[at].item():.8g} for {other[at].item():.8g}"

    return first_difference(got, expected, judge)


def is_as_accurate(got, expected, exact):
    """Whether the device is about as near to the CPU's result in float64 as the CPU is in the sample's type."""
    if first_difference(got, expected, lambda *_: None) or not isinstance(exact, list) or len(exact) != len(got):
        return False
    for one, other, wide in zip(got, expected, exact, strict=True):
        if not torch.is_tensor(one) or close(one, other).all():
            continue
        if not torch.is_tensor(wide) or wide.shape != one.shape:
            return False
        slack = 0.0
        if is_inexact(one):
            cpus_error = largest(other.to(wide.dtype) - wide)
            slack = min(TIMES_THE_CPUS_ERROR * cpus_error, LARGEST_ERRORS[one.dtype.to_real()] * largest(wide))
        if not (close(one, other) | close(one, wide.to(one.dtype), slack)).all():
            return False
    return True


def largest(values):
    return values.abs().nan_to_num(0, 0, 0).max().item()


def unlike_in_distribution(decisions, got, expected):
    """The test of Kolmogorov and Smirnov, on all elements of all draws."""

    def judge(one, other):
        count = len(one) * min(decisions(got[0].shape[1:]), decisions(one.shape[1:]), one[0].numel())
        if not count:
            return None
        one, other = (torch.view_as_real(value) if value.is_complex() else value for value in (one, other))
        tolerances = TOLERANCES.get(one.dtype, (0, 0))
        one, other = (value.double().flatten().sort().values for value in (one, other))
        distance = max(excess(one, other, *tolerances), excess(other, one, *tolerances))
        limit = math.sqrt(math.log(2 / FALSE_ALARMS) / count)
        return f"the distributions are {distance:.3f} apart, over {limit:.3f}" if distance > limit else None

    return first_difference(got, expected, judge)


def excess(one, other, relative, absolute):
    """By how much the distribution function of one sorted sample exceeds the other's, apart from rounding."""
    own = torch.searchsorted(one, one, right=True)
    others = torch.searchsorted(other, one + one.abs().nan_to_num(0, 0) * relative + absolute, right=True)
    return (own - others).max().item() / len(one)
