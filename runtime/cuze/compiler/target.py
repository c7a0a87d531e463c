"""What a kernel is compiled for."""

from __future__ import annotations

from cuze.generated import abi

Shape = tuple[int, int, int]
#: Stand-ins for a block's shape: any at all, or any whose width is a multiple of the warp size.
ANY_SHAPE: Shape = (1, 0, 0)
WHOLE_ROWS: Shape = (32, 0, 0)

Fields = tuple[str, str, bool, bool, int]


def volume(shape: Shape) -> int:
    return shape[0] * shape[1] * shape[2]


class Target:
    """`format` is "cpu" or "spirv". For the CPU, `processor` is "host" or a name such as "x86-64-v3" or "znver3"."""

    def __init__(
        self,
        format: str,
        processor: str = "host",
        fp64: bool = True,
        exact_division: bool = True,
        argument_limit: int = 1 << 16,
    ) -> None:
        self.format = format
        self.processor = processor
        self.fp64 = fp64
        self.exact_division = exact_division
        self.argument_limit = argument_limit
        # What the back end finds that the processor can do.
        self.directed_rounding = False
        self.half_conversion = True

    def fields(self) -> Fields:
        return (self.format, self.processor, self.fp64, self.exact_division, self.argument_limit)

    def fits_in_arguments(self, size: int) -> bool:
        """If not, the first argument is the header followed by the address of a copy of the whole block."""
        return size + abi.ARGUMENT_RESERVE <= self.argument_limit
