"""Puts what the checker has found into words. The numbers are those of include/cuze/check.h."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cuze.driver.memory.allocation import DEVICE, MANAGED, PINNED, REGISTERED
from cuze.generated import abi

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
_RACE, _BARRIER_SKIPPED, _BARRIERS_DIFFER = 8, 9, 10
_TITLES = (
    "out-of-bounds {access}",
    "misaligned {access}",
    "null pointer: {access}",
    "out-of-bounds {access}, in host memory",
    "use after free: {access}",
    "invalid free: malloc did not return this address, or it was freed before",
    "uninitialised {access}",
    "uninitialised device memory was copied out: {size}",
    "race: {access}",
    "barrier not reached by all threads that go on",
    "threads of one block wait at different barriers",
    "member mask {address:#010x} lacks the thread that gives it",
    "member mask names lanes that wait elsewhere: {address:#010x}",
)
_ACCESSES = {
    **dict.fromkeys((abi.READ, abi.VOLATILE_READ), "read"),
    **dict.fromkeys((abi.WRITE, abi.VOLATILE_WRITE), "write"),
    abi.UPDATE: "atomic update",
}
_NULL_POINTER, _HOST_POINTER, COPY = 2, 3, 7
_HOST_ADVICE = "unless an index is far off, the kernel was given a host pointer; use cudaMalloc or cudaMallocManaged"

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


def _place(site: tuple[str, ...]) -> list[str]:
    return [f"at {site[0]}", *(f"  inlined at {frame}" for frame in site[1:])]


def _memory(finding: Any) -> list[str]:
    address, nearest = finding.address, finding.nearest
    if window := _window(finding):
        owner = "the block" if window == "shared" else "the thread"
        return [f"offset {address - (address >> 63 << 64)}; {owner} has {byte_count(nearest.size)} of {window} memory"]
    advice = [_HOST_ADVICE] * (finding.problem == _HOST_POINTER)
    if finding.problem == _NULL_POINTER or not nearest.start:
        return [f"address {address:#x} is in no allocation", *advice]
    offset = address - nearest.start
    relation = (
        f"{byte_count(-offset)} before"
        if offset < 0
        else f"{byte_count(offset - nearest.size)} after"
        if offset >= nearest.size
        else f"{byte_count(offset)} into"
    )
    kind = f"{'freed ' * nearest.is_freed}{list(KINDS.values())[nearest.kind]} of {byte_count(nearest.size)}"
    return [f"address {address:#x} is {relation} the {kind} at {nearest.start:#x}", *advice]


def _other_thread(finding: Any, sites: Sites) -> list[str]:
    thread, place = _thread(finding, finding.other.thread), _place(sites[finding.other.site])
    if finding.problem == _RACE:
        access = _ACCESSES[finding.other.action]
        return [f"no barrier orders it with the {access} of offset {finding.address} by {thread}", *place]
    if finding.problem == _BARRIER_SKIPPED:
        return [f"{thread} went on with fewer barriers behind it"]
    return [f"{thread} waits", *place]


def details_of(finding: Any, kernel: str, sites: Sites) -> list[str]:
    if finding.problem == COPY:
        return _memory(finding)
    block = ",".join(map(str, finding.block))
    lines = [f"in kernel {kernel}", f"by {_thread(finding, finding.deed.thread)} of block ({block})"]
    lines += _place(sites[finding.deed.site])
    if finding.problem in (_RACE, _BARRIER_SKIPPED, _BARRIERS_DIFFER):
        return lines + _other_thread(finding, sites)
    return lines + _memory(finding) if finding.problem < COPY else lines
