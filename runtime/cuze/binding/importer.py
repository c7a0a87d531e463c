"""Imports cuze's own modules straight from their bytecode files.

A program waits for some eighty imports before its first result, and the general machinery costs more than the modules
do: it lists each folder, and builds a loader and a buffered file for each module. It still serves whatever is unusual.
"""

from __future__ import annotations

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import MAGIC_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

_HEADER_SIZE = 16
# As in a bundle. Asking the settings would import them by the general machinery.
_LACKS_SOURCES = __file__.endswith(".pyc")


def _header_for(source: os.stat_result) -> bytes:
    """That of a bytecode file which is current, by PEP 552: no flags, then the source's time and size."""
    fields = (0, int(source.st_mtime), source.st_size)
    return MAGIC_NUMBER + b"".join([(field & 0xFFFF_FFFF).to_bytes(4, "little") for field in fields])


def _bytecode_file(folder: str, stem: str) -> tuple[str, bytes]:
    """Its path, and how it must start."""
    if _LACKS_SOURCES:
        return f"{folder}/{stem}.pyc", MAGIC_NUMBER
    header = _header_for(os.stat(f"{folder}/{stem}.py"))
    return f"{folder}/__pycache__/{stem}.{sys.implementation.cache_tag}.pyc", header


def _bytecode(folder: str, stem: str) -> bytes | None:
    try:
        path, header = _bytecode_file(folder, stem)
        with open(path, "rb", buffering=0) as file:
            data = file.read()
    except OSError:
        return None
    return data[_HEADER_SIZE:] if data.startswith(header) else None


class Importer:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not (path and name.startswith("cuze.")):
            return None
        last = name.rpartition(".")[2]
        for folder, stem in ((path[0], last), (f"{path[0]}/{last}", "__init__")):
            if bytecode := _bytecode(folder, stem):
                spec = ModuleSpec(name, self, origin=f"{folder}/{stem}.py", loader_state=bytecode)  # type: ignore[arg-type]
                spec.submodule_search_locations = [folder] if stem == "__init__" else None
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        spec = module.__spec__
        assert spec
        module.__file__ = spec.origin
        code, spec.loader_state = marshal.loads(spec.loader_state), None
        exec(code, module.__dict__)


def install() -> None:
    sys.meta_path.insert(0, Importer())
