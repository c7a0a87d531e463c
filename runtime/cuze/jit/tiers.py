"""Decides when a kernel has earned native code. Work is counted in the interpreter's steps, of about 2.5 ns each."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.compiler.interface import KernelInfo, LoopBound
    from cuze.compiler.target import Shape

# What LLVM takes for any kernel, and for each of its operations.
_BUILD_WORK, _BUILD_WORK_PER_OPERATION = 12_000_000, 70_000
# Beyond so many basic blocks in a function, LLVM's time grows with the square of the rest.
_MANY_BLOCKS, _BUILD_WORK_PER_SQUARE = 7000, 12_000
# A kernel that has cost a share of its build is likely to go on. Beyond a cheap build, it must have cost all the rest.
_SHARE, _CHEAP_BUILD = 8, 400_000_000
# One that an earlier run has used too will be used by many more, and earns it so much sooner.
_SOONER_IF_KNOWN = 8
_WARP_SIZE, _WARP_WORK = 32, 20
# A loop that strides by the grid, to an end that cannot be seen, is taken to share out so many turns among the blocks.
_TILES_OF_A_PERSISTENT_KERNEL = 2048
# A larger argument is an address, a negative number or a limit that is never reached.
_LARGEST_COUNT = (1 << 31) - 2


def _build_work(kernel: KernelInfo) -> int:
    excess = max(kernel["blocks"] - _MANY_BLOCKS, 0)
    return _BUILD_WORK + _BUILD_WORK_PER_OPERATION * kernel["operations"] + _BUILD_WORK_PER_SQUARE * excess**2


def _as_count(number: int) -> int:
    return number if number <= _LARGEST_COUNT else 0


class FirstLaunch:
    """The launch that code is wanted for."""

    def __init__(self, grid: Shape, block: Shape, parameters: bytes | bytearray, is_cooperative: bool) -> None:
        self._blocks, self._threads = grid[0] * grid[1] * grid[2], block[0] * block[1] * block[2]
        #: A grid of more dimensions follows the shape of its problem, not the number of processors.
        self._may_be_persistent = self._blocks == grid[0]
        self._warps = self._blocks * -(-self._threads // _WARP_SIZE)
        self._parameters, self._is_cooperative = parameters, is_cooperative

    def _argument(self, offset: int, size: int) -> int:
        return _as_count(int.from_bytes(self._parameters[offset : offset + size], "little"))

    def _turns(self, loop: LoopBound) -> int:
        if loop["strides"] == "grid" and not (loop["arguments"] or loop["constant"]):
            return max(_TILES_OF_A_PERSISTENT_KERNEL // self._blocks, 1) if self._may_be_persistent else 1
        given = [self._argument(at, size) // divisor for at, size, divisor in loop["arguments"]]
        count = max([_as_count(loop["constant"]), *given])
        sharing = {"grid": self._blocks * self._threads, "block": self._threads}.get(loop["strides"], 1)
        return max(count // (sharing * (loop["step"] or 1)), 1)

    def _work_of(self, loops: list[LoopBound]) -> int:
        """Of the longest. Long loops side by side are mostly alternatives, as for aligned data and for any."""
        works = (self._turns(loop) * (loop["operations"] + self._work_of(loop["inner"])) for loop in loops)
        return max(works, default=0)

    def is_large(self, kernel: KernelInfo, loops: list[LoopBound]) -> bool:
        """All blocks of a cooperative launch start at once, so native code could never take over."""
        work = kernel["operations"] + _WARP_WORK + self._work_of(loops)
        return self._is_cooperative or self._warps * work >= _build_work(kernel) // 2


def patience_for(kernel: KernelInfo, is_known: bool) -> int:
    """How much work to interpret before a build begins in the background."""
    build = _build_work(kernel)
    patience = min(build, _CHEAP_BUILD) // _SHARE + max(build - _CHEAP_BUILD, 0)
    return patience // _SOONER_IF_KNOWN if is_known else patience
