import ctypes
from math import prod

import ml_dtypes
import numpy as np

from maths.cufft_plans import (
    BASIC,
    FORWARD,
    INVERSE,
    KINDS,
    direction_of,
    elements,
    made_plan,
    many,
    new_plan,
    shapes,
    sizes,
    typed,
)
from maths.harness import case

HALVES = {"float16": (np.float16, 2, 6), "bfloat16": (ml_dtypes.bfloat16, 14, 15)}
# The lengths and the layouts of the input and the output, for three transforms.
LAYOUTS = {
    "padded": ([7], ([9], 1, 10), ([9], 1, 9)),
    "strided": ([6], ([6], 2, 13), ([6], 3, 20)),
    "interleaved": ([10], ([10], 3, 1), ([10], 3, 1)),
    "overlapping": ([8], ([8], 1, 3), ([8], 1, 8)),
    "ignored": ([6], (None, 2, 20), (None, 3, 20)),
    "first_is_unused": ([3, 5], ([0, 5], 1, 15), ([1, 5], 1, 15)),
    "planes": ([3, 5], ([4, 6], 2, 41), ([3, 7], 1, 23)),
    "boxes": ([2, 3, 3], ([2, 4, 5], 1, 43), ([2, 3, 3], 3, 1)),
}


def run(gpu, plan, kind, count, direction=None):
    """Out of place, between buffers of a count of elements."""
    source, target = (gpu.upload(gpu.random(each, count)) for each in elements(kind))
    gpu.call(f"cufftExec{kind}", plan, source, target, direction or direction_of(kind))
    gpu.keep("output", target)


@case(kind=KINDS, lengths=[(1,), (2,), (15,), (16,), (37,), (5, 6), (4, 1), (1, 5), (2, 3, 5), (3, 4, 1), (3, 1, 1)])
def out_of_place(gpu, kind, lengths):
    """The spectra of real outputs are not Hermitian."""
    run(gpu, made_plan(gpu, kind, lengths, 2), kind, 2 * prod(lengths) + 1)


@case(kind=["C2C", "R2C", "C2R"], lengths=[(4, 0), (4, -1), (3, 0, 2), (4, 2, 0)])
def later_lengths_below_one(gpu, kind, lengths):
    plan = new_plan(gpu)
    if gpu.call("cufftMakePlanMany", plan, *many(kind, lengths, 2), sizes()) == 0:
        run(gpu, plan, kind, 17)


@case(kind=["C2C", "Z2Z"], lengths=[(9,), (4, 5), (2, 3, 4)])
def inverse(gpu, kind, lengths):
    run(gpu, made_plan(gpu, kind, lengths), kind, prod(lengths), INVERSE)


@case(kind=["C2C", "R2C", "C2R"], length=[254, 509, 1024])
def long(gpu, kind, length):
    run(gpu, made_plan(gpu, kind, [length]), kind, length)


@case(kind=KINDS, lengths=[(1,), (6,), (7,), (3, 5), (4, 6), (4, 1), (2, 3, 4)], is_explicit=[False, True])
def in_place(gpu, kind, lengths, is_explicit):
    """The padding of real rows is scratch, so it is not compared."""
    source, target = elements(kind)
    stored = min(shapes(kind, lengths))
    padded = (*stored[:-1], 2 * stored[-1])
    layouts = [(each, 1, prod(each)) for each in (stored if type.kind == "c" else padded for type in (source, target))]
    plan = made_plan(gpu, kind, lengths, 2, *(layouts if is_explicit else ()))
    data = gpu.upload(gpu.random(np.result_type(source, target), 2 * prod(stored)))
    gpu.call(f"cufftExec{kind}", plan, data, data, direction_of(kind))
    gpu.keep("output", data.get().view(target).reshape(2, *stored[:-1], -1)[..., : lengths[-1]])


@case(kind=KINDS, layout=LAYOUTS)
def advanced(gpu, kind, layout):
    lengths, input, output = LAYOUTS[layout]
    form, type = ("Many", "i4") if kind[0] in "CR" else ("Many64", "i8")
    plan = new_plan(gpu)
    gpu.call(f"cufftMakePlan{form}", plan, *many(kind, lengths, 3, input, output, type), sizes())
    source, target = (gpu.upload(gpu.random(each, 130)) for each in elements(kind))
    gpu.call(f"cufftExec{kind}", plan, source, target, direction_of(kind))
    result = target.get()[:72]
    if kind[2] in "RD" and output[1] == 1:  # NVIDIA's library may use the gaps between real rows as scratch
        embedding, _, distance = output
        rows = np.add.outer(np.arange(3) * distance, np.arange(prod(lengths[:-1])) * embedding[-1])
        result = result[np.add.outer(rows, np.arange(lengths[-1]))]
    gpu.keep("output", result)


@case(kind=["C2C", "D2Z", "C2R"], form=["1d", "2d", "3d", "Many"])
def every_form(gpu, kind, form):
    type = KINDS[kind]
    arguments = {"1d": (5, type, 3), "2d": (3, 5, type), "3d": (2, 3, 4, type), "Many": many(kind, (3, 4), 2)}[form]
    run(gpu, gpu.create(f"cufftPlan{form}", "cufftDestroy", *arguments), kind, 25)
    plan, size = new_plan(gpu), sizes()
    gpu.call(f"cufftEstimate{form}", *arguments, size[0:])
    gpu.call(f"cufftGetSize{form}", plan, *arguments, size[1:])
    gpu.call("cufftSetAutoAllocation", plan, 0)
    gpu.call(f"cufftMakePlan{form}", plan, *arguments, size[2:])
    gpu.call("cufftGetSize", plan, size[3:])
    gpu.keep("sizes", size)
    gpu.call("cufftSetWorkArea", plan, None)
    run(gpu, plan, kind, 25)


@case(half=HALVES, kind=["C2C", "R2C", "C2R"], lengths=[(2,), (64,), (4, 8), (2, 4, 4)], stride=[1, 2])
def half_precision(gpu, half, kind, lengths, stride):
    """With a stride only on the complex side."""
    element, real, complex = HALVES[half]
    sides = list(zip(kind[::2], shapes(kind, lengths)))
    layouts = [(shape, stride if letter == "C" else 1, stride * prod(shape)) for letter, shape in sides]
    input, output = (complex if letter == "C" else real for letter, _ in sides)
    plan = new_plan(gpu)
    gpu.call(
        "cufftXtMakePlanMany", plan, *typed(lengths, input, output, complex, 2, layouts if stride > 1 else [BASIC] * 2)
    )
    source, target = (gpu.upload(gpu.random(element, 4 * stride * prod(lengths))) for _ in range(2))
    gpu.call("cufftXtExec", plan, source, target, direction_of(kind))
    result = target.get()
    if kind == "C2R":
        result = result[: 2 * stride * prod(lengths)].reshape(2, -1)[:, : prod(lengths)]
    # NVIDIA's library rounds after every step, and ours once.
    gpu.keep("output", result, tolerance=4 * float(ml_dtypes.finfo(element).eps))


@case(kind=KINDS, name=KINDS)
def the_plan_decides_the_types(gpu, kind, name):
    source, target = (gpu.upload(gpu.random(each, 4)) for each in elements(kind))
    gpu.call(f"cufftExec{name}", made_plan(gpu, kind, [4]), source, target, FORWARD)
    gpu.keep("output", target)


@case(kind=["C2C", "R2C"])
def input_stays_as_it_is(gpu, kind):
    source, target = (gpu.upload(gpu.random(each, 30)) for each in elements(kind))
    gpu.call("cufftXtExec", made_plan(gpu, kind, [5, 6]), source, target, FORWARD)
    gpu.keep("input", source, tolerance=0)


@case()
def a_nan_stays_in_its_transform(gpu):
    values = gpu.random("c8", 15)
    values[7] = complex(np.nan, np.nan)
    data = gpu.upload(values)
    gpu.call("cufftExecC2C", made_plan(gpu, "C2C", [5], 3), data, data, FORWARD)
    gpu.keep("output", data)


@case()
def a_graph_outlives_changes_to_the_plan(gpu):
    plan, data = made_plan(gpu, "Z2Z", [3, 4]), gpu.upload(gpu.random("c16", 12))
    stream, graph = gpu.create("cuStreamCreate", "cuStreamDestroy_v2", 1), ctypes.c_uint64()
    gpu.driver.call("cuCtxSynchronize")
    gpu.call("cufftSetStream", plan, stream)
    gpu.call("cuStreamBeginCapture_v2", stream, 0)
    gpu.call("cufftExecZ2Z", plan, data, data, FORWARD)
    gpu.call("cuStreamEndCapture", stream, ctypes.byref(graph))
    gpu.end_with("cuGraphDestroy", graph.value)
    gpu.call("cufftSetStream", plan, None)
    gpu.keep("before", data)
    executable = gpu.create("cuGraphInstantiateWithFlags", "cuGraphExecDestroy", graph, 0)
    for _ in range(2):
        gpu.call("cuGraphLaunch", executable, stream)
        gpu.keep("after", data)
