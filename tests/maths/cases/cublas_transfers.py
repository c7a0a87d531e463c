import numpy as np

from maths.harness import case

DIRECTIONS, ENDS = ("Set", "Get"), ("", "_64", "Async", "Async_64")
# What is copied starts here, in case that a negative step is taken.
START = 64


def _copy(gpu, direction, shape, end, sizes, source_step, target_step):
    source, target = np.arange(256, dtype="u1"), np.zeros(256, "u1")
    if direction == "Set":
        target = gpu.upload(target)
        origin, destination = source[START:], target + START
    else:
        origin, destination = gpu.upload(source) + START, target[START:]
    stream = [None] * ("Async" in end)
    status = gpu.status(
        f"cublas{direction}{shape}{end}", *sizes, origin, source_step, destination, target_step, *stream
    )
    gpu.driver.call("cuCtxSynchronize")
    gpu.keep(f"status for {sizes} {source_step} {target_step}", status)
    gpu.keep(f"bytes for {sizes} {source_step} {target_step}", target)


@case(direction=DIRECTIONS, end=ENDS)
def vectors(gpu, direction, end):
    for sizes in ((5, 4), (7, 3), (1, 16), (0, 4)):
        for steps in ((1, 1), (2, 3), (1, 2)):
            _copy(gpu, direction, "Vector", end, sizes, *steps)


@case(direction=DIRECTIONS, end=ENDS)
def matrices(gpu, direction, end):
    for sizes in ((3, 4, 4), (3, 1, 3), (0, 4, 4), (3, 0, 4)):
        for steps in ((3, 3), (5, 4)):
            _copy(gpu, direction, "Matrix", end, sizes, *steps)


# NVIDIA's SetMatrixAsync reports the failure of an earlier copy, so it comes first.
@case(direction=DIRECTIONS, end=("Async", ""))
def bad_matrices(gpu, direction, end):
    for sizes in ((3, 4, 4), (3, 1, 3), (0, 4, 4), (3, 0, 4), (-1, 4, 4), (3, -1, 4), (3, 4, 0), (3, 4, -1)):
        for steps in ((2, 3), (3, 2), (0, 3), (3, 0), (-1, 3)):
            _copy(gpu, direction, "Matrix", end, sizes, *steps)


BAD_VECTORS = [(3, 0, 1, 1), (3, 0, 2, 1), (3, -1, 1, 1), (0, 4, 0, -1)]
BAD_VECTORS += [(n, 4, *steps) for n in (3, 1) for steps in ((0, 1), (1, 0), (-1, 1), (1, -1))]


@case(direction=DIRECTIONS, arguments=BAD_VECTORS)
def bad_vectors(gpu, direction, arguments):
    _copy(gpu, direction, "Vector", "", arguments[:2], *arguments[2:])


@case(direction=DIRECTIONS, step=(1, 2))
def other_memory(gpu, direction, step):
    name, values = f"cublas{direction}Vector", np.arange(8, dtype="f4")
    for source_kind in ("host", "device"):
        for target_kind in ("host", "device"):
            source = gpu.upload(values) if source_kind == "device" else values
            target = gpu.upload(values * 0) if target_kind == "device" else values * 0
            gpu.keep(f"from {source_kind} to {target_kind}", gpu.status(name, 4, 4, source, step, target, step))
            gpu.keep("target", target)


@case(direction=DIRECTIONS)
def beyond_the_allocation(gpu, direction):
    small, large = gpu.upload(np.zeros(4, "f4")), np.zeros(1 << 22, "f4")
    source, target = (large, small) if direction == "Set" else (small, large)
    gpu.call(f"cublas{direction}Vector", len(large), 4, source, 1, target, 1)


@case(direction=DIRECTIONS, null=("host", "device"))
def null_pointers(gpu, direction, null):
    host, device = (None, gpu.upload(np.zeros(4, "f4"))) if null == "host" else (np.zeros(4, "f4"), None)
    source, target = (host, device) if direction == "Set" else (device, host)
    gpu.call(f"cublas{direction}Vector", 0, 4, source, 1, target, 1)
    gpu.call(f"cublas{direction}Vector", 4, 4, source, 1, target, 1)
    gpu.call(f"cublas{direction}Matrix", 2, 2, 4, source, 2, target, 2)
