"""Gives strings as NVML does: whole, or not at all."""

from __future__ import annotations

from cuze.binding.arguments import Pointer, give_text
from cuze.binding.library import StatusError
from cuze.generated import nvml


def give_whole_text(buffer: Pointer, size: int, text: str) -> None:
    if len(text.encode()) >= size:
        raise StatusError(nvml.NVML_ERROR_INSUFFICIENT_SIZE)
    give_text(buffer, size, text)
