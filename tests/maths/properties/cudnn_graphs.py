"""cuDNN's graphs agree with NumPy, in sizes that reach the pieces and the threads, and beyond NVIDIA's engines."""

from contextlib import contextmanager
from functools import cache

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from maths.dnn import TYPES, Tensor, Window
from maths.dnn_graphs import Builder, constant
from maths.harness import TOLERANCES, Gpu, function
from support.driver import Driver

_driver = cache(Driver)
_BAD_PARAMETER, _NOT_SUPPORTED = 2000, 3000


@contextmanager
def building(seed=0):
    gpu = Gpu(_driver(), str(seed))
    yield Builder(gpu)
    gpu.close()


@pytest.fixture
def graph():
    with building() as builder:
        yield builder


def _exact(tensor):
    return tensor.get().astype("f8")


def _assert_close(tensor, expected):
    tolerance = TOLERANCES[tensor.get().dtype.name] * np.abs(expected).max()
    np.testing.assert_allclose(_exact(tensor), expected, rtol=0, atol=tolerance)


def _by_taps(window, x, w, y):
    """All three passes, a tap at a time. `y` serves as the gradient."""
    padding = [(0, 0), (0, 0), *zip(window.padding, window.padding_after)]
    padded = np.pad(x, padding)
    results = {"forward": np.zeros_like(y), "data": np.zeros_like(padded), "filter": np.zeros_like(w)}

    def split(array):
        return array.reshape(len(array), window.groups, array.shape[1] // window.groups, -1)

    for tap in np.ndindex(w.shape[2:]):
        own = (..., *(tap if window.mode else [-1 - each for each in tap]))
        moves = zip(tap, window.dilations, window.strides, y.shape[2:])
        place = (..., *(slice(at * gap, at * gap + step * (count - 1) + 1, step) for at, gap, step, count in moves))
        weights, inputs = w[own].reshape(window.groups, -1, w.shape[1]), split(padded[place])
        results["forward"] += (weights @ inputs).reshape(y.shape)
        results["data"][place] += (weights.mT @ split(y)).reshape(padded[place].shape)
        results["filter"][own] = (split(y) @ inputs.mT).sum(0).reshape(w.shape[:2])
    inside = (slice(before, before + size) for before, size in zip(window.padding, x.shape[2:]))
    results["data"] = results["data"][(..., *inside)]
    return results


@st.composite
def _convolutions(draw):
    rank, groups = draw(st.integers(1, 3)), draw(st.integers(1, 3))

    def each_axis(low, high):
        return [draw(st.integers(low, high)) for _ in range(rank)]

    channels, outputs = (draw(st.sampled_from([1, 3, 17, 70])) for _ in range(2))
    space = [draw(st.sampled_from([1, 5, {1: 2500, 2: 45, 3: 11}[rank]])) for _ in range(rank)]
    movement = (each_axis(0, 4), each_axis(1, 3), each_axis(1, 2))
    window = Window(rank, *movement, groups, draw(st.booleans()), padding_after=each_axis(0, 4))
    x, w = (draw(st.integers(1, 3)), groups * channels, *space), (groups * outputs, channels, *each_axis(1, 3))
    assume(min(window.output_shape(x, w)) > 0)
    return window, (x, w, window.output_shape(x, w))


@settings(derandomize=True, deadline=None, database=None, max_examples=120)
@given(
    problem=_convolutions(),
    layouts=st.tuples(*[st.sampled_from(["nchw", "nhwc", "padded"])] * 3),
    type=st.sampled_from(["float", "double", "half", "bfloat16"]),
    beta=st.sampled_from([0, 0.5]),
)
def test_convolutions(problem, layouts, type, beta):
    window, shapes = problem
    with building(shapes) as graph:
        tensors = [Tensor(graph.gpu, type, *each) for each in zip(shapes, layouts)]
        expected = _by_taps(window, *map(_exact, tensors))
        for which, role in (("data", 0), ("filter", 1), ("forward", 2)):
            result = Tensor(graph.gpu, type, shapes[role], layouts[role])
            before, operands = _exact(result), [*tensors[:role], result, *tensors[role + 1 :]]
            graph.operations.clear()
            graph.convolution(which, window, type, *map(graph.real, operands), beta=beta)
            assert graph.run() == 0
            _assert_close(result, expected[which] + beta * before)


def test_a_mask_from_positions(graph):
    shape = (2, 5, 7)
    x, y = Tensor(graph.gpu, "float", shape), Tensor(graph.gpu, "float", shape)
    source, rows, columns = graph.real(x), graph.virtual(shape, type="int32"), graph.virtual(shape, type="int32")
    for axis, positions in ((1, rows), (2, columns)):
        graph.pointwise("GEN_INDEX", {"AXIS": ("INT64", axis)}, "INT32", XDESC=source, YDESC=positions)
    mask = graph.virtual(shape, type="boolean")
    graph.pointwise("CMP_GE", None, "BOOLEAN", XDESC=rows, BDESC=columns, YDESC=mask)
    graph.pointwise("BINARY_SELECT", XDESC=source, BDESC=graph.by_value(-9, 3), TDESC=mask, YDESC=graph.real(y))
    graph.run()
    _assert_close(y, np.where(np.tri(5, 7), _exact(x), -9))


@pytest.mark.parametrize(
    ("options", "expected"),
    [({"RELU_UPPER_CLIP": 6}, [0, 0, 1, 6]), ({"RELU_LOWER_CLIP_SLOPE": 0.25}, [-0.5, 0, 1, 8])],
)
def test_relus_with_a_limit_or_a_leak(graph, options, expected):
    x, y = Tensor(graph.gpu, "float", (1, 4), values=[-2, 0, 1, 8]), Tensor(graph.gpu, "float", (1, 4))
    options = {name: ("DOUBLE", value) for name, value in options.items()}
    graph.pointwise("RELU_FWD", options, XDESC=graph.real(x), YDESC=graph.real(y))
    graph.run()
    assert y.get().tolist() == [expected]


def test_heads_share_their_keys_and_members_have_their_own_sizes(graph):
    a, b, c = (Tensor(graph.gpu, "float", each) for each in ((2, 4, 5, 6), (2, 2, 6, 3), (2, 4, 5, 3)))
    sizes = Tensor(graph.gpu, "int32", (2, 1, 1, 1), values=np.reshape([2, 5], (2, 1, 1, 1)))
    overrides = {f"GEMM_{name}_OVERRIDE_DESC": graph.real(sizes) for name in "MK"}
    total = Tensor(graph.gpu, "float", (2, 2, 5, 1))
    graph.matmul(graph.real(a), graph.real(b), product := graph.real(c), **overrides)
    graph.reduction("ADD", product, graph.real(total))
    graph.run()
    left = _exact(a)
    for member, size in enumerate((2, 5)):
        left[member, :, size:] = left[member, :, :, size:] = 0
    expected = left @ _exact(b).repeat(2, axis=1)
    _assert_close(c, expected)
    _assert_close(total, expected.reshape(2, 2, 2, 5, 3).sum((2, 4))[..., None])


def test_a_reshaped_view_transposes(graph):
    x, y = Tensor(graph.gpu, "half", (2, 3, 4)), Tensor(graph.gpu, "float", (2, 4, 3))
    view = graph.described(TYPES["half"][0], (2, 4, 3), (12, 1, 4))
    graph.operation("RESHAPE", XDESC=graph.real(x), YDESC=view)
    graph.pointwise("IDENTITY", XDESC=view, YDESC=graph.real(y))
    graph.run()
    assert np.array_equal(y.get(), x.get().mT)


def test_random_numbers_follow_their_seed_and_offset(graph):
    results = [Tensor(graph.gpu, "float", (100, 100)) for _ in range(3)]
    kind = ("RNG_DISTRIBUTION", constant("RNG_DISTRIBUTION_BERNOULLI"))
    description = graph.make("RNG", DISTRIBUTION=kind, BERNOULLI_DIST_PROBABILITY=("DOUBLE", 0.8))
    for result, offset in zip(results, (4, 4, 8)):
        offsets = graph.real(Tensor(graph.gpu, "int64", (1, 1), values=offset))
        graph.operation("RNG", DESC=description, SEED=("INT64", 7), OFFSET_DESC=offsets, YDESC=graph.real(result))
    graph.run()
    first, same, other = map(_exact, results)
    assert np.array_equal(first, same) and 0.3 < (first != other).mean() < 0.34 and 0.78 < first.mean() < 0.82


def test_a_circle_is_refused(graph):
    first, second = graph.virtual((1, 4)), graph.virtual((1, 4))
    graph.pointwise("NEG", XDESC=first, YDESC=second)
    graph.pointwise("NEG", XDESC=second, YDESC=first)
    assert graph.attempt("OPERATIONGRAPH", OPS=graph.operations)[1] == _BAD_PARAMETER


@pytest.mark.parametrize(
    ("text", "status"),
    [(b"{", _BAD_PARAMETER), (b'{"format": "cuze 1"}', _BAD_PARAMETER), (b'{"engineId": 4}', _NOT_SUPPORTED)],
)
def test_a_plan_that_is_damaged_or_not_ours(graph, text, status):
    assert graph.attempt("EXECUTION_PLAN", JSON_REPRESENTATION=("CHAR", list(text)))[1] == status


def test_an_unknown_attribute_is_refused_and_named(graph):
    ragged_offsets, message = 913, np.zeros(200, np.uint8)
    words = (ragged_offsets, constant("TYPE_BACKEND_DESCRIPTOR"), 1, np.array([graph.virtual((1, 4))], "u8"))
    assert graph.gpu.status("cudnnBackendSetAttribute", graph.empty("TENSOR"), *words) == _NOT_SUPPORTED
    function("cudnnGetLastErrorString")(message.ctypes, len(message))
    assert b"attribute 913 is not supported by cuze" in message.tobytes()
