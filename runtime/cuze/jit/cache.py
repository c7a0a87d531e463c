"""The disk cache. It is disposable: an entry that is missing, stale or damaged is simply built again."""

from __future__ import annotations

import marshal
import os
import sys
from _blake2 import blake2b
from stat import S_ISREG

from cuze.generated.build import COMPILER_DIGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    #: A cache's folder and size, and a key.
    Place = tuple[str, int, object]

_DIGEST_SIZE = 20
SUFFIX = ".cuze"
DEFAULT_BYTES = 1 << 30
# How often the folder is measured while as much is written as it may hold, and the least that a file takes.
_MEASUREMENTS, _BLOCK = 128, 4096


def digest(*parts: object) -> bytes:
    state = blake2b(digest_size=_DIGEST_SIZE)
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        state.update(len(data).to_bytes(8, "little"))
        state.update(data)
    return bytes(state.digest())


def _is_trusted(status: os.stat_result) -> bool:
    """Entries hold code that will run, so they must be plain files that no other user could have written."""
    return status.st_uid in (0, os.geteuid()) and S_ISREG(status.st_mode) and not status.st_mode & 0o022


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NONBLOCK, 0o600)


def _remove(path: str) -> None:
    try:
        os.unlink(path)
    except OSError:
        pass


class Cache:
    def __init__(self, folder: str, most_bytes: int = DEFAULT_BYTES, is_part_of_cuze: bool = False) -> None:
        """A folder that is part of cuze is trusted like the rest of its files, whoever owns it."""
        self.folder, self.most_bytes, self._is_part_of_cuze = folder, most_bytes, is_part_of_cuze

    def _locate(self, key: object) -> tuple[bytes, str]:
        name = digest(COMPILER_DIGEST, sys.version_info[:2], key)
        return name, os.path.join(self.folder, name.hex() + SUFFIX)

    def get(self, key: object) -> Any:
        name, path = self._locate(key)
        try:
            with open(path, "rb", buffering=0, opener=_open_privately) as file:
                data = file.read() if self._is_part_of_cuze or _is_trusted(os.fstat(file.fileno())) else b""
        except OSError:
            return None
        checksum, content = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
        return marshal.loads(content) if checksum == digest(name, content) else None

    def put(self, key: object, value: Any) -> None:
        """A cache that cannot be written, as in a sandbox, only costs time."""
        import resource

        (name, path), content = self._locate(key), marshal.dumps(value)
        size = _DIGEST_SIZE + len(content)
        # Past the limit for files, a write would end the program with SIGXFSZ.
        if size > self.most_bytes or 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[0] < size:
            return
        draft = f"{path}.{os.urandom(6).hex()}{SUFFIX}"
        try:
            os.makedirs(self.folder, mode=0o700, exist_ok=True)
            with open(draft, "xb", opener=_open_privately) as file:
                file.write(digest(name, content) + content)
            os.replace(draft, path)
            # Processes share no count of what they write, so the name decides by lot when the folder is measured.
            if int.from_bytes(name, "little") % self.most_bytes < _MEASUREMENTS * max(size, _BLOCK):
                self._trim()
        except OSError:
            _remove(draft)

    def _trim(self) -> None:
        """Removes what was used longest ago, and leaves room for what is written before the next measurement."""
        ages = []
        for entry in self.entries():
            try:
                status = entry.stat()
            except OSError:  # another process has removed it
                continue
            ages.append((max(status.st_atime, status.st_mtime), max(status.st_size, _BLOCK), entry.path))
        excess = sum(size for _, size, _ in ages) - self.most_bytes * 7 // 8
        for _, size, path in sorted(ages):
            if excess > 0:
                _remove(path)
                excess -= size

    def entries(self) -> list[os.DirEntry[str]]:
        try:
            return [entry for entry in os.scandir(self.folder) if entry.name.endswith(SUFFIX) and entry.is_file()]
        except (FileNotFoundError, NotADirectoryError):
            return []
