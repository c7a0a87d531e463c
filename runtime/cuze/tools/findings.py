"""Puts what the checker has found into words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cuze.driver.memory.allocation import DEVICE, MANAGED, PINNED, REGISTERED
from cuze.generated import abi
from cuze.generated._native import ffi

HEAP, VARIABLES = "heap", "variables"
#: A range's kind is its position here.
KINDS = {
    DEVICE: "device allocation",
    MANAGED: "managed allocation",
    PINNED: "pinned allocation",
    REGISTERED: "registered host memory",
    HEAP: "block from malloc",
    VARIABLES: "module's variables",
}
_TITLES = {
    abi.OUT_OF_BOUNDS: "out-of-bounds {access}",
    abi.MISALIGNED: "misaligned {access}",
    abi.NULL_POINTER: "null pointer: {access}",
    abi.HOST_POINTER: "out-of-bounds {access}, in host memory",
    abi.USE_AFTER_FREE: "use after free: {access}",
    abi.INVALID_FREE: "invalid free: malloc did not return this address, or it was freed before",
    abi.UNINITIALISED: "uninitialised {access}",
    abi.UNINITIALISED_COPY: "uninitialised device memory was copied out: {size}",
    abi.RACE: "race: {access}",
    abi.BARRIER_SKIPPED: "barrier not reached by all threads that go on",
    abi.BARRIERS_DIFFER: "threads of one block wait at different barriers",
    abi.CALLER_NOT_A_MEMBER: "member mask {address:#010x} lacks the thread that gives it",
    abi.MEMBERS_MISSING: "member mask names lanes that wait elsewhere: {address:#010x}",
    abi.NOT_AWAITED: "missing wait: {access}",
    abi.EARLY_PRODUCT: "missing wait: use of a register that a wgmma may still be writing",
    abi.OWNER_EXITED: "{access} of a block that may have exited",
    abi.OWNER_UNSTARTED: "{access} of a block that may not have started",
    abi.DEADLOCK: "deadlock: all threads wait, and none is left to complete this mbarrier's phase",
}
#: These stop the kernel.
FATAL = (
    *(abi.OUT_OF_BOUNDS, abi.MISALIGNED, abi.NULL_POINTER, abi.HOST_POINTER),
    *(abi.USE_AFTER_FREE, abi.INVALID_FREE, abi.DEADLOCK),
)
_BETWEEN_THREADS = (abi.RACE, abi.NOT_AWAITED, abi.EARLY_PRODUCT, abi.BARRIER_SKIPPED, abi.BARRIERS_DIFFER)
_OF_MASKS = (abi.CALLER_NOT_A_MEMBER, abi.MEMBERS_MISSING)
_ACCESSES = {
    **dict.fromkeys((abi.READ, abi.VOLATILE_READ), "read"),
    **dict.fromkeys((abi.WRITE, abi.VOLATILE_WRITE), "write"),
    abi.UPDATE: "atomic update",
    abi.ASYNC_READ: "asynchronous read",
    abi.ASYNC_WRITE: "asynchronous write",
    abi.ASYNC_UPDATE: "asynchronous update",
}
_CLUSTER_ADVICE = {
    abi.OWNER_EXITED: "nothing keeps that block from exiting first; synchronise the cluster before any block ends",
    abi.OWNER_UNSTARTED: "synchronise the cluster before the first access to another block's memory",
}
_HOST_ADVICE = "unless an index is far off, the {} was given a host pointer; use cudaMalloc or cudaMallocManaged"

Sites = Sequence[tuple[str, ...]]


def byte_count(count: int) -> str:
    return f"{count} byte{'s' * (count != 1)}"


def _window(finding: Any) -> str:
    return {abi.SHARED: "shared", abi.LOCAL: "local"}.get(finding.space, "")


def title_of(finding: Any) -> str:
    size, window = byte_count(finding.size), _window(finding)
    access = f"{_ACCESSES.get(finding.deed.action)} of {size}" + (f" in {window} memory" if window else "")
    return _TITLES[finding.problem].format(access=access, size=size, address=finding.address)


def _thread(finding: Any, number: int) -> str:
    width, height, _ = finding.shape
    return f"thread ({number % width},{number // width % height},{number // width // height})"


def _block(place: Any) -> str:
    return f"block ({','.join(map(str, place))})"


def _if_foreign(finding: Any, place: Any) -> str:
    return f" of {_block(place)}" if list(place) != list(finding.block) else ""


def _place(site: tuple[str, ...]) -> list[str]:
    return [f"at {site[0]}", *(f"  inlined at {frame}" for frame in site[1:])]


def _relation(offset: int, size: int) -> str:
    if offset < 0:
        return f"{byte_count(-offset)} before"
    if offset >= size:
        return f"{byte_count(offset - size)} after"
    return f"{byte_count(offset)} into"


def _memory(finding: Any, user: str = "kernel") -> list[str]:
    address, nearest = finding.address, finding.nearest
    if window := _window(finding):
        is_foreign = _if_foreign(finding, finding.owner)
        owner = _block(finding.owner) if is_foreign else "the block" if window == "shared" else "the thread"
        offset = int(ffi.cast("int64_t", address))
        advice = [_CLUSTER_ADVICE[finding.problem]] if finding.problem in _CLUSTER_ADVICE else []
        return [f"offset {offset}; {owner} has {byte_count(nearest.size)} of {window} memory", *advice]
    advice = [_HOST_ADVICE.format(user)] if finding.problem == abi.HOST_POINTER else []
    if finding.problem == abi.NULL_POINTER or not nearest.start:
        return [f"address {address:#x} is in no allocation", *advice]
    kind = list(KINDS.values())[nearest.kind]
    memory = f"{'freed ' if nearest.is_freed else ''}{kind} of {byte_count(nearest.size)} at {nearest.start:#x}"
    return [f"address {address:#x} is {_relation(address - nearest.start, nearest.size)} the {memory}", *advice]


def _other_thread(finding: Any, sites: Sites) -> list[str]:
    thread = _thread(finding, finding.other.thread) + _if_foreign(finding, finding.other_block)
    place = _place(sites[finding.other.site])
    if finding.problem == abi.EARLY_PRODUCT:
        return ["no wgmma.wait_group covers the product", *place]
    if finding.problem in (abi.RACE, abi.NOT_AWAITED):
        lack = "no barrier orders it with" if finding.problem == abi.RACE else "no wait orders it after"
        offset = f"offset {finding.address}{_if_foreign(finding, finding.owner)}"
        return [f"{lack} the {_ACCESSES[finding.other.action]} of {offset} by {thread}", *place]
    if finding.problem == abi.BARRIER_SKIPPED:
        return [f"{thread} went on with fewer barriers behind it"]
    return [f"{thread} waits", *place]


def _mbarrier(finding: Any) -> list[str]:
    arrivals, size = (finding.size & 0xFFFFFFFF) >> 1, int(ffi.cast("int32_t", finding.size >> 32))
    balance = f"lacks {byte_count(size)}" if size >= 0 else f"has got {byte_count(-size)} more than it expects"
    return [f"the mbarrier at offset {finding.address} {balance}, and its count of pending arrivals is {arrivals}"]


def details_of_operand(finding: Any, call: str) -> list[str]:
    return [f"in {call}, for an operand of that size", *_memory(finding, "call")]


def details_of(finding: Any, kernel: str, sites: Sites) -> list[str]:
    if finding.problem == abi.UNINITIALISED_COPY:
        return _memory(finding)
    lines = [f"in kernel {kernel}", f"by {_thread(finding, finding.deed.thread)} of {_block(finding.block)}"]
    lines += _place(sites[finding.deed.site])
    if finding.problem == abi.DEADLOCK:
        return lines + _mbarrier(finding)
    if finding.problem in _BETWEEN_THREADS:
        return lines + _other_thread(finding, sites)
    return lines if finding.problem in _OF_MASKS else lines + _memory(finding)
