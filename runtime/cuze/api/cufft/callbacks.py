"""Callbacks. As in NVIDIA's shared library, those in LTO IR are taken, and those given by an address are not."""

from __future__ import annotations

from cuze.api.cufft.plan import Plan
from cuze.api.cufft.stages import ELEMENTS, Callback
from cuze.binding.library import StatusError
from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.generated._native import ffi
from cuze.math.errors import NotSupported
from cuze.messages import say_once


def cufftXtSetJITCallback(plan: Plan, symbol: int, code: int, size: int, type: int, callerInfo: int) -> None:
    if not symbol:
        raise NotSupported("a callback without a name")
    name = ffi.string(ffi.cast("char *", symbol)).decode(errors="replace")
    expect(not plan.problem, cufft.CUFFT_INVALID_PLAN)
    expect(0 <= type < cufft.CUFFT_CB_UNDEFINED, cufft.CUFFT_INVALID_TYPE)
    expect(name.isidentifier() and code and size)
    is_store, place = divmod(type, len(ELEMENTS))
    info = ffi.cast("uintptr_t *", callerInfo)[0] if callerInfo else 0
    callback = Callback(name, ffi.unpack(ffi.cast("char *", code), size), bool(is_store), list(ELEMENTS)[place], info)
    if is_store:
        plan.store_callback = callback
    else:
        plan.load_callback = callback


def _refusal(name: str, status: int) -> StatusError:
    say_once(f"{name} is not supported; give callbacks as LTO IR to cufftXtSetJITCallback, and use no shared memory")
    return StatusError(status)


def cufftXtSetCallback(plan: int, routines: int, type: int, callerInfo: int, *, name: str) -> None:
    raise _refusal(name, cufft.CUFFT_NOT_IMPLEMENTED)


def cufftXtClearCallback(plan: int, type: int, *, name: str) -> None:
    raise _refusal(name, cufft.CUFFT_NOT_IMPLEMENTED)


def cufftXtSetCallbackSharedSize(plan: int, type: int, sharedSize: int, *, name: str) -> None:
    raise _refusal(name, cufft.CUFFT_INVALID_PLAN)
