"""What a request to the compiler is about, and what comes back."""

from __future__ import annotations

from cuze.jit.cache import digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cuze.binary.payload import Payload

    #: A module's units, whether its kernels are checked, whether it is alone, and the digest and contents of its base.
    Contents = tuple[list[Payload], bool, bool, "tuple[bytes, Contents] | None"]
    #: "done" and an answer, a kind of CompileError and its text, or "unknown" if the module must be sent.
    Outcome = tuple[str, Any]


def subject_of(args: tuple[object, ...]) -> str:
    """For messages. A request about a kernel has its name as the first argument."""
    return f"kernel {args[0]}" if args and isinstance(args[0], str) else "a module"


def needs_llvm(args: tuple[object, ...]) -> bool:
    """A request for code has the fields of a target among its arguments."""
    return any(isinstance(each, tuple) and each[:1] == ("cpu",) for each in args)


class Source:
    """The PTX units of one module, for one target."""

    def __init__(
        self, units: list[Payload], is_checked: bool = False, is_alone: bool = False, base: Source | None = None
    ) -> None:
        """See `Program` for the last two."""
        self.units, self.is_checked, self.is_alone, self.base = units, is_checked, is_alone, base
        self.digest: bytes = digest(is_checked, is_alone, base and base.digest, *(data for _, data, _ in units))
        #: The units for other targets, which serve the kernels that cannot be translated from these.
        self.alternatives: list[list[Payload]] = []
        #: Such kernels, as far as they have been described.
        self.fallbacks: dict[str, Source] = {}
        #: What the code of each kernel that has been described is cached by.
        self.fingerprints: dict[str, bytes] = {}

    @property
    def contents(self) -> Contents:
        return self.units, self.is_checked, self.is_alone, (self.base.digest, self.base.contents) if self.base else None
