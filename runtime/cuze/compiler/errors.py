"""Why something cannot be translated."""

from __future__ import annotations


class CompileError(Exception):
    """`kind` is "invalid" (damaged or unsupported PTX), "image" (not PTX), "version", "unresolved" or "internal"."""

    def __init__(self, message: str, kind: str = "invalid") -> None:
        super().__init__(message)
        self.kind = kind
