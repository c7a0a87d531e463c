"""Runs one sample on both devices, forward and backward, and judges the results."""

import math

import torch
from torch.utils._pytree import tree_leaves, tree_map

from opinfo import results, treatments

# Relative and absolute.
TOLERANCES = {
    torch.float64: (1e-9, 1e-9),
    torch.float32: (1e-5, 1e-5),
    torch.float16: (2e-3, 1e-3),
    torch.bfloat16: (1.6e-2, 8e-3),
}
TIMES_THE_CPUS_ERROR = 4
MOST_DRAWS = 300
VALUES_TO_DRAW = 20_000
FALSE_ALARMS = 1e-6


def compare(operator, sample, dtype):
    """Yields the pass, the outcome and a detail."""
    evaluate = draw if operator.is_random else evaluate_once
    wide = None
    cpu = attempt(evaluate, operator, sample, "cpu")
    cuda = attempt(evaluate, operator, sample, "cuda")
    for which in results.PASSES:
        got, expected = cuda.get(which), cpu.get(which)
        if got is None and expected is None:
            continue
        judge = unlike_in_distribution if operator.is_random else unlike
        if isinstance(got, list) and isinstance(expected, list) and not judge(operator, got, expected):
            yield which, "agrees", ""
            continue
        wide = wide or attempt(evaluate, operator, sample, "cpu", widen=True)
        yield which, *second_opinion(operator, judge, got, expected, wide.get(which))


def second_opinion(operator, judge, got, expected, exact):
    """`exact` is the CPU's result from the same inputs in float64."""
    if not isinstance(expected, list) and not isinstance(exact, list):
        return "not compared", f"the CPU: {expected}"
    if not isinstance(got, list):
        return ("error", got) if got else ("not compared", "no result")
    if not isinstance(expected, list):
        difference = judge(operator, got, rounded(exact, got))
        return ("differs", difference) if difference else ("agrees", "")
    difference = judge(operator, got, expected)
    if isinstance(exact, list) and not operator.is_random and is_as_accurate(got, expected, exact):
        return "as accurate", difference
    return "differs", difference


def attempt(evaluate, *args, **kwargs):
    """For each pass a list of values, or the message of its exception."""
    passes = {}
    torch.manual_seed(0)
    try:
        for which, values in zip(results.PASSES, evaluate(*args, **kwargs), strict=False):
            passes[which] = values
    except Exception as error:
        passes[results.PASSES[len(passes)]] = f"{type(error).__name__}: {error}".splitlines()[0][:300]
    return passes


def evaluate_once(operator, sample, device, widen=False):
    """Yields the results with what has become of the arguments, and then the gradients if there are any."""
    arguments = (sample.input, *sample.args), sample.kwargs
    args, kwargs = tree_map(lambda value: moved(value, device, widen), arguments)
    inputs = [value for value in tree_leaves((args, kwargs)) if torch.is_tensor(value)]
    outputs = tree_leaves(operator(*args, **kwargs))
    yield [fetched(value) for value in outputs + inputs]
    inputs = [value for value in inputs if value.requires_grad]
    outputs = [dense(value) for value in outputs if torch.is_tensor(value) and value.requires_grad]
    if inputs and outputs:
        gradients = torch.autograd.grad(outputs, inputs, [weights(value) for value in outputs], allow_unused=True)
        yield [fetched(value) for value in gradients]


def draw(operator, sample, device, widen=False):
    """As `evaluate_once`, with many draws of each tensor stacked."""
    draws = [list(evaluate_once(operator, sample, device, widen))]
    count = math.ceil(VALUES_TO_DRAW / max(independent_values(operator, draws[0][0][0]), 1))
    draws += [list(evaluate_once(operator, sample, device, widen)) for _ in range(min(count, MOST_DRAWS) - 1)]
    for one_pass in zip(*draws, strict=True):
        yield [torch.stack(values) for values in zip(*one_pass, strict=True) if values[0] is not None]


def independent_values(operator, tensor):
    return 1 if operator.name in treatments.BY_CHANNEL else tensor.numel()


def moved(value, device, widen):
    """A copy with the same strides and offset."""
    if isinstance(value, str | torch.device) and str(value) == "cpu":
        return device
    if isinstance(value, torch.dtype) and widen:
        return widest(value)
    if not torch.is_tensor(value):
        return value
    plain = value.detach()
    dtype = widest(value.dtype) if widen else value.dtype
    if value.layout != torch.strided:
        return plain.to(device, dtype, copy=True).requires_grad_(value.requires_grad)
    whole = plain.as_strided([value.untyped_storage().nbytes() // value.itemsize], [1], 0).to(device, dtype, copy=True)
    return whole.as_strided(value.shape, value.stride(), value.storage_offset()).requires_grad_(value.requires_grad)


def widest(dtype):
    return torch.complex128 if dtype.is_complex else torch.float64 if dtype.is_floating_point else dtype


def dense(tensor):
    return tensor if tensor.layout == torch.strided else tensor.to_dense()


def fetched(value):
    if isinstance(value, bool | int | float | complex):
        return torch.tensor(value, dtype=widest(torch.tensor(value).dtype))
    if not torch.is_tensor(value):
        return value
    return dense(value.detach().to("cpu", copy=True)).resolve_conj().resolve_neg()


def weights(output):
    """The gradient of an output: the same numbers on each device, which every type holds exactly."""
    generator = torch.Generator().manual_seed(1)
    parts = torch.randint(-32, 33, (2, *output.shape), generator=generator) / 32
    values = torch.complex(*parts) if output.is_complex() else parts[0]
    return values.to(output.dtype).to(output.device)


def rounded(exact, like):
    pairs = zip(exact, like, strict=True)
    return [wide.to(own.dtype) if torch.is_tensor(wide) and torch.is_tensor(own) else wide for wide, own in pairs]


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
    if not (got.is_floating_point() or got.is_complex()):
        return got == expected
    relative, absolute = TOLERANCES[got.dtype.to_real()]
    dtype = widest(got.dtype)
    return torch.isclose(got.to(dtype), expected.to(dtype), relative, absolute + slack, equal_nan=True)


def unlike(_, got, expected):
    def judge(one, other):
        wrong = ~close(one, other)
        if wrong.any():
            one, other = (value.to(widest(value.dtype))[wrong] for value in (one, other))
            at = (one != other).int().argmax() if one.dtype == torch.bool else (one - other).abs().argmax()
            return f"{len(one)} of {wrong.numel()} differ, at worst {one[at].item():.8g} for {other[at].item():.8g}"
        return None

    return first_difference(got, expected, judge)


def is_as_accurate(got, expected, exact):
    """Whether the device is about as near to the float64 result as the CPU is in the same type."""
    if first_difference(got, expected, lambda *_: None) or len(exact) != len(got):
        return False
    for one, other, wide in zip(got, expected, exact, strict=True):
        if not torch.is_tensor(one) or close(one, other).all():
            continue
        if not torch.is_tensor(wide) or wide.shape != one.shape:
            return False
        slack = 0.0
        if one.is_floating_point() or one.is_complex():
            errors = (other.to(wide.dtype) - wide).abs().nan_to_num(0, 0, 0)
            slack = TIMES_THE_CPUS_ERROR * errors.max().item()
        if not (close(one, other) | close(one, wide.to(one.dtype), slack)).all():
            return False
    return True


def unlike_in_distribution(operator, got, expected):
    """The test of Kolmogorov and Smirnov, on all elements of all draws."""

    def judge(one, other):
        count = len(one) * min(independent_values(operator, one[0]), independent_values(operator, got[0][0]))
        if not count:
            return None
        one, other = (torch.view_as_real(value) if value.is_complex() else value for value in (one, other))
        relative, absolute = TOLERANCES.get(one.dtype, (0, 0))
        one, other = (value.double().flatten().sort().values for value in (one, other))
        distance = max(excess(one, other, relative, absolute), excess(other, one, relative, absolute))
        limit = math.sqrt(math.log(2 / FALSE_ALARMS) / count)
        return f"the distributions are {distance:.3f} apart, over {limit:.3f}" if distance > limit else None

    return first_difference(got, expected, judge)


def excess(one, other, relative, absolute):
    """By how much the distribution function of one sorted sample exceeds the other's, apart from rounding."""
    own = torch.searchsorted(one, one, right=True)
    others = torch.searchsorted(other, one + one.abs().nan_to_num(0, 0) * relative + absolute, right=True)
    return (own - others).max().item() / len(one)
