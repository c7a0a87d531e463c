"""An entry point, as the C declaration and the Python definition describe it."""

from __future__ import annotations

from _struct import unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    #: An unsigned word for each argument. The caller's address is at -1.
    Words = tuple[int, ...]
    #: Returns a status, or nothing for success.
    Run = Callable[[Words], int | None]


def signed(word: int) -> int:
    return word if word < 1 << 63 else word - (1 << 64)


def floating(kind: str, word: int) -> float:
    return float(unpack_from("<f" if kind == "float" else "<d", word.to_bytes(8, "little"))[0])


class Entry:
    def __init__(
        self, name: str, function: Any, parameters: Sequence[Sequence[str]], result: str = "", is_exported: bool = False
    ) -> None:
        self.name, self.is_exported = name, is_exported
        #: None if it is not implemented.
        self.function = function
        #: Of each, the kind, the C type and the name.
        self.parameters = parameters
        #: The C type that it returns in place of a status, or "".
        self.result = result
        self.needs_init = not getattr(function, "before_init", False)
        #: The address of the C function that gets its calls first, and the options for that.
        self.direct: tuple[int, int] | None = getattr(function, "direct", None)
