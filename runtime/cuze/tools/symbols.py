"""Kernel names as their authors wrote them."""

from __future__ import annotations

from functools import cache

from cuze.generated._native import ffi, lib

_LONGEST_MANGLED = 4096


@cache
def demangled(name: str) -> str:
    """The name itself if it is not C++, or if the system has no C++ library."""
    library = name.startswith("_Z") and len(name) <= _LONGEST_MANGLED and lib.cuze_host_open(b"libstdc++.so.6")
    address = library and lib.cuze_host_symbol(library, b"__cxa_demangle")
    if not address:
        return name
    text = ffi.cast("char *(*)(char *, uintptr_t, uintptr_t, uintptr_t)", address)(name.encode(), 0, 0, 0)
    return str(ffi.string(text).decode(errors="replace")) if text else name
