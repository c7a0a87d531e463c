"""What the tests of cuFFT share: its constants, and plans and descriptors that end with their case."""

import ctypes

import numpy as np

FORWARD, INVERSE = -1, 1
KINDS = {"C2C": 0x29, "R2C": 0x2A, "C2R": 0x2C, "Z2Z": 0x69, "D2Z": 0x6A, "Z2D": 0x6C}
ELEMENTS = {"R": np.dtype("f4"), "D": np.dtype("f8"), "C": np.dtype("c8"), "Z": np.dtype("c16")}
INPUT, OUTPUT, NATURAL, SHUFFLED, INPUT_SHUFFLED = range(5)
TO_DEVICE, TO_HOST, ON_DEVICE = range(3)
#: An embedding, a stride and a distance.
BASIC = (None, 1, 0)


def ints(values, type="i4"):
    return None if values is None else np.array(values, type)


def sizes():
    """Room for the sizes of the work areas of as many devices as a plan may have."""
    return np.full(16, -1, "i8")


def elements(kind):
    return ELEMENTS[kind[0]], ELEMENTS[kind[2]]


def direction_of(kind):
    return INVERSE if kind[2] in "RD" else FORWARD


def shapes(kind, lengths):
    """Of the input and of the output."""
    halved = (*lengths[:-1], lengths[-1] // 2 + 1)
    return halved if kind[2] in "RD" else tuple(lengths), halved if kind[0] in "RD" else tuple(lengths)


def new_plan(gpu, devices=()):
    plan = gpu.create("cufftCreate", "cufftDestroy")
    if devices:
        assert gpu.status("cufftXtSetGPUs", plan, len(devices), ints(devices)) == 0
    return plan


def many(kind, lengths, batch=1, input=BASIC, output=BASIC, type="i4"):
    """The arguments that the functions named Many have in common."""
    layouts = [ints(input[0], type), *input[1:], ints(output[0], type), *output[1:]]
    return len(lengths), ints(lengths, type), *layouts, KINDS[kind], batch


def made_plan(gpu, *problem, devices=()):
    plan = new_plan(gpu, devices)
    assert gpu.status("cufftMakePlanMany", plan, *many(*problem), sizes()) == 0
    return plan


def typed(lengths, input, output, execution, batch=1, layouts=(BASIC, BASIC)):
    """The arguments of cufftXtMakePlanMany after the plan."""
    source, target = ((ints(embedding, "i8"), stride, distance) for embedding, stride, distance in layouts)
    return len(lengths), ints(lengths, "i8"), *source, input, *target, output, batch, sizes(), execution


class Parts(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_int),
        ("count", ctypes.c_int),
        ("devices", ctypes.c_int * 64),
        ("addresses", ctypes.c_uint64 * 64),
        ("sizes", ctypes.c_uint64 * 64),
        ("state", ctypes.c_void_p),
    )


class Fields(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_int),
        ("parts", ctypes.POINTER(Parts)),
        ("library", ctypes.c_int),
        ("format", ctypes.c_int),
        ("state", ctypes.c_void_p),
    )


def new_descriptor(gpu, plan, format):
    """A pointer to its fields."""
    address = ctypes.c_uint64()
    assert gpu.status("cufftXtMalloc", plan, ctypes.byref(address), format) == 0
    gpu.end_with("cufftXtFree", address.value)
    return ctypes.cast(address.value, ctypes.POINTER(Fields))


def contents(gpu, descriptor, element):
    """An array for each device."""
    gpu.driver.call("cuCtxSynchronize")
    parts = descriptor[0].parts[0]
    places = zip(parts.addresses[: parts.count], parts.sizes)
    return [np.frombuffer(gpu.driver.download(address, size) if size else b"", element) for address, size in places]
