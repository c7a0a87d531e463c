"""Finds the processes that use a device, by the records of usage that they hold open."""

from __future__ import annotations

import os

from cuze.driver.memory import usage

_LINK = f"/memfd:{usage.RECORD_NAME} (deleted)"


def _record_at(link: str) -> bytes:
    try:
        if os.readlink(link) == _LINK:
            file = os.open(link, os.O_RDONLY | os.O_NONBLOCK)
            try:
                return os.pread(file, usage.RECORD_SIZE, 0)
            finally:
                os.close(file)
    except OSError:  # it was closed meanwhile
        pass
    return b""


def _records_of(process: int) -> list[bytes]:
    if process == os.getpid():
        return [bytes(usage.record)]
    folder = f"/proc/{process}/fd"
    try:
        numbers = os.listdir(folder) if os.stat(folder).st_uid == os.geteuid() else []
    except OSError:  # it has ended, or may not be looked at
        return []
    return [_record_at(f"{folder}/{number}") for number in numbers]


def _use_in(data: bytes, process: int, uuid: bytes) -> int | None:
    """A forked child holds its parent's record, but has no context."""
    if len(data) != usage.RECORD_SIZE:
        return None
    words = memoryview(data).cast("q")
    for ordinal in range(usage.MOST_DEVICES) if words[usage.PROCESS] == process else ():
        start = usage.UUIDS + 2 * ordinal
        if words[usage.CONTEXTS + ordinal] and bytes(words[start : start + 2]) == uuid:
            return words[usage.USED + ordinal]
    return None


def users_of(uuid: bytes) -> dict[int, int]:
    """For each of the user's processes that has a context on a device, the bytes that it uses there."""
    users = {}
    for process in sorted({os.getpid(), *(int(name) for name in os.listdir("/proc") if name.isdigit())}):
        for data in _records_of(process):
            if (used := _use_in(data, process, uuid)) is not None:
                users[process] = used
    return users


def name_of(process: int) -> str:
    """Empty if it has ended."""
    try:
        with open(f"/proc/{process}/cmdline", "rb") as file:
            return file.read().partition(b"\0")[0].decode(errors="replace")
    except OSError:
        return ""
