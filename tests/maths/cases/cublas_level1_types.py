"""The `Ex` forms of level 1: which combinations of types each takes, and its results for each of those."""

from itertools import product

import ml_dtypes
import numpy as np

from maths.blas_routines import new_handle
from maths.harness import case

# By their number in cudaDataType: the type of a part, and the count of parts.
TYPES = {
    0: ("f4", 1),
    1: ("f8", 1),
    2: ("f2", 1),
    14: (ml_dtypes.bfloat16, 1),
    4: ("f4", 2),
    5: ("f8", 2),
    6: ("f2", 2),
    15: (ml_dtypes.bfloat16, 2),
    3: ("i1", 1),
}
NOT_SUPPORTED = 15
# A colon is followed by the name of an operand's type.
ROUTINES = {
    "AxpyEx": "n alpha:A A x:X X incx y:Y Y incy E",
    "ScalEx": "n alpha:A A x:X X incx E",
    "CopyEx": "n x:X X incx y:Y Y incy",
    "SwapEx": "n x:X X incx y:Y Y incy",
    "DotEx": "n x:X X incx y:Y Y incy result:R R E",
    "DotcEx": "n x:X X incx y:Y Y incy result:R R E",
    "Nrm2Ex": "n x:X X incx result:R R E",
    "AsumEx": "n x:X X incx result:R R E",
    "IamaxEx": "n x:X X incx index",
    "IaminEx": "n x:X X incx index",
    "RotEx": "n x:X X incx y:Y Y incy c:C s:C C E",
    "RotmEx": "n x:X X incx y:Y Y incy param:P P E",
    "RotgEx": "a:A b:A A c:C s:C C E",
    "RotmgEx": "d1:A A d2:B B x1:X X y1:Y Y param:P P E",
}
INTEGERS = {"n": 5, "incx": 2, "incy": -1}


def _operand(gpu, name, type):
    part, count = TYPES[type]
    values = gpu.random("f8", count * {"x": 9, "y": 5, "param": 5}.get(name, 1))
    if name in ("d1", "d2"):
        values = abs(values)
    if name == "param":
        values[0] = -1
    return (values * 100 if part == "i1" else values).astype(part)


def _compute(gpu, name, handle, is_on_device, types, end="", **integers):
    places, arguments = {}, []
    for word in ROUTINES[name].split():
        operand, _, type = word.partition(":")
        if type or word == "index":
            array = _operand(gpu, operand, types[type]) if type else np.array([-7], "i8" if end else "i4")
            places[operand] = gpu.upload(array) if is_on_device or operand in ("x", "y") else array
        arguments.append((places | INTEGERS | integers | types)[operand])
    gpu.call(f"cublas{name}{end}", handle, *arguments)
    for operand, place in places.items():
        gpu.keep(f"{operand} for {types} {integers}", place)


def _statuses(gpu, name, handle, n=1):
    """Of each combination that is not refused as not supported."""
    words = ROUTINES[name].split()
    letters, statuses = [word for word in words if word.isupper()], {}
    on_device, on_host = gpu.upload(np.zeros(64)), np.zeros(64)
    fixed = {"n": n, "incx": 1, "incy": 1, "x": on_device, "y": on_device + 32}
    for choice in product(list(TYPES)[: 4 if len(letters) > 4 else None], repeat=len(letters)):
        known = fixed | dict(zip(letters, choice))
        status = gpu.status(f"cublas{name}", handle, *(known.get(word.partition(":")[0], on_host) for word in words))
        if status != NOT_SUPPORTED:
            statuses[choice] = status
    return letters, statuses


@case(name=ROUTINES)
def combinations(gpu, name):
    on_host, on_device = new_handle(gpu), new_handle(gpu, scalars_on_device=True)
    letters, statuses = _statuses(gpu, name, on_host)
    gpu.keep("statuses", str(statuses))
    for choice in (choice for choice, status in statuses.items() if not status):
        types = dict(zip(letters, choice))
        _compute(gpu, name, on_host, False, types)
        _compute(gpu, name, on_device, True, types, end="" if name.endswith("gEx") else "_64")
        _compute(gpu, name, on_host, False, types, n=0)


@case(name=ROUTINES)
def unknown_types(gpu, name):
    handle, room = new_handle(gpu), gpu.upload(np.zeros(64))
    words = [word.partition(":")[0] for word in ROUTINES[name].split()]
    letters = [word for word in words if word.isupper()]
    for letter, type in product(letters, (-1, 8, 10, 13, 16, 19, 20, 27, 28, 30, 99)):
        known = dict.fromkeys(letters, 0) | {"n": 1, "incx": 1, "incy": 1, "x": room, "y": room + 32, letter: type}
        arguments = [known.get(word, np.zeros(8)) for word in words]
        gpu.keep(f"{letter} = {type}", gpu.status(f"cublas{name}", handle, *arguments))


@case(type=(2, 14))
def sums_are_wider_than_their_terms(gpu, type):
    handle, part = new_handle(gpu), TYPES[type][0]
    x, large, result = gpu.upload(np.ones(5000, part)), gpu.upload(np.full(100, 1000, part)), np.zeros(1, part)
    gpu.call("cublasDotEx", handle, 5000, x, type, 1, x, type, 1, result, type, 0)
    gpu.keep("dot", result)
    gpu.call("cublasNrm2Ex", handle, 100, large, type, 1, result, type, 0)
    gpu.keep("norm", result)
