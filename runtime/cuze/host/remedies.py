"""What a user can do about an error that comes from the process's limits, and not from cuze."""

from __future__ import annotations

from cuze.generated._native import ffi, lib


def remedy_for(error: BaseException, otherwise: str) -> str:
    cause = f"{type(error).__name__}: {error}".encode(errors="replace")
    remedy = lib.cuze_remedy_for(cause, ffi.NULL)
    return str(ffi.string(remedy).decode()) if remedy else otherwise
