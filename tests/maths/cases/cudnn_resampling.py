"""cuDNN's pooling and spatial transformers."""

import numpy as np

from maths.dnn import TYPES, Tensor, factor, handle_of, ints, new
from maths.harness import case

MODES = {"max": 0, "with_padding": 1, "without_padding": 2, "deterministic": 3}
FLOATS = ("float", "double", "half", "bfloat16")
#: The input's space, the window, the padding and the stride.
WINDOWS = {
    "line": ((1, 7), (1, 3), (0, 1), (1, 2)),
    "overlapping": ((4, 5), (3, 2), (1, 1), (2, 1)),
    "with_gaps": ((5, 7), (1, 2), (0, 0), (3, 3)),
    "whole": ((3, 4), (3, 4), (0, 0), (1, 1)),
    "volume": ((3, 2, 4), (2, 2, 3), (0, 1, 1), (1, 2, 2)),
    "only_padding": ((2, 3), (2, 2), (2, 0), (1, 1)),
    "larger_than_input": ((2, 3), (3, 2), (0, 0), (2, 1)),
}


def pooling_of(gpu, mode, window, padding, stride, propagates=1):
    descriptor, sizes = new(gpu, "Pooling"), map(ints, (window, padding, stride))
    gpu.call("cudnnSetPoolingNdDescriptor", descriptor, MODES.get(mode, 4), propagates, len(window), *sizes)
    return descriptor


def pool(gpu, mode, window="overlapping", type="float", layout="nchw", factors=(1, 0), values=None, **options):
    (space, *sizes), handle = WINDOWS[window], handle_of(gpu)
    descriptor = pooling_of(gpu, mode, *sizes, options.get("propagates", 1))
    x, dx = Tensor(gpu, type, (1, 2, *space), layout, values), Tensor(gpu, type, (1, 2, *space), layout)
    shape = ints([0] * len(x.shape))
    if gpu.call("cudnnGetPoolingNdForwardOutputDim", descriptor, x.descriptor(), len(shape), shape):
        return
    gpu.keep("shape", shape)
    shape[2:] += options.get("more", 0)
    y, blended, dy = (Tensor(gpu, type, np.maximum(shape, 1).tolist(), layout) for _ in range(3))
    for result, scalars in ((y, (1, 0)), (blended, factors)):
        alpha, beta = (factor(each, type) for each in scalars)
        if gpu.call("cudnnPoolingForward", handle, descriptor, alpha, *x.operand(), beta, *result.operand()):
            return
    gpu.keep("y", blended.get())
    if options.get("only_forward"):
        return
    operands = (
        (None, None, *dy.operand(), None, None) if options.get("bare") else (*y.operand(), *dy.operand(), *x.operand())
    )
    if not gpu.call("cudnnPoolingBackward", handle, descriptor, alpha, *operands, beta, *dx.operand()):
        gpu.keep("dx", dx.get())


@case(mode=MODES, window=WINDOWS)
def pooling(gpu, mode, window):
    pool(gpu, mode, window)


@case(mode=("max", "without_padding"), type=(*FLOATS, "int8"), layout=("nchw", "nhwc", "padded"))
def pooling_blends(gpu, mode, type, layout):
    pool(gpu, mode, type=type, layout=layout, factors=(2, -0.5))


@case(mode=("max", "deterministic"), layout=("nchw", "nhwc"), window=("overlapping", "volume"))
def pooling_of_ties(gpu, mode, layout, window):
    pool(gpu, mode, window, layout=layout, values=gpu.rng.randint(-1, 1, (1, 2, *WINDOWS[window][0])))


@case(mode=("max", "deterministic", "with_padding"), propagates=(0, 1), bad=(np.nan, -np.inf))
def pooling_of_bad_values(gpu, mode, propagates, bad):
    values = gpu.rng.uniform(-1, 1, (1, 2, 4, 5))
    values[0, 0, :2, :2] = values[0, 1, 2, 3] = bad
    pool(gpu, mode, values=values, propagates=propagates, only_forward=not (propagates and np.isnan(bad)))


@case(mode=MODES, more=(-1, 1), window=("overlapping", "volume"), but=[("without_padding", 1, "volume")])
def pooling_into_another_size(gpu, mode, more, window):
    pool(gpu, mode, window, more=more)


@case(mode=("max", "with_padding"))
def pooling_backward_without_values(gpu, mode):
    pool(gpu, mode, bare=True)


@case()
def pooling_descriptors(gpu):
    descriptor, fields = new(gpu, "Pooling"), ints([9] * 12)
    gpu.call("cudnnSetPooling2dDescriptor", descriptor, 2, 1, 3, 4, 1, 2, 5, 6)
    gpu.call("cudnnGetPooling2dDescriptor", descriptor, *(fields[i:] for i in range(8)))
    gpu.keep("plane", fields)
    x = Tensor(gpu, "float", (2, 3, 11, 13)).descriptor()
    gpu.call("cudnnGetPooling2dForwardOutputDim", descriptor, x, *(fields[i:] for i in range(4)))
    gpu.keep("shape", fields)
    gpu.call("cudnnGetPoolingNdForwardOutputDim", descriptor, x, 5, fields.copy())
    volume = pooling_of(gpu, "max", (2, 3, 4), (0, 1, 2), (5, 6, 7))
    gpu.call("cudnnGetPoolingNdDescriptor", volume, 3, *(fields[i:] for i in (0, 1, 2, 3, 6, 9)))
    gpu.keep("volume", fields)
    gpu.call("cudnnGetPooling2dDescriptor", volume, *(fields[i:] for i in range(8)))
    gpu.call("cudnnGetPoolingNdForwardOutputDim", volume, x, 4, fields)
    for window, padding, stride in ((0, 0, 1), (1, -1, 1), (1, 0, 0)):
        pooling_of(gpu, "max", (1, window), (0, padding), (1, stride))
    pooling_of(gpu, "other", (1, 1), (0, 0), (1, 1))
    pooling_of(gpu, "max", (1, 1), (0, 0), (1, 1), propagates=2)
    for count in (0, 4, 7):
        pooling_of(gpu, "max", [1] * count, [0] * count, [1] * count)


@case(type=("float", "double"), shape=((1, 2, 2, 2), (2, 2, 2, 2), (1, 3, 2, 2), (1, 2, 2, 2, 1)))
def pooling_into_a_wrong_tensor(gpu, type, shape):
    x, y = Tensor(gpu, "float", (1, 2, 4, 4)), Tensor(gpu, type, shape)
    descriptor, one = pooling_of(gpu, "max", (2, 2), (0, 0), (2, 2)), factor(1, "double")
    gpu.call("cudnnPoolingForward", handle_of(gpu), descriptor, one, *x.operand(), one, *y.operand())


def transformer_of(gpu, type, shape, sampler=0):
    descriptor = new(gpu, "SpatialTransformer")
    gpu.call("cudnnSetSpatialTransformerNdDescriptor", descriptor, sampler, TYPES[type][0], len(shape), ints(shape))
    return descriptor


@case(type=FLOATS[:3], space=((3, 4), (1, 3), (2, 1)))
def grids(gpu, type, space):
    operands = handle_of(gpu), transformer_of(gpu, type, (2, 3, *space))
    theta, grid, d_grid = (Tensor(gpu, type, shape) for shape in ((2, 2, 3), (2, *space, 2), (2, *space, 2)))
    if not gpu.call("cudnnSpatialTfGridGeneratorForward", *operands, theta.data, grid.data):
        gpu.keep("grid", grid.get())
    if not gpu.call("cudnnSpatialTfGridGeneratorBackward", *operands, d_grid.data, theta.data):
        gpu.keep("d_theta", theta.get())


def sample(gpu, type="float", layout="nchw", factors=(1, 0, 1, 0), space=(3, 4), point=None):
    operands = handle_of(gpu), transformer_of(gpu, type, (2, 2, 2, 3))
    points = gpu.rng.uniform(-1.4, 1.4, (2, 2, 3, 2))
    points[0, 0, :2] = [[-1, 1], point or (1, -1)]
    grid, d_grid = Tensor(gpu, type, points.shape, values=points), Tensor(gpu, type, points.shape)
    x, dx, y, dy = (Tensor(gpu, type, shape, layout) for shape in [(2, 2, *space)] * 2 + [(2, 2, 2, 3)] * 2)
    alpha, beta, grid_alpha, grid_beta = (factor(each, type) for each in factors)
    tolerance = {"half": 6e-3}.get(type)
    if not gpu.call("cudnnSpatialTfSamplerForward", *operands, alpha, *x.operand(), grid.data, beta, *y.operand()):
        gpu.keep("y", y.get(), tolerance)
    of_x, of_grid = (alpha, *x.operand(), beta, *dx.operand()), (grid_alpha, *dy.operand(), grid.data, grid_beta)
    if not gpu.call("cudnnSpatialTfSamplerBackward", *operands, *of_x, *of_grid, d_grid.data):
        gpu.keep("dx", dx.get(), tolerance)
        gpu.keep("d_grid", d_grid.get(), tolerance)


@case(type=FLOATS[:3], layout=("nchw", "nhwc", "padded"), factors=((1, 0, 1, 0), (2, -0.5, 0.25, 3)))
def sampling(gpu, type, layout, factors):
    sample(gpu, type, layout, factors)


@case(space=((1, 1), (1, 3)))
def sampling_of_thin_images(gpu, space):
    sample(gpu, space=space)


@case(point=((np.nan, 0), (0.3, np.inf), (-1e30, 0.2)))
def sampling_far_away(gpu, point):
    sample(gpu, point=point)


@case()
def transformer_descriptors(gpu):
    transformer_of(gpu, "float", (1, 2, 3, 4), sampler=1)
    transformer_of(gpu, "int32", (1, 2, 3, 4))
    for shape in ((1, 2, 3), (1, 2, 3, 4, 5), (1, 2, 0, 4), (1,) * 9):
        transformer_of(gpu, "float", shape)
    operands = handle_of(gpu), transformer_of(gpu, "float", (1, 2, 3, 4))
    gpu.call("cudnnSpatialTfGridGeneratorForward", *operands, None, None)
    gpu.call("cudnnSpatialTfGridGeneratorBackward", *operands, None, None)
