"""cuDNN's layers agree with plain references, in sizes that reach the tiles and the threads."""

import ctypes
import itertools
from contextlib import closing
from functools import cache

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from maths.cases.cudnn_batch_norm import Layer
from maths.cases.cudnn_ctc import CLASSES, STEPS, Loss
from maths.cases.cudnn_resampling import pooling_of
from maths.dnn import Tensor, factor, handle_of
from maths.harness import TOLERANCES, Gpu
from maths.recurrent import BIASES, CELLS, Design, Network, dropout_of
from support.driver import Driver

_driver = cache(Driver)
_BAD_PARAMETER = 2000
quickly = settings(derandomize=True, deadline=None, database=None, max_examples=30)
seeds = st.integers(0, 1000)


def _gpu(seed=0):
    return closing(Gpu(_driver(), str(seed)))


def _exact(tensor):
    return tensor.get().astype("f8")


def _assert_close(values, expected):
    bound = TOLERANCES[values.dtype.name] * np.abs(expected).max()
    np.testing.assert_allclose(values.astype("f8"), expected, rtol=0, atol=bound)


@quickly
@given(
    shape=st.sampled_from([(3, 5, 70, 99), (5000, 3, 1, 1), (6, 2100, 3, 2), (7, 1, 150, 150), (9, 20, 4, 11, 13)]),
    type=st.sampled_from(["float", "half", "double"]),
    mode=st.sampled_from(["spatial", "activation"]),
    layout=st.sampled_from(["nchw", "nhwc", "padded"]),
    mean=st.sampled_from([0, 100]),
)
def test_batch_norm(shape, type, mode, layout, mean):
    assume(mode == "spatial" or not mean)
    with _gpu() as gpu:
        layer = Layer(gpu, type, mode, shape, layout)
        layer.x = Tensor(gpu, type, shape, layout, gpu.rng.uniform(-1, 1, shape) + mean)
        assert (layer.train(), layer.backward()) == (0, 0)
        x, dy, scale, bias = map(_exact, (layer.x, layer.dy, layer.scale, layer.bias))
        over = {"axis": tuple(axis for axis, size in enumerate(scale.shape) if size == 1), "keepdims": True}
        inverse = 1 / np.sqrt(x.var(**over) + layer.epsilon)
        normal = (x - x.mean(**over)) * inverse
        _assert_close(layer.y.get(), normal * scale + bias)
        _assert_close(layer.saved_inverse.get(), inverse)
        # The saved mean is rounded.
        normal = (x - _exact(layer.saved_mean)) * inverse
        _assert_close(layer.d_scale.get(), (dy * normal).sum(**over))
        _assert_close(layer.d_bias.get(), dy.sum(**over))
        _assert_close(layer.dx.get(), scale * inverse * (dy - dy.mean(**over) - normal * (dy * normal).mean(**over)))


def test_batch_norm_keeps_a_small_variance_beside_a_large_mean():
    with _gpu() as gpu:
        layer = Layer(gpu, shape=(16, 2, 90, 90), layout="nhwc")
        layer.x = Tensor(gpu, "float", layer.x.shape, "nhwc", gpu.rng.normal(30000, 0.1, layer.x.shape))
        layer.train()
        _assert_close(layer.saved_inverse.get().ravel(), 1 / np.sqrt(_exact(layer.x).var((0, 2, 3)) + layer.epsilon))


@st.composite
def designs(draw):
    cell, skips_input = draw(st.sampled_from(list(CELLS))), draw(st.booleans())
    return Design(
        cell=cell,
        type="double",
        bias=draw(st.sampled_from(list(BIASES))),
        directions=draw(st.integers(1, 2)),
        layers=draw(st.integers(1, 3)),
        inputs=5 if skips_input else 3,
        hidden=5,
        projected=draw(st.sampled_from([None, 2])) if cell == "lstm" else None,
        skips_input=skips_input,
    )


@quickly
@given(
    design=designs(),
    lengths=st.lists(st.integers(1, 4), min_size=1, max_size=4),
    layout=st.sampled_from(["by_step", "by_sample", "packed"]),
    rate=st.sampled_from([0, 0.4]),
    clips=st.booleans(),
)
def test_recurrent_gradients_are_the_slopes_of_the_forward_pass(design, lengths, layout, rate, clips):
    with _gpu() as gpu:
        network = Network(gpu, design, sorted(lengths, reverse=True) if layout == "packed" else lengths, layout)
        states = ["h", "c"] if design.cell == "lstm" else ["h"]
        inputs = ["x", "weights", *(f"{each}x" for each in states)]
        outputs = ["y", *(f"{each}y" for each in states)]
        start = {name: getattr(network, name).get() for name in inputs}
        direction = {name: gpu.rng.uniform(-1, 1, values.shape) for name, values in start.items()}

        def loss_at(distance):
            network.descriptor = design.describe(gpu, dropout_of(gpu, network.handle, rate))
            gpu.call("cudnnRNNSetClip_v9", network.descriptor, clips, ctypes.c_double(-0.3), ctypes.c_double(0.4))
            for name, values in start.items():
                getattr(network, name).data = gpu.upload((values + distance * direction[name]).ravel())
            assert network.forward() == 0
            return sum(np.vdot(getattr(network, name).get(), getattr(network, f"d{name}").get()) for name in outputs)

        slope = (loss_at(1e-7) - loss_at(-1e-7)) / 2e-7
        earlier = network.d_weights.get()
        assert (network.backward_data(), network.backward_weights()) == (0, 0)
        gradients = {name: getattr(network, f"d{name}").get() for name in inputs if name != "weights"}
        gradients["weights"] = network.d_weights.get() - earlier
        assert sum(np.vdot(gradients[name], direction[name]) for name in inputs) == pytest.approx(slope, 1e-5, 1e-6)


def test_a_batch_of_empty_sequences_is_all_padding():
    with _gpu() as gpu:
        network = Network(gpu, Design(layers=2, directions=2), (0, 0), steps=2, fill=3, dropout=0.5)
        earlier = network.d_weights.get()
        assert network.train() == 0
        assert all((each.get() == 3).all() for each in (network.y, network.hy, network.dx, network.dcx))
        assert (network.d_weights.get() == earlier).all()


def _over_all_paths(x, labels):
    """The cost and its gradient."""
    probabilities, shares = np.exp(x) / np.exp(x).sum(1, keepdims=True), np.zeros_like(x)
    for path in itertools.product({0, *labels}, repeat=len(x)):
        if [label for label, _ in itertools.groupby(path) if label] == labels:
            shares[range(len(x)), path] += probabilities[range(len(x)), path].prod()
    likelihood = shares[0].sum()
    return (-np.log(likelihood), probabilities - shares / likelihood) if likelihood else (0, shares)


@quickly
@given(
    samples=st.lists(
        st.tuples(st.lists(st.integers(1, CLASSES - 1), max_size=4), st.integers(1, STEPS)), min_size=1, max_size=4
    ),
    version=st.sampled_from(["host", "device"]),
    seed=seeds,
)
def test_ctc_loss(samples, version, seed):
    with _gpu(seed) as gpu:
        loss = Loss(gpu, *zip(*samples), type="double")
        loss.gradients = Tensor(gpu, "double", loss.x.shape)
        loss.compute(version)
        costs, gradients = np.zeros(len(samples)), np.zeros(loss.x.shape)
        for number, (labels, steps) in enumerate(samples):
            costs[number], gradients[:steps, number] = _over_all_paths(loss.x.get()[:steps, number], labels)
        _assert_close(loss.costs.get(), costs)
        _assert_close(loss.gradients.get(), gradients)


@pytest.mark.parametrize("label", [-1, CLASSES])
def test_a_label_that_is_no_class_is_refused(label):
    with _gpu() as gpu:
        Loss(gpu, [[1, label]]).compute("host")
        assert gpu.answers[-1][:2] == ("cudnnCTCLoss", _BAD_PARAMETER)


@quickly
@given(
    axes=st.lists(
        st.tuples(st.integers(3, 6), st.integers(1, 3), st.integers(0, 2), st.integers(1, 3)), min_size=1, max_size=3
    ),
    mode=st.sampled_from(["max", "with_padding", "without_padding"]),
    layout=st.sampled_from(["nchw", "nhwc"]),
    batch=st.sampled_from([(1, 1), (2, 3), (2, 2500), (900, 3)]),
)
def test_pooling(axes, mode, layout, batch):
    axes = [(size, width, padding % width, stride) for size, width, padding, stride in axes]
    space, window, padding, strides = zip(*axes)
    positions = [(size + 2 * padding - width) // stride + 1 for size, width, padding, stride in axes]
    with _gpu() as gpu:
        x, dx, y, dy = (Tensor(gpu, "double", (*batch, *each), layout) for each in (space, space, positions, positions))
        call = handle_of(gpu), pooling_of(gpu, mode, window, padding, strides), factor(1, "double")
        gpu.call("cudnnPoolingForward", *call, *x.operand(), factor(0, "double"), *y.operand())
        operands = *y.operand(), *dy.operand(), *x.operand()
        gpu.call("cudnnPoolingBackward", *call, *operands, factor(0, "double"), *dx.operand())

        values, incoming, results, gradients = x.get(), dy.get(), np.zeros(y.shape), np.zeros(x.shape)
        over = tuple(range(2, values.ndim))
        for position in np.ndindex(*positions):
            starts = np.multiply(position, strides) - padding
            place = (..., *(slice(max(start, 0), start + width) for start, width in zip(starts, window)))
            seen = values[place]
            count = np.prod(window if mode == "with_padding" else seen.shape[2:])
            weights = seen == seen.max(over, keepdims=True) if mode == "max" else 1 / count
            results[(..., *position)] = (seen * weights).sum(over)
            gradients[place] += weights * np.expand_dims(incoming[(..., *position)], over)
        _assert_close(y.get(), results)
        _assert_close(dx.get(), gradients)
