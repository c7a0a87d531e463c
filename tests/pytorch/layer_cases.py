"""Layers that PyTorch gives to cuDNN agree with its CPU back end, forward and backward."""

import copy

import pytest
import torch
from torch import nn
from torch.utils._pytree import tree_leaves

TOLERANCES = {torch.float64: 1e-11, torch.float32: 2e-5, torch.float16: 4e-3, torch.bfloat16: 3e-2}


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def steps_to(tensor):
    """The names of the nodes in its autograd graph."""
    names, nodes = set(), [tensor.grad_fn]
    for node in nodes:
        names.add(type(node).__name__)
        nodes += [each for each, _ in node.next_functions if each]
    return names


def assert_close(ours, theirs, type=torch.float32):
    for own, other in zip(ours, theirs, strict=True):
        other = other.detach().double()
        bound = TOLERANCES[type] * other.abs().max().item()
        torch.testing.assert_close(own.detach().cpu().double(), other, rtol=0, atol=bound)


def results_on(device, layer, inputs, call, widens):
    """The outputs, and then the gradients for random ones of those, and the layer's buffers."""
    layer = copy.deepcopy(layer)
    inputs = [each.double() if widens else each.clone() for each in inputs]
    layer, inputs = (layer.double() if widens else layer.to(device)), [x.to(device).requires_grad_() for x in inputs]
    outputs = [each for each in tree_leaves(call(layer, *inputs)) if getattr(each, "requires_grad", False)]
    numbers = torch.Generator().manual_seed(1)
    incoming = [(torch.randint(-8, 9, y.shape, generator=numbers) / 8).to(y.dtype).to(device) for y in outputs]
    gradients = torch.autograd.grad(outputs, [*inputs, *layer.parameters()], incoming)
    return [*outputs, *gradients, *layer.buffers()]


def assert_agrees(node, layer, *inputs, call=lambda layer, *inputs: layer(*inputs), type=None):
    """With the CPU in double precision. cuDNN did the work if the node is in the graph."""
    ours = results_on("cuda", layer, inputs, call, widens=False)
    assert node in steps_to(ours[0])
    assert_close(ours, results_on("cpu", layer, inputs, call, widens=True), type or inputs[0].dtype)


def test_the_cudnn_is_cuzes():
    nn.BatchNorm1d(2).cuda()(torch.ones(3, 2).cuda())
    with open("/proc/self/maps") as maps:
        files = {line.split()[-1] for line in maps if "libcudnn" in line}
    assert files and all("/cuze/lib/maths/" in file for file in files)


def batch_norm_for(shape):
    layer = {3: nn.BatchNorm1d, 4: nn.BatchNorm2d, 5: nn.BatchNorm3d}[len(shape)](shape[1])
    for vector in (layer.weight, layer.bias, layer.running_mean, layer.running_var):
        nn.init.uniform_(vector, 0.5, 1.5)
    return layer


@pytest.mark.parametrize("type", [torch.float32, torch.float16])
@pytest.mark.parametrize(
    ("shape", "format"),
    [
        ((4, 3, 50), torch.contiguous_format),
        ((5, 19, 47, 53), torch.contiguous_format),
        ((5, 19, 47, 53), torch.channels_last),
        ((2, 3, 4, 5, 6), torch.contiguous_format),
        ((2, 3, 4, 5, 6), torch.channels_last_3d),
    ],
)
def test_batch_norm_trains(shape, format, type):
    x = (torch.randn(shape) * 2 + 3).to(type).contiguous(memory_format=format)
    assert_agrees("CudnnBatchNormBackward0", batch_norm_for(shape), x)


def test_batch_norm_infers():
    x = torch.randn(3, 4, 5, 6)
    assert_agrees("CudnnBatchNormBackward0", batch_norm_for(x.shape).eval(), x)


def test_instance_norm():
    assert_agrees("CudnnBatchNormBackward0", nn.InstanceNorm2d(4, affine=True), torch.randn(3, 4, 5, 6))
