"""A device, as CUDA describes one."""

from __future__ import annotations

from cuze.compiler.target import Target
from cuze.driver.errors import require
from cuze.generated import cu, zec
from cuze.settings import Settings
from cuze.ze import driver as ze

WARP_SIZE = 32
DEFAULT_SHARED = 48 << 10
#: Kernels on SPIR-V devices keep some shared memory for their barriers.
_RESERVED_SHARED = 1 << 10
MOST_BLOCKS_PER_PROCESSOR = 32


def _target_for(device: ze.Device, settings: Settings) -> Target:
    modules = device.modules
    # Intel's emulated fp64 has given wrong results at sub-group size 32, so ours is used in its place.
    emulates_fp64 = modules.fp64flags & zec.DEVICE_FP_FLAG_SOFT_FLOAT
    return Target(
        format="spirv" if modules.spirvVersionSupported else "cpu",
        processor="" if modules.spirvVersionSupported else settings.cpu_level,
        fp64=bool(modules.flags & zec.DEVICE_MODULE_FLAG_FP64) and not emulates_fp64,
        exact_division=bool(modules.fp32flags & zec.DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT),
        argument_limit=modules.maxArgumentsSize,
    )


class Device:
    #: By ordinal.
    visible: list[Device] = []

    def __init__(self, ordinal: int, device: ze.Device, settings: Settings) -> None:
        self.ordinal = self.handle = ordinal
        self.ze, core = device, device.core
        self.uuid = bytes(core.uuid)
        #: Domain, bus and device. They only have to tell devices apart.
        self.pci_address = (0, ordinal + 1, 0)
        self.total_memory: int = sum(memory.totalSize for memory in device.memories)
        self.used_memory = 0
        self.processors: int = max(core.numSlices * core.numSubslicesPerSlice, 1)
        self.most_threads: int = min(device.compute.maxTotalGroupSize, device.compute.maxGroupSizeX, 1024)
        hardware_threads = core.numEUsPerSubslice * core.numThreadsPerEU * WARP_SIZE
        self.threads_per_processor: int = min(max(hardware_threads, self.most_threads), 2048)
        self.most_shared: int = min(device.compute.maxSharedLocalMemory, 164 << 10) - _RESERVED_SHARED
        compute = zec.COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE
        cooperative_group = device.group_with(compute | zec.COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS)
        self.cooperates = cooperative_group is not None
        self.queue_group = (cooperative_group if self.cooperates else device.group_with(compute)) or 0
        #: Whether kernels can use any memory of the process, and whether their atomics hold against the host's.
        self.reaches_pageable = bool(device.access.sharedSystemAllocCapabilities & zec.MEMORY_ACCESS_CAP_FLAG_RW)
        self.has_host_atomics = bool(device.access.hostAllocCapabilities & zec.MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC)
        self.target = _target_for(device, settings)

    @staticmethod
    def from_handle(ordinal: int) -> Device:
        require(0 <= ordinal < len(Device.visible), cu.CUDA_ERROR_INVALID_DEVICE)
        return Device.visible[ordinal]

    def can_access(self, peer: Device) -> bool:
        return peer is not self and self.ze.can_access(peer.ze)

    def resident_blocks(self, threads: int, shared: int) -> int:
        """How many blocks one processor holds at once."""
        by_threads = self.threads_per_processor // (-(-threads // WARP_SIZE) * WARP_SIZE)
        by_shared = (self.most_shared + _RESERVED_SHARED) // (shared + _RESERVED_SHARED)
        return min(by_threads, by_shared, MOST_BLOCKS_PER_PROCESSOR)
