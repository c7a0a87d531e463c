"""What a user can do about an error that comes from the process's limits, and not from cuze."""

from __future__ import annotations

import errno

from cuze.generated._native import ffi, lib


def why_no_process(error: OSError) -> str:
    cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    is_forbidden = error.errno in (errno.EPERM, errno.ENOSYS)
    return f"{'new processes are forbidden here' if is_forbidden else 'none can be started'} ({cause})"


def remedy_for(error: BaseException, otherwise: str) -> str:
    cause = f"{type(error).__name__}: {error}".encode(errors="replace")
    remedy = lib.cuze_remedy_for(cause, ffi.NULL)
    return str(ffi.string(remedy).decode()) if remedy else otherwise
