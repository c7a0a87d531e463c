"""Contexts: what they own, their sticky error, and which one is current."""

from __future__ import annotations

import _thread

from cuze.driver.device.attributes import attributes_of
from cuze.driver.device.device import Device
from cuze.driver.device.service import Service
from cuze.driver.device.storage import Storage
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled, live_objects, was_issued
from cuze.driver.records import Record
from cuze.driver.threads import Turnstile, unlocked
from cuze.generated import abi, cu
from cuze.generated._native import lib

_DEFAULT_LIMITS = {
    cu.CU_LIMIT_STACK_SIZE: 1024,
    cu.CU_LIMIT_PRINTF_FIFO_SIZE: 8 << 20,
    cu.CU_LIMIT_MALLOC_HEAP_SIZE: 8 << 20,
    cu.CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: 2,
    cu.CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: 2048,
    cu.CU_LIMIT_MAX_L2_FETCH_GRANULARITY: 64,
    cu.CU_LIMIT_PERSISTING_L2_CACHE_SIZE: 0,
}
_identities = iter(range(1, 1 << 62))
#: Oldest first.
active_contexts: list[Context] = []


class Context(Handled):
    """It holds resources only while it is active; lifecycle.py makes it so."""

    INVALID = cu.CUDA_ERROR_INVALID_CONTEXT
    _primaries: dict[Device, Context] = {}
    service: Service

    def __init__(self, device: Device, is_primary: bool = False, flags: int = 0) -> None:
        super().__init__()
        self.device, self.is_primary, self.flags = device, is_primary, flags
        self.references = 0
        self.is_active = False
        #: Held while it is being activated or deactivated.
        self.changing = Turnstile()
        self._error = cu.CUDA_ERROR_CONTEXT_IS_DESTROYED
        self.owned: dict[Handled, None] = {}
        self.greens: set[GreenContext] = set()
        self.record = Record(
            "cuze_context_record",
            lib.CUZE_CONTEXT_RECORD,
            self.handle,
            device=device.ordinal,
            attributes=attributes_of(device),
            attribute_count=cu.CU_DEVICE_ATTRIBUTE_MAX,
        )
        self.storage = Storage(self.record)

    @staticmethod
    def primary_of(device: Device) -> Context:
        if device not in Context._primaries:
            Context._primaries[device] = Context(device, is_primary=True)
        return Context._primaries[device]

    @classmethod
    def from_handle(cls, handle: int) -> Context:
        """A green context stands for its primary one."""
        require(handle, cls.INVALID)
        found = scope_for(handle)
        return found.primary if isinstance(found, GreenContext) else found

    @staticmethod
    def current() -> Context:
        """The calling thread's context, fit for work."""
        context = context_stack.top
        if context is None:
            # libgomp frees memory in host callbacks, and takes this answer as its cue to do that later.
            is_barred = lib.cuze_this_thread().in_callback
            raise CudaError(cu.CUDA_ERROR_NOT_PERMITTED if is_barred else cu.CUDA_ERROR_INVALID_CONTEXT)
        if context._error:
            raise CudaError(context._error)
        if context_stack.green:
            require(context_stack.green.is_alive, cu.CUDA_ERROR_CONTEXT_IS_DESTROYED)
        return context

    @property
    def error(self) -> int:
        """What any work in the context now returns: nothing, a sticky error, or that it is not active."""
        return self._error

    @error.setter
    def error(self, code: int) -> None:
        self._error = code
        with self.record as record:
            record.is_usable = not code

    def stop_direct_calls(self) -> None:
        """Until it is next activated, C leaves all calls in it to Python."""
        with self.record as record:
            record.is_usable = False

    def usable(self) -> Context:
        require(not self._error, self._error)
        return self

    @property
    def has_work(self) -> bool:
        """As far as is known."""
        return bool(self.record.fields.count[lib.CUZE_BUSY])

    def set_limit(self, limit: int, value: int) -> None:
        self.limits[limit] = value
        if limit == cu.CU_LIMIT_STACK_SIZE:
            self.record.fields.stack_limit = value * abi.STACK_SLACK

    def open(self) -> None:
        self.identity = next(_identities)
        self.limits: dict[int, int] = {}
        for limit, value in _DEFAULT_LIMITS.items():
            self.set_limit(limit, value)
        self.cache_config = cu.CU_FUNC_CACHE_PREFER_NONE
        self.peers: set[Context] = set()
        self.service = Service(self.device)
        self.record.fields.service = self.service.address
        self.is_active = True
        active_contexts.append(self)

    def drain(self) -> None:
        """Passes on what kernels have printed, and the message of their fault."""
        if self.is_active and self.service.has_news():
            unlocked(self.service.drain)

    def report(self) -> None:
        """Passes on what kernels have printed, and raises their fault."""
        if not self._error and self.service.has_news() and (fault := unlocked(self.service.drain)):
            self.error = self._error or fault
        if self._error:
            raise CudaError(self._error)

    def close(self) -> None:
        self.is_active = False
        active_contexts.remove(self)
        for other in active_contexts:
            other.peers.discard(self)
        for each in reversed(list(self.owned)):
            if each in self.owned:  # or else it went with its owner
                each.destroy()
        self.service.close()

    def destroy(self) -> None:
        super().destroy()
        self.record.retire()


class GreenContext(Handled):
    """A view of a primary context that has streams of its own. Its share of the processors bounds only what a
    cooperative launch may ask for: CUDA lets work run on more processors than its share."""

    INVALID = cu.CUDA_ERROR_INVALID_CONTEXT

    def __init__(self, primary: Context, processors: int) -> None:
        super().__init__()
        self.primary, self.processors = primary, processors
        self.identity = next(_identities)
        primary.greens.add(self)

    def usable(self) -> GreenContext:
        require(self.is_alive, cu.CUDA_ERROR_CONTEXT_IS_DESTROYED)
        self.primary.usable()
        return self

    def destroy(self) -> None:
        super().destroy()
        self.primary.greens.discard(self)


#: What a CUcontext names.
Scope = Context | GreenContext


def scope_for(handle: int) -> Scope:
    """Null stands for the current one, which need not be usable."""
    found = live_objects.get(handle) if handle else context_stack.scope
    if not isinstance(found, Scope):
        raise CudaError(cu.CUDA_ERROR_CONTEXT_IS_DESTROYED if was_issued(handle) else Context.INVALID)
    return found


class _ContextStack(_thread._local):
    """Each thread has its own. `scope` is what the program made current, and `top` the context that does its work."""

    def __init__(self) -> None:
        self._below: list[Scope] = []
        self._make_current(None)

    def _make_current(self, scope: Scope | None) -> None:
        self.scope = scope
        self.green = scope if isinstance(scope, GreenContext) else None
        self.top = scope.primary if isinstance(scope, GreenContext) else scope
        # A green context has no record, so C leaves the calls that depend on it to Python.
        lib.cuze_this_thread().context = scope.handle if scope else 0
        if self.top:
            self.top.record.publish()

    def push(self, scope: Scope) -> None:
        if self.scope:
            self._below.append(self.scope)
        self._make_current(scope)

    def pop(self) -> Scope | None:
        popped = self.scope
        self._make_current(self._below.pop() if self._below else None)
        return popped


context_stack = _ContextStack()
