"""Convolutions and attention through cuDNN agree with the CPU in float64, forward and backward."""

import pytest
import torch
import torch.autograd.profiler_legacy
import torch.nn.functional as F
from torch.nn.attention import SDPBackend, sdpa_kernel

_TOLERANCES = {torch.float32: 1e-5, torch.float16: 4e-3, torch.bfloat16: 2e-2}
_CONVOLUTIONS = {
    "line": (lambda x, w: F.conv1d(x, w, None, 3, 4), (5, 4, 33), (6, 4, 5)),
    "grouped": (lambda x, w: F.conv2d(x, w, None, 1, (2, 1), 2, 2), (2, 64, 19, 18), (40, 32, 3, 2)),
    "transposed": (lambda x, w: F.conv_transpose2d(x, w, None, 2, 1, 1), (1, 64, 15, 16), (64, 36, 3, 3)),
    "volume": (lambda x, w: F.conv3d(x, w, None, (1, 2, 1), 1), (2, 4, 5, 6, 7), (6, 4, 3, 2, 3)),
}


def _assert_agrees(function, inputs, operator):
    theirs, ours = ([each.to(place).requires_grad_() for each in inputs] for place in (torch.float64, "cuda"))
    with torch.autograd.profiler_legacy.profile() as profile:
        result = function(*ours)
    assert any(operator in event.name for event in profile.function_events)
    expected, gradient = function(*theirs), torch.randn(result.shape).to(result.dtype)
    result.backward(gradient.cuda())
    expected.backward(gradient.double())
    for own, other in [(result, expected), *((a.grad, b.grad) for a, b in zip(ours, theirs))]:
        assert (own.cpu() - other).abs().max() < _TOLERANCES[result.dtype] * other.abs().max()


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize("type", [torch.float32, torch.float16])
@pytest.mark.parametrize("name", _CONVOLUTIONS)
def test_convolutions(name, type):
    function, *shapes = _CONVOLUTIONS[name]
    _assert_agrees(function, [torch.randn(shape).to(type) for shape in shapes], "cudnn_convolution")


def test_channels_last_with_a_search_for_the_algorithm():
    function, *shapes = _CONVOLUTIONS["grouped"]
    inputs = [torch.randn(shape).contiguous(memory_format=torch.channels_last) for shape in shapes]
    with torch.backends.cudnn.flags(enabled=True, benchmark=True):
        _assert_agrees(function, inputs, "cudnn_convolution")


def test_a_convolution_with_an_addend_a_bias_and_relu():
    x, w, z, bias = map(torch.randn, ((2, 8, 9, 9), (8, 8, 3, 3), (2, 8, 7, 7), (8,)))
    y = torch.cudnn_convolution_add_relu(x.cuda(), w.cuda(), z.cuda(), 0.5, bias.cuda(), (1, 1), (0, 0), (1, 1), 1)
    torch.testing.assert_close(y.cpu(), F.relu(F.conv2d(x, w, bias) + 0.5 * z), atol=1e-4, rtol=0)


@pytest.mark.parametrize("type", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize(("heads", "options"), [(4, {}), (4, {"is_causal": True}), (2, {"enable_gqa": True})])
def test_attention(heads, options, type):
    def attend(q, k, v):
        with sdpa_kernel(SDPBackend.CUDNN_ATTENTION if q.is_cuda else SDPBackend.MATH):
            return F.scaled_dot_product_attention(q, k, v, **options)

    inputs = [torch.randn(2, count, 24, 32).to(type) for count in (4, heads, heads)]
    _assert_agrees(attend, inputs, "cudnn_attention")
