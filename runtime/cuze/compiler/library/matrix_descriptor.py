"""Where the elements of a matrix lie in shared memory, as a descriptor of `wgmma` has it."""

from __future__ import annotations

from cuze.compiler.ir.build import load, select, special, u32
from cuze.compiler.ir.core import I32, SHARED, Operand, Value
from cuze.compiler.library.fragments import transposed

PIECE_BYTES, LINES = 16, 8
# A descriptor counts in pieces.
_FIELD = 0x3FFF


class SharedMatrix:
    """A matrix is made of cores, each of eight lines of one piece. A core covers eight rows of A or columns of B, which
    are a tile, and is one step along K. Its lines run along K, or in a transposed matrix across it."""

    def __init__(self, descriptor: Value, shared: Value, is_transposed: bool) -> None:
        """`shared` is where the block's shared memory starts."""
        self._shared, self._is_transposed = shared, is_transposed
        self._start, leading, stride = (u32(descriptor >> shift) & _FIELD for shift in (0, 16, 32))
        self._base_offset = u32(descriptor >> 49) & 7
        # The swizzle's width is two to this power, in pieces.
        self._power = (0 - u32(descriptor >> 62)) & 3
        is_plain = self._power.eq(0)
        #: From one width to the next along the lines, and from one core to the next across them.
        self._along, self._across = leading, stride
        if is_transposed:
            self._along, self._across = select(is_plain, stride, leading), select(is_plain, leading, stride)

    def piece(self, tile: Operand, step: Operand, line: Value) -> Value:
        along, across = (u32(tile), u32(step)) if self._is_transposed else (u32(step), u32(tile))
        width = u32(1) << self._power
        core = self._start + (along & width - 1) + (along >> self._power) * self._along + across * self._across
        # Each group of 128 bytes has its number, less the base offset, xored into the numbers of its pieces.
        plain = line * (width * PIECE_BYTES) + (core * PIECE_BYTES + self._shared)
        groups = line * (width * 2) + (core * 2 - self._base_offset * PIECE_BYTES)
        return plain ^ groups & (width - 1) * PIECE_BYTES

    def word(self, tile: Operand, step: Operand) -> Value:
        """A lane's share of a core, as a fragment of `mma` has it."""
        lane = special("lane")
        word = load(SHARED, self.piece(tile, step, lane >> 2) + (lane & 3) * I32.size, I32)
        return transposed(word) if self._is_transposed else word
