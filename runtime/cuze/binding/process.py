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
#: The program's variables, as they were last seen.
_adopted = dict(os.environb)


def _variables_in(environment: Pointer) -> dict[bytes, bytes]:
    variables: dict[bytes, bytes] = {}
    index = 0
    while environment and environment[index]:
        line = ffi.string(environment[index])
        name, equals, value = line.partition(b"=")
        if name and equals and not line.startswith(_MISDIRECTING):
            variables.setdefault(name, value)
        index += 1
    return variables


def adopt_environment(environment: Pointer) -> None:
    """A program may ask one library for the devices, and then choose among them by a variable for the next.

    Only its changes are copied: another thread may be importing a module that has set variables for itself.
    """
    global _adopted
    before, now = _adopted, _variables_in(environment)
    for name in {name for name, _ in before.items() ^ now.items() if name}:
        if name in fixed_variables:
            continue
        if name in now:
            os.environb[name] = now[name]
            continue
        try:
            del os.environb[name]
        except KeyError:  # another thread was first
            pass
    _adopted = now


def drop_unfinished_imports() -> None:
    """In a forked child, an import would wait for ever for a thread that was in the middle of it in the parent."""
    for name, module in list(sys.modules.items()):
        if getattr(getattr(module, "__spec__", None), "_initializing", False):
            del sys.modules[name]
    sys.modules["_frozen_importlib"]._module_locks.clear()
