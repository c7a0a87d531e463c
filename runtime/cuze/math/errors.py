"""Why a computation cannot be made."""

from __future__ import annotations


class NotSupported(Exception):
    """Of what NVIDIA's library can do, and ours cannot. The text names the thing, and is shown once."""


class Fault(Exception):
    """Ends a running computation as a fault ends a kernel. Without a text, the checker has already reported it."""

    def __init__(self, code: int, text: str = "") -> None:
        super().__init__(text)
        self.code = code
