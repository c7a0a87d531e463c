"""Structures that say which version of themselves they are."""

from __future__ import annotations

from cuze.binding.arguments import Pointer
from cuze.binding.library import StatusError
from cuze.generated import nvml
from cuze.generated._native import ffi

# The `version` field holds the structure's size, and its version from this bit on.
_VERSION_SHIFT = 24


def require_version(structure: Pointer, version: int) -> None:
    if structure.version != ffi.sizeof(structure[0]) | version << _VERSION_SHIFT:
        raise StatusError(nvml.NVML_ERROR_ARGUMENT_VERSION_MISMATCH)
