"""Layers that PyTorch gives to cuDNN agree with its CPU back end, forward and backward."""

import copy

import pytest
import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence
from torch.utils._pytree import tree_leaves

TOLERANCES = {torch.float64: 1e-11, torch.float32: 2e-5, torch.float16: 4e-3, torch.bfloat16: 3e-2}


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    torch.backends.cudnn.allow_tf32 = False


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


RECURRENT = {
    "relu": lambda **options: nn.RNN(5, 7, nonlinearity="relu", **options),
    "tanh": lambda **options: nn.RNN(5, 7, **options),
    "gru": lambda **options: nn.GRU(5, 7, **options),
    "lstm": lambda **options: nn.LSTM(5, 7, **options),
    "projected": lambda **options: nn.LSTM(5, 7, proj_size=3, **options),
}


@pytest.mark.parametrize("kind", RECURRENT)
@pytest.mark.parametrize(
    "options", [{}, {"num_layers": 3, "bidirectional": True, "batch_first": True}, {"num_layers": 2, "bias": False}]
)
def test_recurrent_layers(kind, options):
    assert_agrees("CudnnRnnBackward0", RECURRENT[kind](**options), torch.randn(6, 4, 5))


@pytest.mark.parametrize("type", [torch.float64, torch.float16])
def test_recurrent_layers_of_other_types(type):
    assert_agrees("CudnnRnnBackward0", RECURRENT["lstm"](num_layers=2).to(type), torch.randn(6, 4, 5).to(type))


def test_a_recurrent_layer_that_the_cores_share():
    assert_agrees("CudnnRnnBackward0", nn.LSTM(100, 200), torch.randn(7, 33, 100))


@pytest.mark.parametrize("kind", ["gru", "projected"])
def test_packed_sequences_with_first_states(kind):
    def call(layer, x, *states):
        packed = pack_padded_sequence(x, [2, 6, 1, 4], enforce_sorted=False)
        return layer(packed, states if kind == "projected" else states[0])

    states = [torch.randn(4, 4, width) for width in ((3, 7) if kind == "projected" else (7,))]
    layer = RECURRENT[kind](num_layers=2, bidirectional=True)
    assert_agrees("CudnnRnnBackward0", layer, torch.randn(6, 4, 5), *states, call=call)


def test_recurrent_layers_under_autocast():
    def call(layer, x):
        with torch.autocast("cuda"):
            y, _ = layer(x)
        assert y.dtype == (torch.float16 if x.is_cuda else torch.float64)
        return y

    assert_agrees("CudnnRnnBackward0", RECURRENT["gru"](), torch.randn(6, 4, 5), call=call, type=torch.float16)


def passing_layers(rate):
    """Each passes a positive input on unchanged, so that the output shows what was dropped between them."""
    layers = nn.RNN(50, 50, 2, nonlinearity="relu", bias=False, dropout=rate)
    for name, matrix in layers.named_parameters():
        (nn.init.eye_ if "ih" in name else nn.init.zeros_)(matrix)
    return layers.cuda()


def test_dropout_between_recurrent_layers():
    layers, x = passing_layers(0.75), torch.ones(20, 10, 50).cuda().requires_grad_()
    y, _ = layers(x)
    assert "CudnnRnnBackward0" in steps_to(y)
    (dx,) = torch.autograd.grad(y, x, x)
    y = y.cpu()
    assert y.unique().tolist() == [0, 4] and y.mean().item() == pytest.approx(1, abs=0.1)
    assert torch.equal(dx.cpu(), y)
    assert not torch.equal(layers(x)[0].cpu(), y)
    assert torch.equal(layers.eval()(x)[0].cpu(), x.cpu())


def test_dropout_follows_the_seed():
    layers, x = passing_layers(0.5), torch.ones(2, 3, 50).cuda()

    def seeded_with(seed):
        torch.manual_seed(seed)
        return layers(x)[0].tolist()

    assert seeded_with(1) == seeded_with(1) != seeded_with(2)


def test_a_graph_trains_on_new_inputs_and_drops_anew():
    layers, x = passing_layers(0.5), torch.ones(3, 4, 50).cuda().requires_grad_()
    graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
    with torch.cuda.stream(stream):
        torch.autograd.grad(layers(x)[0], x, x)
    with torch.cuda.graph(graph, stream=stream):
        y, _ = layers(x)
        (dx,) = torch.autograd.grad(y, x, x)
    masks = []
    for value in (3, 5):
        x.detach().copy_(torch.full(x.shape, float(value)))
        graph.replay()
        assert y.cpu().unique().tolist() == [0, 2 * value] and torch.equal(dx.cpu(), y.cpu())
        masks.append(y.cpu() == 0)
    assert not torch.equal(*masks)


@pytest.mark.parametrize("lengths_on", ["cpu", "cuda"])
def test_ctc_loss(lengths_on):
    counts, steps = torch.tensor([9, 1, 20, 14], dtype=torch.int32), torch.full((4,), 50, dtype=torch.int32)
    labels = torch.randint(1, 6, (int(counts.sum()),), dtype=torch.int32)

    def call(loss, x):
        if lengths_on == "cpu":
            return loss(x.log_softmax(2), labels, steps.tolist(), counts.tolist())
        return loss(x.log_softmax(2), *(each.to(x.device) for each in (labels, steps, counts)))

    node = "CudnnCtcLossBackward1" if lengths_on == "cuda" else "CudnnCtcLossBackward0"
    assert_agrees(node, nn.CTCLoss(reduction="none"), torch.randn(50, 4, 6), call=call)


def test_affine_grid():
    def call(_, theta):
        if theta.is_cuda:
            return torch.cudnn_affine_grid_generator(theta, 3, 2, 5, 7)
        return functional.affine_grid(theta, (3, 2, 5, 7), align_corners=True)

    assert_agrees("CudnnAffineGridGeneratorBackward0", nn.Identity(), torch.randn(3, 2, 3), call=call)


@pytest.mark.parametrize("type", [torch.float32, torch.float64])
def test_grid_sample(type):
    def call(_, x, grid):
        return functional.grid_sample(x, grid, align_corners=True)

    inputs = torch.randn(3, 4, 9, 11, dtype=type), torch.randn(3, 5, 7, 2, dtype=type)
    assert_agrees("CudnnGridSamplerBackward0", nn.Identity(), *inputs, call=call)
