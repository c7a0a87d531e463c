"""cuDNN's softmax, local normalisation, dropout and arithmetic on whole tensors."""

from ctypes import c_double, c_float

import numpy as np

from maths.dnn import Tensor, factor, handle_of, ints, new, scratch, size_from
from maths.harness import case
from maths.recurrent import dropout_of

FLOATS = ("float", "double", "half", "bfloat16")
SHAPE = (2, 3, 2, 2)
OPERATIONS = {"add": 0, "multiply": 1, "min": 2, "max": 3, "sqrt": 4, "not": 5}
REDUCTIONS = {"add": 0, "mul": 1, "min": 2, "max": 3, "amax": 4, "avg": 5, "norm1": 6, "norm2": 7, "mul_no_zeros": 8}


def factors(type, *values):
    return [factor(value, type) for value in values]


def call_for(gpu, result, name, *arguments):
    """The result is the last operand."""
    if not gpu.call(name, handle_of(gpu), *arguments, *result.operand()):
        gpu.keep(name, result.get())


def spoiled(gpu, bad, shape=SHAPE):
    values = gpu.rng.uniform(-1, 1, shape)
    values.flat[[0, 5, 18]] = bad
    return Tensor(gpu, "float", shape, values=values)


def softmax(gpu, algorithm, mode, x, type="float", scalars=(1, 0)):
    y, dy, dx = (Tensor(gpu, type, x.shape, x.layout) for _ in range(3))
    alpha, beta = factors(type, *scalars)
    call_for(gpu, y, "cudnnSoftmaxForward", algorithm, mode, alpha, *x.operand(), beta)
    y = Tensor(gpu, type, x.shape, x.layout)
    call_for(gpu, dx, "cudnnSoftmaxBackward", algorithm, mode, alpha, *y.operand(), *dy.operand(), beta)


@case(algorithm=range(4), mode=range(3), layout=("nchw", "nhwc"))
def softmaxes(gpu, algorithm, mode, layout):
    softmax(gpu, algorithm, mode, Tensor(gpu, "float", SHAPE, layout))


@case(type=FLOATS, shape=(SHAPE, (2, 3, 4), (2, 2, 2, 1, 2)))
def softmax_blends(gpu, type, shape):
    softmax(gpu, 1, 1, Tensor(gpu, type, shape), type, (2, -0.5))


@case(algorithm=range(3), bad=(np.nan, -np.inf, 500), but=[(0, 500)])
def softmax_of_extremes(gpu, algorithm, bad):
    softmax(gpu, algorithm, 1, spoiled(gpu, bad))


def normaliser_of(gpu, width, *numbers):
    descriptor = new(gpu, "LRN")
    gpu.call("cudnnSetLRNDescriptor", descriptor, width, *map(c_double, numbers))
    return descriptor


def normalise(gpu, width=3, type="float", layout="nchw", shape=(1, 6, 1, 3), scalars=(1, 0), mode=0):
    method, (alpha, beta) = (normaliser_of(gpu, width, 1.5, 0.75, 0.5), mode), factors(type, *scalars)
    x, y, blended, dy, dx = (Tensor(gpu, type, shape, layout) for _ in range(5))
    one, zero = factors(type, 1, 0)
    call_for(gpu, y, "cudnnLRNCrossChannelForward", *method, one, *x.operand(), zero)
    call_for(gpu, blended, "cudnnLRNCrossChannelForward", *method, alpha, *x.operand(), beta)
    call_for(gpu, dx, "cudnnLRNCrossChannelBackward", *method, alpha, *y.operand(), *dy.operand(), *x.operand(), beta)


@case(width=(1, 2, 4, 5, 16), shape=((1, 6, 1, 3), (1, 5, 2, 1, 2)))
def local_normalisation(gpu, width, shape):
    normalise(gpu, width, shape=shape)


@case(type=FLOATS[:3], layout=("nchw", "nhwc", "padded"))
def local_normalisation_blends(gpu, type, layout):
    normalise(gpu, type=type, layout=layout, scalars=(2, -0.5))


@case()
def local_normalisation_descriptors(gpu):
    width, numbers = ints([0]), np.zeros(3)
    for descriptor in (new(gpu, "LRN"), normaliser_of(gpu, 7, -1, 2, 3)):
        gpu.call("cudnnGetLRNDescriptor", descriptor, width, numbers, numbers[1:], numbers[2:])
        gpu.keep("fields", [*width, *numbers])
    for fields in ((0, 1, 1, 1), (17, 1, 1, 1), (3, 1, 0.001, 1), (3, 1, 1, 1e-6)):
        normaliser_of(gpu, *fields)
    normalise(gpu, mode=1)
    normalise(gpu, shape=(2, 3, 4))


@case(type=(*FLOATS, "int8"), shape=(SHAPE, (1, 3, 1, 1), (1, 3, 2, 2), (2, 1, 2, 1), (1, 1, 1, 1), (1, 2, 1, 1)))
def additions(gpu, type, shape):
    alpha, beta = factors(type, 2, -1)
    call_for(gpu, Tensor(gpu, type, SHAPE, "nhwc"), "cudnnAddTensor", alpha, *Tensor(gpu, type, shape).operand(), beta)


@case(
    name=("Add", "Transform"),
    shapes=(((1, 2, 1, 2, 2),) * 2, ((1, 3, 1, 1), SHAPE), ((2, 3, 2), SHAPE)),
)
def shapes(gpu, name, shapes):
    alpha, beta = factors("float", 1, 0)
    result = Tensor(gpu, "float", shapes[1], "padded", np.nan)
    call_for(gpu, result, f"cudnn{name}Tensor", alpha, *Tensor(gpu, "float", shapes[0]).operand(), beta)


@case(
    name=("Add", "Transform"),
    source=(*FLOATS, "int8", "int32"),
    target=(*FLOATS, "int8", "int32"),
    but=[("Transform", "half", "bfloat16"), ("Transform", "bfloat16", "half")],
)
def conversions(gpu, name, source, target):
    alpha, beta = factors("double" if "double" in (source, target) else "float", 70, 0.5)
    x, y = Tensor(gpu, source, (1, 4, 1, 2)), Tensor(gpu, target, (1, 4, 1, 2), "nhwc")
    call_for(gpu, y, f"cudnn{name}Tensor", alpha, *x.operand(), beta)


@case(type=(*FLOATS, "int8", "int32"), layout=("nhwc", "padded"))
def setting_and_scaling(gpu, type, layout):
    y, handle = Tensor(gpu, type, (1, 2, 2, 2), layout), handle_of(gpu)
    if not gpu.call("cudnnScaleTensor", handle, *y.operand(), factor(-3, type)):
        gpu.keep("scaled", y.data)
    if not gpu.call("cudnnSetTensor", handle, *y.operand(), factor(5.7, type)):
        gpu.keep("set", y.data)


@case()
def scaling_nan_by_zero(gpu):
    y = spoiled(gpu, np.nan)
    gpu.call("cudnnScaleTensor", handle_of(gpu), *y.operand(), factor(0, "float"))
    gpu.keep("scaled", y.get())


def operator_of(gpu, operation, type="float", propagates=1):
    descriptor, precision = new(gpu, "OpTensor"), int(type == "double")
    gpu.call("cudnnSetOpTensorDescriptor", descriptor, OPERATIONS.get(operation, 6), precision, propagates)
    return descriptor


def operate(gpu, descriptor, a, b, c, type="float"):
    first, second, beta = factors(type, 2, -3, 0.5)
    call_for(gpu, c, "cudnnOpTensor", descriptor, first, *a.operand(), second, *b.operand(), beta)


@case(operation=OPERATIONS, type=(*FLOATS, "int8"))
def operations(gpu, operation, type):
    a, b, c = Tensor(gpu, type, SHAPE), Tensor(gpu, type, (1, 3, 1, 2)), Tensor(gpu, type, SHAPE)
    operate(gpu, operator_of(gpu, operation, type), a, b, c, type)


@case(operation=("min", "max"), propagates=(0, 1))
def operations_on_nan(gpu, operation, propagates):
    a, b = spoiled(gpu, [np.nan, 1, np.nan]), spoiled(gpu, [1, np.nan, np.nan])
    operate(gpu, operator_of(gpu, operation, propagates=propagates), a, b, Tensor(gpu, "float", SHAPE, "nhwc"))


@case(types=("half half float", "float float half", "half float float", "double double double", "int8 int8 float"))
def operations_on_mixed_types(gpu, types):
    operate(gpu, operator_of(gpu, "add"), *(Tensor(gpu, type, SHAPE) for type in types.split()))


@case(operation=("add", "sqrt"), a=(SHAPE, (1, 3, 1, 1)), b=(SHAPE, (2, 2, 2, 2)))
def operations_on_other_shapes(gpu, operation, a, b):
    operate(gpu, operator_of(gpu, operation), *(Tensor(gpu, "float", shape) for shape in (a, b, SHAPE)))


@case(shared=("a", "b", "both"))
def operations_in_place(gpu, shared):
    c, other = Tensor(gpu, "float", SHAPE), Tensor(gpu, "float", SHAPE)
    operate(gpu, operator_of(gpu, "multiply"), other if shared == "b" else c, other if shared == "a" else c, c)


@case()
def unary_operation_without_b(gpu):
    a, c, one = Tensor(gpu, "float", SHAPE), Tensor(gpu, "float", SHAPE), factor(1, "float")
    call_for(gpu, c, "cudnnOpTensor", operator_of(gpu, "not"), one, *a.operand(), None, None, None, one)


def reducer_of(gpu, reduction, type="float", propagates=1, has_indices=0, index_type=0):
    descriptor, fields = new(gpu, "ReduceTensor"), (int(type == "double"), propagates, has_indices, index_type)
    gpu.call("cudnnSetReduceTensorDescriptor", descriptor, REDUCTIONS.get(reduction, 9), *fields)
    return descriptor


def reduce(gpu, descriptor, a, c, type="float", scalars=(2, -0.5), room=64):
    query = handle_of(gpu), descriptor, a.descriptor(), c.descriptor()
    size, indices = size_from(gpu, "cudnnGetReductionWorkspaceSize", *query), gpu.upload(ints([-7] * 16))
    gpu.keep("size of the indices", size_from(gpu, "cudnnGetReductionIndicesSize", *query))
    alpha, beta = factors(type, *scalars)
    call_for(
        gpu, c, "cudnnReduceTensor", descriptor, indices, room, scratch(gpu, size), size, alpha, *a.operand(), beta
    )
    gpu.keep("indices", indices)


@case(reduction=REDUCTIONS, shape=((2, 1, 2, 1), (1, 1, 1, 1)), has_indices=(0, 1))
def reductions(gpu, reduction, shape, has_indices):
    a = Tensor(gpu, "float", SHAPE, values=gpu.rng.uniform(-2, 2, SHAPE) * (np.arange(24).reshape(SHAPE) != 7))
    reduce(gpu, reducer_of(gpu, reduction, has_indices=has_indices), a, Tensor(gpu, "float", shape))


@case(reduction=("avg", "amax"), type=(*FLOATS[:3], "int8"), layout=("nhwc", "padded"))
def reductions_of_each_type(gpu, reduction, type, layout):
    a, c = Tensor(gpu, type, SHAPE, layout), Tensor(gpu, type, (2, 1, 1, 2), layout)
    reduce(gpu, reducer_of(gpu, reduction, type, has_indices=int(type != "int8")), a, c, type)


@case(layout=("nchw", "nhwc"), shape=((1, 3, 2, 1), (1, 1, 1, 1)))
def indices_of_ties(gpu, layout, shape):
    a = Tensor(gpu, "float", SHAPE, layout, gpu.rng.randint(0, 2, SHAPE))
    reduce(gpu, reducer_of(gpu, "max", has_indices=1), a, Tensor(gpu, "float", shape, layout))


@case(reduction=("min", "max", "amax", "add"), propagates=(0, 1))
def reductions_of_nan(gpu, reduction, propagates):
    descriptor = reducer_of(gpu, reduction, propagates=propagates, has_indices=1)
    reduce(gpu, descriptor, spoiled(gpu, np.nan), Tensor(gpu, "float", (2, 1, 2, 2)), scalars=(1, 0))


@case(fault=("shape", "axes", "nothing", "type", "room", "index_type"))
def unusual_reductions(gpu, fault):
    shape = {"shape": (2, 2, 1, 1), "axes": (2, 1, 1), "nothing": SHAPE}.get(fault, (2, 1, 1, 1))
    descriptor = reducer_of(gpu, "max", has_indices=int(fault != "nothing"), index_type=int(fault == "index_type"))
    c = Tensor(gpu, "half" if fault == "type" else "float", shape)
    reduce(gpu, descriptor, Tensor(gpu, "float", SHAPE), c, room=4 if fault == "room" else 64)


@case()
def operator_and_reducer_descriptors(gpu):
    fields = ints([9] * 5)
    places = [fields[i:] for i in range(5)]
    gpu.call("cudnnGetOpTensorDescriptor", operator_of(gpu, "max", "double"), *places[:3])
    gpu.keep("operator", fields)
    gpu.call("cudnnGetReduceTensorDescriptor", reducer_of(gpu, "amax", "double", 0, 1), *places)
    gpu.keep("reducer", fields)
    operator_of(gpu, "other")
    operator_of(gpu, "add", propagates=2)
    reducer_of(gpu, "other")
    reducer_of(gpu, "add", has_indices=2)
    reducer_of(gpu, "add", index_type=4)


def drop(gpu, descriptor, x, y, dx, room=None):
    size = size_from(gpu, "cudnnDropoutGetReserveSpaceSize", x.descriptor())
    handle, reserve = handle_of(gpu), (scratch(gpu, size), size if room is None else room)
    return gpu.call("cudnnDropoutForward", handle, descriptor, *x.operand(), *y.operand(), *reserve) or gpu.call(
        "cudnnDropoutBackward", handle, descriptor, *x.operand(), *dx.operand(), *reserve
    )


@case(type=FLOATS[:3], rate=(0, 0.75, 1), layout=("nchw", "nhwc"))
def dropout(gpu, type, rate, layout):
    """The random numbers differ between libraries."""
    x, y, dx = (Tensor(gpu, type, (4, 5, 10, 11), layout, 3) for _ in range(3))
    if not drop(gpu, dropout_of(gpu, handle_of(gpu), rate), x, y, dx):
        values = y.get().astype("f4")
        gpu.keep("values", np.unique(values))
        gpu.keep("quarters dropped", round(4 * np.mean(values == 0)))
        gpu.keep("backward drops the same", int((dx.get() == y.get()).all()))


@case(fault=("shape", "type", "layout", "padded", "room", "nan"))
def unusual_dropout(gpu, fault):
    x = Tensor(gpu, "float", SHAPE, "padded" if fault == "padded" else "nchw", np.nan if fault == "nan" else None)
    shape, layout = (2, 3, 2, 1) if fault == "shape" else SHAPE, "nhwc" if fault == "layout" else x.layout
    y = Tensor(gpu, "double" if fault == "type" else "float", shape, layout)
    if not drop(gpu, dropout_of(gpu, handle_of(gpu), int(fault == "nan")), x, y, y, 0 if fault == "room" else None):
        gpu.keep("y", y.get())


@case(name=("Set", "Restore"))
def dropout_descriptors(gpu, name):
    handle, descriptor, setter = handle_of(gpu), new(gpu, "Dropout"), f"cudnn{name}DropoutDescriptor"
    size = size_from(gpu, "cudnnDropoutGetStatesSize", handle)
    states, rate, words = scratch(gpu, size), np.zeros(1, "f4"), np.zeros(2, np.uint64)
    for fields in (
        (0.5, states, size, 11),
        (0.25, None, 0, 12),
        (0.5, states, 4, 13),
        (-0.5, states, size, 1),
        (1.5, states, size, 1),
    ):
        if not gpu.call(setter, descriptor, handle, c_float(fields[0]), *fields[1:]):
            gpu.call("cudnnGetDropoutDescriptor", descriptor, handle, rate, words, words[1:])
            gpu.keep("fields", [rate[0], words[0] == states.address, words[0] == 0, words[1]])


@case(rate=(0, 0.5))
def dropout_without_states(gpu, rate):
    descriptor, x = new(gpu, "Dropout"), Tensor(gpu, "float", SHAPE)
    gpu.call("cudnnSetDropoutDescriptor", descriptor, handle_of(gpu), c_float(rate), None, 0, 0)
    drop(gpu, descriptor, x, x, x)
