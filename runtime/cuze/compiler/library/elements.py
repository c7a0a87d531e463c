"""What the routines for matrices need to know of the type of an element."""

from __future__ import annotations

from typing import Protocol


class ElementType(Protocol):
    @property
    def name(self) -> str:
        """As PTX spells it, such as "bf16" or "s4"."""

    @property
    def bits(self) -> int: ...

    @property
    def kind(self) -> str:
        """It is "f" for a float."""

    @property
    def signed(self) -> bool: ...
