"""Plans for several devices, and the memory of their descriptors."""

from __future__ import annotations

from cuze.api.cufft.distributions import Distribution, Line
from cuze.api.cufft.parts import Descriptor, complete_on, packed, reading, writing
from cuze.api.cufft.plan import Plan
from cuze.binding.arguments import InvalidArgument, Pointer, array_of
from cuze.binding.library import StatusError
from cuze.binding.maths import expect
from cuze.driver.allocating import allocate, free_at
from cuze.driver.device.system import system
from cuze.driver.memory.allocation import DEVICE
from cuze.generated import cufft
from cuze.generated.cufft_types import ffi
from cuze.math.errors import NotSupported
from cuze.math.operands import Data
from cuze.math.session import primary_context
from cuze.ze.base import address_of

_MOST_DEVICES = 16
#: By the address of each descriptor from cufftXtMalloc, its two structures.
_descriptors: dict[int, tuple[Pointer, Pointer]] = {}


def cufftXtSetGPUs(plan: Plan, nGPUs: int, whichGPUs: Pointer) -> None:
    expect(not plan.problem, cufft.CUFFT_INVALID_PLAN)
    expect(2 <= nGPUs <= _MOST_DEVICES)
    ordinals = array_of(whichGPUs, nGPUs)
    expect(all(0 <= ordinal < len(system.devices) for ordinal in ordinals), cufft.CUFFT_INVALID_DEVICE)
    plan.devices = [system.devices[ordinal] for ordinal in ordinals]


def cufftXtQueryPlan(plan: Plan, queryStruct: int, queryType: int) -> None:
    expect(queryStruct)
    line = plan.distributed()
    if not isinstance(line, Line):
        raise StatusError(cufft.CUFFT_INVALID_PLAN)
    expect(queryType == cufft.CUFFT_QUERY_1D_FACTORS)
    factors = ffi.cast("cufftXt1dFactors *", queryStruct)
    factors.size, factors.stringCount = line.factor1 * line.factor2, line.string_count
    factors.stringLength, factors.substringLength = factors.size // line.string_count, line.factor1 // line.string_count
    factors.factor1, factors.factor2 = line.factor1, line.factor2
    lengths = {
        "string": factors.stringLength,
        "substring": factors.substringLength,
        "factor1": factors.factor1,
        "factor2": factors.factor2,
    }
    for name, length in lengths.items():
        setattr(factors, f"{name}Mask", length - 1)
        setattr(factors, f"{name}Shift", length.bit_length() - 1)


def _distribution(plan: Plan) -> Distribution:
    if plan.problem and not plan.devices:
        raise NotSupported("a descriptor for a plan on one device")
    return plan.distributed()


def _free(parts: Pointer) -> None:
    for address in parts.data[0 : parts.nGPUs]:
        free_at(address)


def cufftXtMalloc(plan: Plan, descriptor: Pointer, format: int) -> None:
    sizes = _distribution(plan).sizes(format)
    ordinals = [device.ordinal for device in plan.devices]
    parts = ffi.new("cudaXtDesc *", {"nGPUs": len(sizes), "GPUs": ordinals, "size": sizes})
    try:
        for index, (device, size) in enumerate(zip(plan.devices, sizes)):
            parts.data[index] = allocate(DEVICE, primary_context(device), size) if size else 0
    except Exception:
        _free(parts)
        raise
    fields = ffi.new("cudaLibXtDesc *", {"descriptor": parts, "library": cufft.LIB_FORMAT_CUFFT, "subFormat": format})
    _descriptors[address_of(fields)] = fields, parts
    descriptor[0] = fields


def cufftXtFree(descriptor: int) -> None:
    if descriptor:
        expect(descriptor in _descriptors)
        _, parts = _descriptors.pop(descriptor)
        _free(parts)


def cufftXtMemcpy(plan: Plan, dstPointer: int, srcPointer: int, type: int) -> None:
    """On the host the data are in their natural order."""
    distribution, first = _distribution(plan), plan.devices[:1]
    expect(dstPointer and srcPointer and dstPointer != srcPointer)
    plan.wait_for_stream()

    def descriptor_at(address: int) -> Descriptor:
        return Descriptor(ffi.cast("cudaLibXtDesc *", address), plan.devices)

    if type == cufft.CUFFT_COPY_HOST_TO_DEVICE:
        target = descriptor_at(dstPointer)
        distribution.check_upload(target.format)
        whole = distribution.whole(target.format)
        complete_on(first, [reading(packed(Data(srcPointer, whole.dtype).anywhere(), whole.shape), whole)])
        distribution.scatter(whole, target, target.format)
    elif type == cufft.CUFFT_COPY_DEVICE_TO_HOST:
        source = descriptor_at(srcPointer)
        distribution.check_download(source.format)
        whole = distribution.gathered(source)
        complete_on(first, [writing(packed(Data(dstPointer, whole.dtype).anywhere(), whole.shape), whole)])
    elif type == cufft.CUFFT_COPY_DEVICE_TO_DEVICE:
        distribution.copy(descriptor_at(srcPointer), descriptor_at(dstPointer))
    else:
        raise InvalidArgument
