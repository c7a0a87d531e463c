"""Keeps the private Python in step with the process around it."""

from __future__ import annotations

import os
import sys

from cuze.generated._native import ffi
from cuze.settings import fixed_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.binding.arguments import Pointer

# As in front/root.c, which makes the first copy.
_MISDIRECTING = (b"PYTHON", b"__PYVENV_LAUNCHER__=", b"LD_PRELOAD=")


def adopt_environment(environment: Pointer) -> None:
    """A program may ask one library for the devices, and then choose among them by a variable for the next."""
    variables: dict[bytes, bytes] = {}
    index = 0
    while environment and environment[index]:
        line = ffi.string(environment[index])
        name, equals, value = line.partition(b"=")
        if name and equals and not line.startswith(_MISDIRECTING):
            variables.setdefault(name, value)
        index += 1
    variables |= fixed_variables
    known = dict(os.environb)
    for name in known.keys() - variables.keys() - {b""}:
        os.environb.pop(name, None)
    os.environb.update(variables.items() - known.items())


def drop_unfinished_imports() -> None:
    """In a forked child, an import would wait for ever for a thread that was in the middle of it in the parent."""
    for name, module in list(sys.modules.items()):
        if getattr(getattr(module, "__spec__", None), "_initializing", False):
            del sys.modules[name]
    sys.modules["_frozen_importlib"]._module_locks.clear()
