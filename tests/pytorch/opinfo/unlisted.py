"""Samples of our own for operators that have CUDA kernels and are in none of PyTorch's databases."""

import torch
from torch.nn import functional
from torch.testing._internal.opinfo.core import SampleInput

from opinfo.database import FLOATS, Operator

GROUP = 32


def small_integers(values):
    return (values.detach() * 30).clamp(-127, 127).to(torch.int8)


def four_bit_product(x, y):
    codes = small_integers(y).int() & 15
    scales = x.detach()[:, : y.size(1) // GROUP].T.abs() / 64
    if x.is_cpu:
        weights = (codes - 8) * scales.T.repeat_interleave(GROUP, 1)
        return (x.detach().float() @ weights.float().T).to(x.dtype)
    packed = torch._convert_weight_to_int4pack((codes[:, ::2] << 4 | codes[:, 1::2]).byte(), 2)
    return torch._weight_int4pack_mm(x.detach(), packed, GROUP, torch.stack((scales, scales * 0), -1))


def grouped_product(x, y):
    ends = torch.tensor([16, 64], dtype=torch.int32, device=x.device)
    return torch._grouped_mm(x.detach(), y.detach().view(2, 32, -1).mT, ends)


def unscale(x, y):
    found = x.new_zeros((), dtype=torch.float32)
    gradients = [x.detach(), y.detach() / y.detach().round()]
    torch._amp_foreach_non_finite_check_and_unscale_(gradients, found, found + 0.25)
    return gradients, found


def encode(x, y):
    """Without gradients, a layer takes its fused path."""
    torch.manual_seed(0)
    layer = torch.nn.TransformerEncoderLayer(x.size(1), 2, 64, batch_first=True).to(x).eval()
    with torch.no_grad():
        return layer(x.view(4, 16, -1), src_key_padding_mask=y[:4, :16] > 1)


def ragged(x, _):
    nested = torch.nested.nested_tensor(list(x.detach().split([3, 40, 21])))
    return nested.softmax(-1).bmm(nested.transpose(1, 2)).to_padded_tensor(0)


def depthwise(x, y):
    with torch.backends.cudnn.flags(enabled=False):
        return functional.conv2d(x.view(2, 8, 16, -1), y[:8, :9].reshape(8, 1, 3, 3) / 4, groups=8)


def through_eight_bits(x, _):
    return [x.detach().to(dtype).to(x.dtype) for dtype in (torch.float8_e4m3fn, torch.float8_e5m2)]


def quantised(x, _):
    return torch.quantize_per_tensor(x.detach(), 0.05, 3, torch.qint8).int_repr()


def magnitudes(x):
    return (x.detach() * 3).abs().square() + 0.125


SINGLE = (torch.float32,)
FUNCTIONS = {
    "int_mm": (SINGLE, lambda x, y: torch._int_mm(small_integers(x), small_integers(y).T)),
    "int4pack_mm": ((torch.bfloat16,), four_bit_product),
    "grouped_mm": (FLOATS[1:], grouped_product),
    "addmm_activation": (FLOATS, lambda x, y: torch._addmm_activation(x[:, 0].detach(), x.detach(), y.detach().T)),
    "weight_norm": (FLOATS, lambda x, y: torch._weight_norm(x, y[:, :1].contiguous())),
    "amp_unscale": (FLOATS[:3], unscale),
    "encoder_layer": (FLOATS, encode),
    "nested": (FLOATS, ragged),
    "depthwise": (FLOATS, depthwise),
    "float8": (FLOATS, through_eight_bits),
    "quantize": (SINGLE, quantised),
    "fake_quantize": (SINGLE, lambda x, _: torch.fake_quantize_per_tensor_affine(x, 0.0625, 3, -32, 31)),
    "poisson": (FLOATS[:2], lambda x, _: torch.poisson(magnitudes(x))),
    "binomial": (FLOATS[:2], lambda x, y: torch.binomial(magnitudes(x).ceil(), y.detach().sigmoid())),
    "standard_gamma": (FLOATS[:2], lambda x, _: torch._standard_gamma(magnitudes(x))),
    "dirichlet": (FLOATS[:2], lambda x, _: torch._sample_dirichlet(magnitudes(x)) * 128),
}


def two_matrices(dtype):
    yield SampleInput(*(torch.randn(64, 128).to(dtype).requires_grad_() for _ in range(2)))


def unlisted():
    return [Operator(name, dtypes, two_matrices, function) for name, (dtypes, function) in FUNCTIONS.items()]
