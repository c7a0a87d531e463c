"""An image in one context: the memory of its variables."""

from __future__ import annotations

from cuze.driver.code.image import Image
from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.device.writes import write_now
from cuze.driver.errors import require
from cuze.driver.handles import Handled
from cuze.driver.memory.allocation import DEVICE, MANAGED, Allocation
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import Turnstile
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.compiler.interface import Segment

DEVICE_SEGMENT, MANAGED_SEGMENT = 0, 1


def allocate_segment(
    kind: str, segment: Segment, device: Device, context: Context | None, owner: object, spare: int = 0
) -> Allocation | None:
    size = segment["size"] + spare
    return Allocation.create(kind, device, context, size, owner) if size else None


def _contents(memory: Allocation, segment: Segment, bases: tuple[int, int]) -> list[tuple[int, bytes]]:
    contents = [(memory.address + offset, data) for offset, data in segment["contents"]]
    for offset, width, base, target, shift in segment["addresses"]:
        value = (bases[base] + target) % (1 << 64) >> shift
        contents.append((memory.address + offset, value.to_bytes(8, "little")[:width]))
    return contents


def initialize_segment(memory: Allocation, segment: Segment, bases: tuple[int, int]) -> None:
    write_now(memory.device, _contents(memory, segment, bases), cleared=(memory.address, memory.size))


class Refreshed(Handled):
    """The hook for a variable that the program sets through calls, and that must be current before each launch."""

    def refresh(self, stream: Stream) -> None:
        raise NotImplementedError


class Instance(Handled):
    def __init__(self, context: Context, image: Image, shared_managed: Allocation | None) -> None:
        """Without managed memory that other instances share, it gets its own."""
        self.context, self.image = context, image
        self.references: dict[str, Refreshed] = {}
        segments = image.info["segments"]
        plain = allocate_segment(DEVICE, segments[DEVICE_SEGMENT], context.device, context, self, image.spare_bytes)
        own_managed = None
        if not shared_managed:
            own_managed = allocate_segment(MANAGED, segments[MANAGED_SEGMENT], context.device, context, self)
        managed = shared_managed or own_managed
        self.bases = (plain.address if plain else 0, managed.address if managed else 0)
        self._memories = []
        for memory, segment in zip((plain, own_managed), segments):
            if memory:
                initialize_segment(memory, segment, self.bases)
                self._memories.append(memory)
        self._additions: set[bytes] = set()
        self._adding = Turnstile()
        super().__init__()
        context.owned[self] = None

    def add_variables_for(self, kernel: str) -> None:
        """Initialises, once, those that a kernel brings from the PTX for another target."""
        with self._adding:
            for digest, segment in self.image.additions_for(kernel).items():
                if digest not in self._additions:
                    require(self.is_alive, self.INVALID)
                    memory = self._memories[DEVICE_SEGMENT]
                    write_now(memory.device, _contents(memory, segment, self.bases))
                    self._additions.add(digest)

    def variable(self, name: str) -> tuple[int, int]:
        require(name in self.image.info["variables"], cu.CUDA_ERROR_NOT_FOUND)
        segment, offset, size = self.image.info["variables"][name]
        return self.bases[segment] + offset, size

    def destroy(self) -> None:
        super().destroy()
        del self.context.owned[self]
        for part in (*self.references.values(), *self._memories):
            part.destroy()
