from math import inf, nan

import numpy as np

from maths.blas_routines import LEVEL1, Routine, new_handle
from maths.harness import TYPES, case

SCALARS = ("host", "device")


def named(*families):
    return [name for name in LEVEL1 if name.endswith(families)]


@case(name=LEVEL1, scalars=SCALARS, end=("", "_64"))
def plain(gpu, name, scalars, end):
    routine = Routine(gpu, name, scalars == "device", end)
    routine.call(n=13)
    routine.call(incx=3, incy=2)


@case(name=LEVEL1)
def increments(gpu, name):
    routine = Routine(gpu, name)
    for incx, incy in ((-1, 1), (2, -3), (-3, -2)):
        routine.call(incx=incx, incy=incy)
    routine.call(n=1, incx=0, incy=0)
    routine.call(n=1, incx=-2, incy=-2)
    routine.call(incx=0)
    routine.call(incy=0)
    routine.call(incx=0, incy=0)


@case(name=LEVEL1, scalars=SCALARS)
def no_elements(gpu, name, scalars):
    routine = Routine(gpu, name, scalars == "device")
    routine.call(n=0)
    routine.call(n=-1)
    routine.call(n=0, x=None, y=None, incx=0, incy=0)


@case(name=named("axpy", "copy", "swap", "dot", "dotc", "dotu"))
def one_vector_twice(gpu, name):
    Routine(gpu, name).call(y="x")


@case(name=named("axpy", "scal"), scalars=SCALARS)
def special_factors(gpu, name, scalars):
    routine = Routine(gpu, name, scalars == "device")
    for alpha in (0, 1, -1, nan):
        routine.call(alpha=alpha, x=[1, nan, inf, -inf, 0])


@case(name=named("amax", "amin", "nrm2", "asum", "dot", "dotc"))
def special_elements(gpu, name):
    routine = Routine(gpu, name)
    for x in ([nan, 1, 3, 2, 2], [2, 3, nan, 1, 4], [2, 3, 1, 4, nan], [nan, nan, 3, 1, nan], nan, 0):
        routine.call(x=x)
    # NVIDIA's norm of an infinity and a NaN is infinite in single precision, and NaN in double.
    mixed = [] if "nrm2" in name else [[2, inf, nan, 1, 3], [nan, inf, 1, 1, 3], [nan, inf, inf, inf, inf]]
    for x in ([2, -inf, 1, inf, 3], [2, -3, 3, -1, 1], inf, [nan, 0, 0, 0, 0], *mixed):
        routine.call(x=x, y=1 + 1j if routine.type.kind == "c" else 1)


@case(name=named("amax", "amin"))
def long_searches(gpu, name):
    handle, index = new_handle(gpu), np.zeros(1, "i4")
    for places in ([], [0], [1], [0, 256, 1024], [4999], range(0, 5000, 2), range(1, 5000, 2), range(4990)):
        x = gpu.random(TYPES[name[1].upper()], 5000)
        x[list(places)] = nan
        gpu.call(f"cublas{name}_v2", handle, len(x), gpu.upload(x), 1, index)
        gpu.keep(f"with NaN at {places}", index)


@case(name=["Icamax", "Izamax", "Icamin", "Izamin", "Scasum", "Dzasum"])
def magnitudes_are_sums_of_parts(gpu, name):
    Routine(gpu, name).call(x=[5, 3 + 3j, 1 - 1j, 1.5j, 4])


@case(name=named("nrm2"))
def extreme_norms(gpu, name):
    routine = Routine(gpu, name)
    limits = np.finfo(routine.type)
    huge, tiny = float(limits.max) / 8, float(limits.tiny) * 8
    for x in (huge, tiny, [huge, 1, tiny, -huge, 0], huge * 7):
        routine.call(x=x)


@case(name=named("rot"))
def special_rotations(gpu, name):
    routine = Routine(gpu, name)
    for c, s in ((1, 0), (0, 1), (0, 0)):
        routine.call(c=c, s=s)
        routine.call(c=c, s=s, x=[nan])


@case(name=named("rotm"), scalars=SCALARS)
def modified_rotations(gpu, name, scalars):
    routine = Routine(gpu, name, scalars == "device")
    for param in ([-2, nan, nan, nan, nan], [0, nan, 2, 3, nan], [1, 2, nan, nan, 3], [2], [-3], [0.5]):
        routine.call(param=param, incx=-2)


def _call_with_scalars(gpu, name, handle, scalars, label, arrays):
    places = [gpu.upload(each) for each in arrays] if scalars == "device" else arrays
    gpu.call(name, handle, *places)
    for position, place in enumerate(places):
        gpu.keep(f"argument {position} for {label}", place)


@case(letter="SDCZ", scalars=SCALARS)
def rotg(gpu, letter, scalars):
    handle, type = new_handle(gpu, scalars == "device"), TYPES[letter]
    pairs = [(3, 4), (4, 3), (-3, 4), (3, -4), (-4, 3), (4, -3), (2, -2), (-2, 2), (0, 2), (0, -2), (-2, 0), (0, 0)]
    pairs += [(3e30, 4e30), (3e-30, 4e-30)]
    if type.kind == "c":
        pairs += [(1 + 2j, 3 - 1j), (0, 3 - 4j), (-1j, 0)]
    for a, b in pairs:
        arrays = [np.array([a], type), np.array([b], type), np.full(1, 7, type).real.copy(), np.full(1, 7, type)]
        _call_with_scalars(gpu, f"cublas{letter}rotg_v2", handle, scalars, (a, b), arrays)


@case(letter="SD", scalars=SCALARS)
def rotmg(gpu, letter, scalars):
    handle, type = new_handle(gpu, scalars == "device"), TYPES[letter]
    ordinary = [(2, 3, 4, 1), (2, 3, 1, 4), (2, 3, -1, 4), (1, 1, 1, 1), (2, -1, 4, 1)]
    degenerate = [
        (-1, 2, 3, 4),
        (2, 0, 3, 4),
        (2, 3, 4, 0),
        (0, 3, 4, 1),
        (2, 3, 0, 1),
        (1, -3, 1, 4),
        (0, 3, 0, 2),
        (0, -3, 4, 1),
        (2, -3, 0, 1),
        (0, 1e9, 4, 2),
        (2, 1e9, 0, 2),
    ]
    rescaled = [
        (1e9, 2, 3, 4),
        (1e-9, 2, 3, 4),
        (2, 1e9, 3, 4),
        (2, 1e-9, 3, 4),
        (1e-9, 1e-9, 3, 4),
        (1e18, 1e-18, 3, 4),
    ]
    for numbers in ordinary + degenerate + rescaled:
        arrays = [*(np.array([each], type) for each in numbers), np.full(5, 0.5, type)]
        _call_with_scalars(gpu, f"cublas{letter}rotmg_v2", handle, scalars, numbers, arrays)
