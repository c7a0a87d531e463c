"""Memory that a program knows by its address."""

from __future__ import annotations

from cuze.driver.device.system import system
from cuze.driver.errors import require
from cuze.driver.handles import Handled
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from cuze.driver.device.context import Context
    from cuze.driver.device.device import Device
    from cuze.driver.streams.stream import Stream
    from cuze.ze.base import Owned

    Kind = TypeVar("Kind", bound="Allocation")

# Managed memory is host memory underneath: drivers' own migration uses a fault handler, which has crashed hosts.
DEVICE, PINNED, MANAGED, REGISTERED = "device", "pinned", "managed", "registered"


class Allocation(Handled):
    #: Whether it was mapped into a reserved range, where neighbours may be used as one.
    is_mapping = False
    is_stream_ordered = False
    pool_handle = 0
    #: Unused bytes behind it.
    _margin = 0

    def __init__(
        self, kind: str, device: Device, context: Context | None, address: int, size: int, memory: Owned | None = None
    ) -> None:
        super().__init__()
        self.kind, self.device, self.context = kind, device, context
        self.address, self.size, self.end = address, size, address + size
        self.memory = memory
        self.flags = 0
        #: What made it, and so alone may free it; None if the program did, directly.
        self.owner: object = None
        self.synchronous_copies = False
        #: Hints for managed memory, by topic and oldest first: first page, end page, value.
        self.advice: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        system.memory.add(self)
        (context or system).owned[self] = None
        device.used_memory += self._charge
        if system.checker:
            system.checker.track(self)

    @property
    def _charge(self) -> int:
        return self.size if self.kind == DEVICE and self.memory else 0

    @classmethod
    def create(
        cls: type[Kind], kind: str, device: Device, context: Context | None, size: int, owner: object = None
    ) -> Kind:
        require(size <= device.total_memory - device.used_memory * (kind == DEVICE), cu.CUDA_ERROR_OUT_OF_MEMORY)
        margin = system.checker.margin_for(size) if system.checker else 0
        memory = system.ze_context.allocate(device.ze, size + margin, on_host=kind != DEVICE)
        allocation = cls(kind, device, context, memory.handle, size, memory)
        allocation.owner = owner
        if system.checker:
            allocation._margin = margin
            system.checker.track(allocation, margin)
        return allocation

    @staticmethod
    def starting_at(address: int, *kinds: str) -> Allocation | None:
        found = system.memory.find(address)
        return found if found and found.address == address and found.kind in kinds else None

    @property
    def is_freeable(self) -> bool:
        return self.owner is None

    def set_usable(self, usable: bool) -> None:
        """Says whether kernels that are launched from now on may use it."""
        if system.checker:
            system.checker.set_usable(self.address, None if usable else system.next_launch)

    def release(self) -> None:
        """What the program's free does."""
        self.destroy()

    def release_after(self, stream: Stream) -> None:
        """What the program's stream-ordered free does."""
        self.owner = stream
        self.set_usable(False)
        stream.retain(self.destroy)

    def destroy(self) -> None:
        """The device must be done with it."""
        if self.is_alive:
            super().destroy()
            system.memory.remove(self)
            del (self.context or system).owned[self]
            self.device.used_memory -= self._charge
            if system.checker:
                system.checker.release(self.address, self.size + self._margin, self.memory if self._margin else None)
            if self.memory and not self._margin:
                self.memory.close()
