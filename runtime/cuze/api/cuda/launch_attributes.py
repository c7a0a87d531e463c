"""Launch attributes: where each may stand, and which values it takes.

All are hints, and are only kept and given back, except for a cooperative launch, clusters, events,
the modes that lift limits, and those that are refused.
"""

from __future__ import annotations

from cuze.binding.arguments import Pointer, bytes_of, overwrite
from cuze.driver.device.attributes import STREAM_PRIORITIES, attributes_of
from cuze.driver.device.device import Device
from cuze.driver.errors import require, unsupported
from cuze.generated import cu
from cuze.generated._native import ffi

_OF_ALL = {
    cu.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW,
    cu.CU_LAUNCH_ATTRIBUTE_PRIORITY,
    cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP,
    cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN,
}
OF_STREAMS = _OF_ALL | {cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY}
READABLE_OF_NODES = _OF_ALL | {
    cu.CU_LAUNCH_ATTRIBUTE_COOPERATIVE,
    cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
    cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
    cu.CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE,
    cu.CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
    cu.CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE,
    cu.CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE,
}
OF_NODES = READABLE_OF_NODES | {cu.CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING}
OF_LAUNCHES = OF_NODES | {cu.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION}

# The member of CUlaunchAttributeValue that holds each.
_MEMBERS = {
    cu.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: "accessPolicyWindow",
    cu.CU_LAUNCH_ATTRIBUTE_COOPERATIVE: "cooperative",
    cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: "syncPolicy",
    cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: "clusterDim",
    cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: "clusterSchedulingPolicyPreference",
    cu.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: "programmaticStreamSerializationAllowed",
    cu.CU_LAUNCH_ATTRIBUTE_PRIORITY: "priority",
    cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: "memSyncDomainMap",
    cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: "memSyncDomain",
    cu.CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: "deviceUpdatableKernelNode",
    cu.CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: "sharedMemCarveout",
    cu.CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: "nvlinkUtilCentricScheduling",
    cu.CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE: "portableClusterSizeMode",
    cu.CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE: "sharedMemoryMode",
}
_DEFAULTS = {cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: b"\xff" * 4}


def stored_priority(priority: int) -> bytes:
    least, greatest = STREAM_PRIORITIES
    return max(min(priority, least), greatest).to_bytes(4, "little", signed=True)


def _check_window(window: Pointer, device: Device) -> None:
    require(window.num_bytes <= attributes_of(device)[cu.CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE])
    require(0 <= window.hitRatio <= 1)
    require(window.missProp != cu.CU_ACCESS_PROPERTY_PERSISTING)


def _check_updatable(node: Pointer) -> None:
    if node.deviceUpdatable:
        raise unsupported("updating a graph from device code")


def stored(attribute: int, value: Pointer, device: Device) -> bytes:
    """Checks a CUlaunchAttributeValue, and returns what counts of it."""
    if attribute == cu.CU_LAUNCH_ATTRIBUTE_PRIORITY:
        return stored_priority(value.priority)
    if attribute == cu.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW:
        _check_window(value.accessPolicyWindow, device)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY:
        require(cu.CU_SYNC_POLICY_AUTO <= value.syncPolicy <= cu.CU_SYNC_POLICY_BLOCKING_SYNC)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION:
        shape = (value.clusterDim.x, value.clusterDim.y, value.clusterDim.z)
        require(all(shape) or not any(shape), cu.CUDA_ERROR_INVALID_CLUSTER_SIZE)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
        require(0 <= value.clusterSchedulingPolicyPreference <= cu.CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
        require(0 <= value.memSyncDomain <= cu.CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
        require(value.sharedMemCarveout <= 100)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE:
        require(0 <= value.portableClusterSizeMode <= cu.CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE:
        require(0 <= value.sharedMemoryMode <= cu.CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY)
    elif attribute == cu.CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE:
        _check_updatable(value.deviceUpdatableKernelNode)
    return bytes_of(ffi.addressof(value, _MEMBERS[attribute]))


def give_back(attributes: dict[int, bytes], attribute: int, value: Pointer) -> None:
    overwrite(value, (_DEFAULTS | attributes).get(attribute, b""))
