"""Runs one sample on one device, forward and backward, and brings the results to the CPU."""

import math

import torch
from torch.utils._pytree import tree_leaves, tree_map

from opinfo import results

MOST_DRAWS = 200
DECISIONS_TO_DRAW = 5000


def evaluate(operator, sample, decisions, device, widen=False):
    """For each pass a list of values, or the message of its exception. `decisions` is given for a random sample."""
    passes = {}
    torch.manual_seed(0)

    def once():
        return passes_of(operator, sample, device, widen)

    try:
        for which, values in zip(results.PASSES, draws(once, decisions) if decisions else once(), strict=False):
            passes[which] = values
    except Exception as error:
        passes[results.PASSES[len(passes)]] = f"{type(error).__name__}: {error}".splitlines()[0][:300]
    return passes


def passes_of(operator, sample, device, widen):
    """Yields the results with what has become of the arguments, and then the gradients if there are any."""
    arguments = (sample.input, *sample.args), sample.kwargs
    args, kwargs = tree_map(lambda value: moved(value, device, widen), arguments)
    inputs = [value for value in tree_leaves((args, kwargs)) if torch.is_tensor(value)]
    outputs = tree_leaves(operator.run(device, args, kwargs))
    yield [fetched(value) for value in outputs + inputs]
    inputs = [value for value in inputs if value.requires_grad]
    outputs = [dense(value) for value in outputs if torch.is_tensor(value) and value.requires_grad]
    if inputs and outputs:
        gradients = torch.autograd.grad(outputs, inputs, [weights(value) for value in outputs], allow_unused=True)
        yield [fetched(value) for value in gradients]


def draws(once, decisions):
    """Yields the passes, with many draws of each tensor stacked."""
    drawn = [list(once())]
    first_result = drawn[0][0][0]
    count = math.ceil(DECISIONS_TO_DRAW / max(decisions(first_result.shape), 1))
    drawn += [list(once()) for _ in range(min(count, MOST_DRAWS) - 1)]
    for one_pass in zip(*drawn, strict=True):
        yield [torch.stack(values) for values in zip(*one_pass, strict=True) if values[0] is not None]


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
        return torch.tensor(value)
    if not torch.is_tensor(value):
        return value
    return dense(value.detach().to("cpu", copy=True)).resolve_conj().resolve_neg()


def weights(output):
    """The gradient of an output: the same numbers on each device, which every type holds exactly."""
    generator = torch.Generator().manual_seed(1)
    parts = torch.randint(-32, 33, (2, *output.shape), generator=generator) / 32
    values = torch.complex(*parts) if output.is_complex() else parts[0]
    return values.to(output.dtype).to(output.device)
