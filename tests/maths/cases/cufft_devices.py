"""A plan may name one GPU several times, and then lays out its data as for several."""

import ctypes
from math import prod

import numpy as np

from maths.cufft_plans import (
    FORWARD,
    INPUT,
    INPUT_SHUFFLED,
    INVERSE,
    KINDS,
    NATURAL,
    ON_DEVICE,
    OUTPUT,
    SHUFFLED,
    TO_DEVICE,
    TO_HOST,
    contents,
    direction_of,
    elements,
    ints,
    made_plan,
    many,
    new_descriptor,
    new_plan,
    shapes,
    sizes,
    typed,
)
from maths.harness import case

TWO = [0, 0]


def counting(count):
    """Numbers that show where they land, and compress well."""
    return np.arange(count).astype("c8")


def downloaded(gpu, plan, descriptor, element, count):
    whole = np.zeros(count, element)
    gpu.call("cufftXtMemcpy", plan, whole, descriptor, TO_HOST)
    return whole


@case()
def choosing_devices(gpu):
    for count, devices in (0, [0]), (1, [0]), (-1, [0]), (2, [0, 99]), (2, [0, -1]), (16, [0] * 16), (17, [0] * 17):
        gpu.call("cufftXtSetGPUs", new_plan(gpu), count, ints(devices))
    gpu.call("cufftXtMakePlanMany", new_plan(gpu, TWO), *typed([64], 6, 6, 6, batch=4))


@case(count=[2, 3, 4, 8], kind=["C2C", "R2C", "C2R"])
def lengths_that_can_be_shared(gpu, count, kind):
    lines = [[1], [32], [64], [96], [128], [1, 128], [128, 1]]
    slabs = [[31, 32], [32, 16], [33, 35], [32, 32, 2], [32, 8, 32], [32, 1, 32], [32, 32, 1]]
    for lengths in lines + slabs:
        gpu.call("cufftMakePlanMany", new_plan(gpu, [0] * count), *many(kind, lengths), sizes())


@case(count=[2, 4, 8, 16])
def factors_of_lines(gpu, count):
    for shift in range(10 if count > 4 else 6, 31):
        plan, factors = new_plan(gpu, [0] * count), np.zeros(12, "i8")
        gpu.status("cufftSetAutoAllocation", plan, 0)
        gpu.call("cufftMakePlan1d", plan, 1 << shift, KINDS["C2C"], 1, sizes())
        gpu.call("cufftXtQueryPlan", plan, factors, 0)
        gpu.keep(f"factors of 2 ** {shift}", factors)
        gpu.status("cufftDestroy", plan)


@case(
    problem=[
        ("C2C", [64]),
        ("Z2Z", [33, 35]),
        ("C2C", [34, 32, 3]),
        ("R2C", [33, 35, 4]),
        ("C2C", [6], 5),
        ("R2C", [3, 4], 3),
        ("C2R", [7], 5),
        ("C2C", [6], 5, ([6], 2, 14), ([6], 1, 8)),
    ]
)
def descriptors(gpu, problem):
    plan = made_plan(gpu, *problem, devices=TWO)
    for format in range(8):
        address = ctypes.c_uint64()
        if gpu.call("cufftXtMalloc", plan, ctypes.byref(address), format) == 0:
            gpu.call("cufftXtFree", address)
            fields = new_descriptor(gpu, plan, format)[0]
            parts = fields.parts[0]
            gpu.keep("fields", [fields.version, fields.library, fields.format, parts.version, parts.count])
            gpu.keep("parts", [parts.devices[:3], parts.sizes[:3]])


@case(line=[(64, 2), (64, 4), (128, 2), (256, 8), (1024, 4)], format=[NATURAL, INPUT_SHUFFLED])
def lines(gpu, line, format):
    length, count = line
    plan = made_plan(gpu, "C2C", [length], devices=[0] * count)
    data, copy = new_descriptor(gpu, plan, format), new_descriptor(gpu, plan, INPUT)
    gpu.call("cufftXtMemcpy", plan, data, counting(length), TO_DEVICE)
    gpu.keep("input", contents(gpu, data, "c8"), tolerance=0)
    gpu.call("cufftXtMemcpy", plan, data, np.fft.ifft(counting(length)).astype("c8"), TO_DEVICE)
    gpu.call("cufftXtExecDescriptorC2C", plan, data, data, FORWARD)
    gpu.call("cufftXtMemcpy", plan, copy, data, ON_DEVICE)
    gpu.keep("formats", [data[0].format, copy[0].format])
    for label, values in ("shuffled", contents(gpu, data, "c8")), ("natural", contents(gpu, copy, "c8")):
        gpu.keep(label, np.rint(np.real(values)).astype("i4"))


@case(kind=["C2C", "Z2Z"], direction=[FORWARD, INVERSE])
def lines_out_of_place(gpu, kind, direction):
    plan, element = made_plan(gpu, kind, [64], devices=TWO), elements(kind)[0]
    source, target = new_descriptor(gpu, plan, NATURAL), new_descriptor(gpu, plan, OUTPUT)
    gpu.call("cufftXtMemcpy", plan, source, gpu.random(element, 64), TO_DEVICE)
    gpu.call(f"cufftXtExecDescriptor{kind}", plan, source, target, direction)
    gpu.keep("formats", [source[0].format, target[0].format])
    gpu.keep("output", downloaded(gpu, plan, target, element, 65))


@case(
    slabs=[
        ("C2C", (33, 35), 2, NATURAL),
        ("Z2Z", (34, 32), 3, SHUFFLED),
        ("C2C", (32, 1, 33), 2, NATURAL),
        ("C2C", (33, 35, 2), 2, SHUFFLED),
        ("R2C", (33, 36), 2, NATURAL),
        ("D2Z", (32, 35), 3, NATURAL),
        ("C2R", (33, 36), 2, SHUFFLED),
        ("R2C", (33, 32, 3), 2, SHUFFLED),
        ("Z2D", (32, 33, 2), 2, NATURAL),
    ]
)
def slabs(gpu, slabs):
    """Of the results only every seventh number is kept, and none of the padding of real rows."""
    kind, lengths, count, format = slabs
    plan, stored = made_plan(gpu, kind, lengths, devices=[0] * count), min(shapes(kind, lengths))
    element, result = np.result_type(*elements(kind)), elements(kind)[1]
    data = new_descriptor(gpu, plan, format)
    gpu.call("cufftXtMemcpy", plan, data, gpu.random(element, prod(stored)), TO_DEVICE)
    gpu.keep("starts of the input", [part[:170:7] for part in contents(gpu, data, element)], tolerance=0)
    gpu.call(f"cufftXtExecDescriptor{kind}", plan, data, data, direction_of(kind))
    gpu.keep("format", data[0].format)
    if result == element:
        gpu.keep("starts of the output", [part[:170:7] for part in contents(gpu, data, element)])
    whole = downloaded(gpu, plan, data, element, prod(stored))
    gpu.keep("output", whole.view(result).reshape(*stored[:-1], -1)[..., : lengths[-1]].ravel()[::7])


@case(kind=KINDS, batch=[2, 5], is_in_place=[False, True])
def batches(gpu, kind, batch, is_in_place):
    plan, (input, output) = made_plan(gpu, kind, [6], batch, devices=[0] * 3), elements(kind)
    source = new_descriptor(gpu, plan, NATURAL if is_in_place else INPUT)
    target = source if is_in_place else new_descriptor(gpu, plan, OUTPUT)
    gpu.call("cufftXtMemcpy", plan, source, gpu.random(input, 8 * batch), TO_DEVICE)
    gpu.call("cufftXtExecDescriptor", plan, source, target, direction_of(kind))
    gpu.keep("formats", [source[0].format, target[0].format])
    gpu.keep("parts", np.concatenate(contents(gpu, target, output)).reshape(batch, -1)[:, :6])
    row = 4 if kind[0] in "RD" else 8 if kind[2] in "RD" and is_in_place else 6
    gpu.keep("output", downloaded(gpu, plan, target, output, batch * row).reshape(batch, row)[:, :6])


@case(lengths=[(64,), (32, 33)], format=range(4))
def formats_that_calls_take(gpu, lengths, format):
    plan, whole = made_plan(gpu, "C2C", lengths, devices=TWO), counting(prod(lengths))
    data = new_descriptor(gpu, plan, format)
    gpu.call("cufftXtMemcpy", plan, data, whole, TO_DEVICE)
    gpu.call("cufftXtMemcpy", plan, whole, data, TO_HOST)
    for other in NATURAL, SHUFFLED:
        gpu.call("cufftXtMemcpy", plan, new_descriptor(gpu, plan, other), data, ON_DEVICE)
    gpu.call("cufftXtExecDescriptorC2C", plan, data, new_descriptor(gpu, plan, SHUFFLED), FORWARD)
    gpu.call("cufftXtExecDescriptorC2C", plan, data, data, FORWARD)
    gpu.keep("format", data[0].format)
