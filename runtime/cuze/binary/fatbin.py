"""Reads fatbin containers and cubins, and chooses the PTX to run."""

from __future__ import annotations

import struct

from cuze.binary import elf
from cuze.binary.errors import DamagedImage, NoPtx
from cuze.binary.payload import MOST_BYTES, Payload, check_size, decompress, plain, text_of, unpacked_size

WRAPPER_MAGIC = b"\xb1\x43\x62\x46"
MAGIC = b"\x50\xed\x55\xba"
HEADER_SIZE = 16
_PTX, _CUBIN = 1, 2
# Our own kind of entry: one of several PTX units that are all to be linked.
_LINKED = 0x4355
# A container may hold code for many architectures.
_MOST_CONTAINER_BYTES = 8 * MOST_BYTES
_VERSION = b"\n.version"
_ENTRY = struct.Struct("<H2xIQI8xI8xQ8xQ")
_FLAGS = {"none": 0, "lz4": 0x2000, "zstd": 0x8000}
_OBSOLETE_COMPRESSION = 0x1000
# As in sm_90a and sm_120f.
_FOR_ARCHITECTURE, _FOR_FAMILY = 0x100000, 0x200000
_LETTERS = {_FOR_ARCHITECTURE: "a", _FOR_FAMILY: "f"}
# The machine code of a kernel that only returns takes no more.
_EMPTY_KERNEL_BYTES = 256


class Entry:
    def __init__(self, data: bytes, start: int) -> None:
        self.kind, header, size, compressed, self.architecture, flags, whole = _ENTRY.unpack_from(data, start)
        self.end = start + header + size
        if header < 64 or self.end > len(data) or compressed > size or flags & _OBSOLETE_COMPRESSION:
            raise DamagedImage("a fatbin entry is damaged, or compressed in a way that predates CUDA 11")
        self._reach = flags & (_FOR_ARCHITECTURE | _FOR_FAMILY)
        self._method = next((method for method, flag in _FLAGS.items() if flags & flag), "none")
        self._data, self.unpacked_size = data, 0 if self._method == "none" else whole
        self._range = slice(start + header, start + header + (compressed or size))

    @property
    def target(self) -> str:
        return f"{self.architecture}{_LETTERS.get(self._reach, '')}"

    def runs_on(self, capability: int) -> bool:
        if self._reach == _FOR_ARCHITECTURE:
            return bool(self.architecture == capability)
        is_in_family = self.architecture // 10 == capability // 10
        return bool(self.architecture <= capability and (is_in_family or not self._reach))

    def distance_from(self, capability: int) -> tuple[bool, int, bool]:
        """What a GPU would run comes first. Code for one architecture alone is what its authors meant to run there."""
        return not self.runs_on(capability), abs(self.architecture - capability), not self._reach

    @property
    def payload(self) -> Payload:
        return (self._method, self._data[self._range], self.unpacked_size)


def size_of(header: bytes) -> int:
    return int(sum(struct.unpack_from("<HQ", header, 6)))


def entries(container: bytes) -> list[Entry]:
    found = []
    try:
        position, end = struct.unpack_from("<H", container, 6)[0], size_of(container)
        while position < end:
            found.append(Entry(container, position))
            position = found[-1].end
    except struct.error:
        raise DamagedImage("the fatbin is cut short") from None
    check_size(sum(entry.unpacked_size for entry in found), _MOST_CONTAINER_BYTES)
    return found


def pack_linked(units: list[Payload], is_complete: bool) -> bytes:
    """One unit that lacks nothing stays PTX, which NVIDIA's driver can load too, should a client cache it."""
    if len(units) == 1 and is_complete:
        return text_of(units[0]).encode() + b"\0"
    body = b"".join(
        _ENTRY.pack(_LINKED, _ENTRY.size, len(data), len(data), 0, _FLAGS[method], size) + data
        for method, data, size in units
    )
    return MAGIC + struct.pack("<HHQ", 1, HEADER_SIZE, len(body)) + body


def ptx_in_cubin(data: bytes) -> list[Payload]:
    """A cubin that was built with line information keeps its PTX, with a NUL for each line's end. The linker
    joins the sections of debug builds into one."""
    cubin = elf.Elf(data)
    units = []
    for section in cubin.contents(cubin.named(".nv_debug_ptx_txt")):
        preamble, *bodies = (b"\n" + section.replace(b"\0", b"\n")).split(_VERSION)
        texts = [_VERSION + body for body in bodies] or [b""]
        units += [plain((preamble + texts[0])[1:]), *map(plain, texts[1:])]
    return units


def has_code(container: bytes) -> bool:
    """nvcc puts a cubin without kernels into each program."""
    return any(
        entry.kind != _CUBIN or elf.Elf(decompress(entry.payload)).named(".text.") for entry in entries(container)
    )


class MachineCode:
    """A cubin that a GPU would run, where we run PTX that was built for another target."""

    def __init__(self, entry: Entry) -> None:
        self.target, self._payload = entry.target, entry.payload

    def has_instructions_for(self, kernel: str) -> bool:
        return elf.Elf(decompress(self._payload)).size_of_section(f".text.{kernel}") > _EMPTY_KERNEL_BYTES


def _passed_over(cubins: list[Entry], ptx: Entry, capability: int) -> list[MachineCode]:
    """A GPU takes PTX only if it has no cubin of its own generation."""
    if ptx.runs_on(capability):
        cubins = [entry for entry in cubins if entry.architecture // 10 == capability // 10]
    return [MachineCode(entry) for entry in cubins[:1] if entry.target != ptx.target]


class Code:
    """A module's PTX."""

    def __init__(
        self, candidates: list[list[Payload]], is_alone: bool, passed_over: list[MachineCode] | None = None
    ) -> None:
        self.passed_over = passed_over or []
        #: The units for each target that it was built for, the best first.
        self.candidates = candidates
        #: Whether it is one unit that comes from neither a cubin, a linker nor a program, and may have mistakes in it.
        self.is_alone = is_alone


def _code_in_container(container: bytes, capability: int) -> Code:
    """The highest target that the device has, else the nearest other, else what a cubin carries."""
    present = entries(container)
    if linked := [entry.payload for entry in present if entry.kind == _LINKED]:
        return Code([linked], is_alone=False)
    present.sort(key=lambda entry: entry.distance_from(capability))
    cubins = [entry for entry in present if entry.kind == _CUBIN]
    if texts := [entry for entry in present if entry.kind == _PTX]:
        return Code([[entry.payload] for entry in texts], not cubins, _passed_over(cubins, texts[0], capability))
    for entry in cubins:
        if found := ptx_in_cubin(decompress(entry.payload)):
            return Code([found], is_alone=False)
    raise NoPtx([entry.architecture for entry in cubins])


def _code_in(image: bytes, capability: int) -> Code:
    """The PTX of a container, a cubin or plain text."""
    if image.startswith(MAGIC):
        return _code_in_container(image, capability)
    if not image.startswith(elf.MAGIC):
        return Code([[plain(image)]], is_alone=True)
    found = ptx_in_cubin(image)
    if not found:
        raise NoPtx([], is_cubin=True)
    return Code([found], is_alone=False)


def code_of(images: list[bytes], capability: int, is_embedded: bool = False) -> Code:
    """Links one unit from each image. Libraries may add containers without PTX, which matter only if called.

    What nvcc has embedded in a program is taken to be sound: it may be huge, and most of it is never used."""
    parts, failure, size = [], NoPtx([]), 0
    for image in images:
        try:
            parts.append(_code_in(image, capability))
        except NoPtx as error:
            failure = error
            continue
        size += sum(map(unpacked_size, parts[-1].candidates[0]))
        check_size(size)
    if not parts:
        raise failure
    candidates = [
        [unit for part in parts for unit in part.candidates[min(rank, len(part.candidates) - 1)]]
        for rank in range(max(len(part.candidates) for part in parts))
    ]
    fitting = [units for units in candidates if sum(map(unpacked_size, units)) <= MOST_BYTES]
    is_alone = len(images) == 1 and parts[0].is_alone and not is_embedded
    return Code(fitting, is_alone, [cubin for part in parts for cubin in part.passed_over])
