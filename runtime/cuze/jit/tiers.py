"""Decides when a kernel has earned native code. Work is counted in the interpreter's steps, of about 2.5 ns each."""

from __future__ import annotations

# What LLVM takes for any kernel, and for each of its operations.
_BUILD_WORK, _BUILD_WORK_PER_OPERATION = 12_000_000, 70_000
# A kernel that has cost this share of its build is likely to go on. One that an earlier run has used too will be used
# by many more, and earns it sooner.
_SHARE, _SHARE_IF_KNOWN = 8, 64
# What starting a warp costs.
_WARP_WORK = 20
# After so many runs have ended before the build that they began, the next one waits for it.
_MOST_ATTEMPTS = 2


def _build_work(operations: int) -> int:
    return _BUILD_WORK + _BUILD_WORK_PER_OPERATION * operations


def is_worth_waiting_for(operations: int, warps: int, attempts: int) -> bool:
    """Whether a first launch should go straight to native code. Its loops are not known, so each counts once."""
    return attempts >= _MOST_ATTEMPTS or warps * (operations + _WARP_WORK) >= _build_work(operations) // 2


def patience_for(operations: int, is_known: bool, attempts: int) -> int:
    """How much work to interpret before a build begins in the background."""
    return 0 if attempts else _build_work(operations) // (_SHARE_IF_KNOWN if is_known else _SHARE)
