"""The disk cache. It is disposable: an entry that is missing, stale or damaged is simply built again."""

from __future__ import annotations

import marshal
import os
import sys
from _blake2 import blake2b

from cuze.generated.build import COMPILER_DIGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DIGEST_SIZE = 20
SUFFIX = ".cuze"


def digest(*parts: object) -> bytes:
    state = blake2b(digest_size=_DIGEST_SIZE)
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        state.update(len(data).to_bytes(8, "little"))
        state.update(data)
    return bytes(state.digest())


def _is_trusted(status: os.stat_result) -> bool:
    """Entries hold code that will run, so they must not come from another user."""
    return status.st_uid in (0, os.geteuid())


class Cache:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def _locate(self, key: object) -> tuple[bytes, str]:
        name = digest(COMPILER_DIGEST, sys.version_info[:2], key)
        return name, os.path.join(self.folder, name.hex() + SUFFIX)

    def get(self, key: object) -> Any:
        name, path = self._locate(key)
        try:
            with open(path, "rb", buffering=0) as file:
                data = file.read() if _is_trusted(os.fstat(file.fileno())) else b""
        except OSError:
            return None
        checksum, content = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
        return marshal.loads(content) if checksum == digest(name, content) else None

    def put(self, key: object, value: Any) -> None:
        """A cache that cannot be written, as in a sandbox, only costs time."""
        (name, path), content = self._locate(key), marshal.dumps(value)
        draft = f"{path}.{os.urandom(6).hex()}{SUFFIX}"
        try:
            os.makedirs(self.folder, mode=0o700, exist_ok=True)
            with open(draft, "xb") as file:
                file.write(digest(name, content) + content)
            os.replace(draft, path)
        except OSError:
            try:
                os.unlink(draft)
            except OSError:
                pass

    def entries(self) -> list[os.DirEntry[str]]:
        try:
            return [entry for entry in os.scandir(self.folder) if entry.name.endswith(SUFFIX) and entry.is_file()]
        except (FileNotFoundError, NotADirectoryError):
            return []
