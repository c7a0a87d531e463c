"""The runtime's own writes to device memory, which must not wait behind the program's work."""

from __future__ import annotations

from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.threads import unlocked
from cuze.generated._native import ffi
from cuze.ze.base import address_of
from cuze.ze.commands import CommandList

# No memset of a program has a pattern this long. So a driver can tell that the memory is not about to be used.
_BLANK = bytes(8)


def _write(device: Device, contents: list[tuple[int, bytes]], cleared: tuple[int, int] | None) -> None:
    commands = CommandList.immediate(system.ze_context, device.ze, device.queue_group, synchronous=True)
    try:
        if cleared:
            address, size = cleared
            words = size // len(_BLANK) * len(_BLANK)
            if words:
                commands.fill(address, _BLANK, words)
            if size > words:
                commands.fill(address + words, b"\0", size - words)
        for address, data in contents:
            if data:
                commands.copy(address, address_of(ffi.from_buffer(data)), len(data))
    finally:
        commands.close()


def write_now(device: Device, contents: list[tuple[int, bytes]], cleared: tuple[int, int] | None = None) -> None:
    """Clears a range, if one is given, and then writes each content at its address. Other threads run meanwhile."""
    unlocked(_write, device, contents, cleared)
