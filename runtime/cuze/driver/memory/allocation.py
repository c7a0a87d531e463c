"""Memory that a program knows by its address."""

from __future__ import annotations

from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.handles import Handled, live_objects
from cuze.generated import cu
from cuze.generated._native import lib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol, TypeVar

    from cuze.ze.base import Owned

    Kind = TypeVar("Kind", bound="Allocation")

    class Watcher(Protocol):
        """The hook through which a tool follows all allocations."""

        def margin_for(self, size: int) -> int:
            """How many unused bytes a new allocation gets behind it."""

        def note_made(self, allocation: Allocation) -> None: ...

        def note_usable(self, allocation: Allocation, usable: bool) -> None: ...

        def note_exported(self, allocation: Allocation) -> None: ...

        def take_freed(self, allocation: Allocation) -> None:
            """Closes its memory, at once or later."""


# Managed memory is host memory underneath: drivers' own migration uses a fault handler, which has crashed hosts.
DEVICE, PINNED, MANAGED, REGISTERED = "device", "pinned", "managed", "registered"
_KINDS_IN_C = {
    DEVICE: lib.CUZE_DEVICE_MEMORY,
    MANAGED: lib.CUZE_MANAGED_MEMORY,
    PINNED: lib.CUZE_HOST_MEMORY,
    REGISTERED: lib.CUZE_HOST_MEMORY,
}
#: At most one.
watchers: list[Watcher] = []


class Allocation(Handled):
    """`owner` is what made it, and so alone may free it; None if the program did, directly."""

    #: Whether it was mapped into a reserved range, where neighbours may be used as one.
    is_mapping = False
    is_stream_ordered = False
    #: Whether another process may have it open.
    is_exported = False
    pool_handle = 0
    flags = 0
    synchronous_copies = False

    def __init__(
        self,
        kind: str,
        device: Device,
        context: Context | None,
        address: int,
        size: int,
        memory: Owned | None = None,
        owner: object = None,
        margin: int = 0,
    ) -> None:
        self.kind = kind
        self.device = device
        self.context = context
        self.address = address
        self.size = size
        self.memory = memory
        self.owner = owner
        self.margin = margin
        #: Hints for managed memory, by topic and oldest first: first page, end page, value.
        self.advice: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        self._charge = size if kind == DEVICE and memory else 0
        self.publish()
        (context or system).owned[self] = None
        for watcher in watchers:
            watcher.note_made(self)

    @classmethod
    def create(
        cls: type[Kind], kind: str, device: Device, context: Context | None, size: int, owner: object = None
    ) -> Kind:
        on_host = kind != DEVICE
        if size > device.total_memory - (0 if on_host else device.used_memory):
            raise CudaError(cu.CUDA_ERROR_OUT_OF_MEMORY)
        margin = watchers[0].margin_for(size) if watchers else 0
        memory = system.ze_context.allocate(device.ze, size + margin, on_host)
        return cls(kind, device, context, memory.handle, size, memory, owner, margin)

    def publish(self) -> None:
        """Lets calls find it, under a new handle, and counts it as used."""
        Handled.__init__(self)
        context = 0 if self.context is None else self.context.handle
        kind = _KINDS_IN_C[self.kind]
        if not lib.cuze_add_range(self.address, self.size, self.handle, context, self.device.ordinal, kind):
            raise MemoryError
        self.device.used_memory += self._charge

    def withdraw(self) -> bool:
        """Undoes `publish`, and says whether there was anything to undo."""
        if live_objects.pop(self.handle, None) is None:
            return False
        lib.cuze_remove_range(self.address, self.handle)
        self.device.used_memory -= self._charge
        return True

    @property
    def end(self) -> int:
        return self.address + self.size

    @property
    def is_freeable(self) -> bool:
        return self.owner is None

    def set_usable(self, usable: bool) -> None:
        """Says whether kernels that are launched from now on may use it."""
        for watcher in watchers:
            watcher.note_usable(self, usable)

    def forget_address(self) -> None:
        """From now on, no call finds it."""
        lib.cuze_remove_range(self.address, self.handle)

    def release(self) -> None:
        """What the program's free does."""
        self.destroy()

    def destroy(self) -> None:
        """The device must be done with it."""
        owned = (self.context or system).owned
        if self not in owned:
            return
        del owned[self]
        self.withdraw()
        if watchers:
            watchers[0].take_freed(self)
        elif self.memory:
            self.memory.close()


def allocation_at(address: int, size: int = 1) -> Allocation | None:
    """Any that overlaps these bytes."""
    found = live_objects.get(lib.cuze_find_range(address, size))
    return found if isinstance(found, Allocation) else None


def allocation_starting_at(address: int, *kinds: str) -> Allocation | None:
    found = allocation_at(address)
    return found if found and found.address == address and found.kind in kinds else None
