"""What a kernel is compiled for."""

from __future__ import annotations

from cuze.generated import abi

_WARP = 32

Shape = tuple[int, int, int]
#: Stand-ins for a block's shape: any at all, or any whose width is a multiple of the warp size.
ANY_SHAPE: Shape = (1, 0, 0)
WHOLE_ROWS: Shape = (32, 0, 0)
#: Any that has more threads than the device's groups have work-items.
LARGE_SHAPE: Shape = (1, 0, 1)

#: Before the name of a level: code for every processor that reaches it, which the one that builds it need not.
PORTABLE = "any "

Fields = tuple[str, str, bool, bool, int, int, bool, int, bool, bool]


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
        group_limit: int = 1024,
        float_atomics: bool = False,
        lanes: int = 32,
        matrix_units: bool = False,
        host_atomics: bool = True,
    ) -> None:
        self.format = format
        self.processor = processor
        self.fp64 = fp64
        self.exact_division = exact_division
        self.argument_limit = argument_limit
        #: The most work-items in a group.
        self.group_limit = group_limit
        #: Whether the device's compiler takes atomic sums of floats, in global and shared memory.
        self.float_atomics = float_atomics
        #: Of an execution unit, and so of its matrix units: 8 or 16 on Intel's GPUs.
        self.lanes = lanes
        self.matrix_units = matrix_units
        #: Whether atomic operations work on the host's memory.
        self.host_atomics = host_atomics
        # What the back end finds that the processor can do.
        self.directed_rounding = False
        self.half_conversion = True

    def fields(self) -> Fields:
        return (
            self.format,
            self.processor,
            self.fp64,
            self.exact_division,
            self.argument_limit,
            self.group_limit,
            self.float_atomics,
            self.lanes,
            self.matrix_units,
            self.host_atomics,
        )

    def for_level(self, level: int) -> Target:
        """The same, but for every processor that reaches x86-64-vN."""
        target = Target(*self.fields())
        target.processor = f"{PORTABLE}x86-64-v{level}"
        return target

    def folds(self, shape: Shape) -> bool:
        """Whether each work-item runs two threads, since a group is too small for the block."""
        return shape == LARGE_SHAPE or volume(shape) > self.group_limit

    def group_size(self, threads: int) -> int:
        """A folded block has a sub-group for every two warps."""
        return threads if threads <= self.group_limit else -(-threads // (2 * _WARP)) * _WARP

    def fits_in_arguments(self, size: int) -> bool:
        """If not, the first argument is the header followed by the address of a copy of the whole block."""
        return size + abi.ARGUMENT_RESERVE <= self.argument_limit
