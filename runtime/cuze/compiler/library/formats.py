"""Binary floating-point formats, and tests on values' bits."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.core import F32, F64, INTEGERS, Type, Value


class Format(NamedTuple):
    exponent_bits: int
    fraction_bits: int

    @property
    def type(self) -> Type:
        return INTEGERS[1 << (self.exponent_bits + self.fraction_bits).bit_length()]

    @property
    def sign(self) -> int:
        return 1 << self.exponent_bits + self.fraction_bits

    @property
    def bias(self) -> int:
        return (1 << self.exponent_bits - 1) - 1

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction_bits)

    @property
    def one(self) -> int:
        return self.bias << self.fraction_bits

    @property
    def quiet(self) -> int:
        return 1 << self.fraction_bits - 1

    @property
    def nan(self) -> int:
        """The canonical NaN."""
        return self.sign - 1

    def magnitude(self, bits: Value) -> Value:
        return bits & self.sign - 1

    def is_negative(self, bits: Value) -> Value:
        return (bits & self.sign).ne(0)

    def is_zero(self, bits: Value) -> Value:
        return self.magnitude(bits).eq(0)

    def is_tiny(self, bits: Value) -> Value:
        """Zero or subnormal."""
        return (bits & self.infinity).eq(0)

    def is_infinite(self, bits: Value) -> Value:
        return self.magnitude(bits).eq(self.infinity)

    def is_nan(self, bits: Value) -> Value:
        return self.magnitude(bits).gt(self.infinity)


DOUBLE, SINGLE, HALF = Format(11, 52), Format(8, 23), Format(5, 10)
BFLOAT, TENSOR_FLOAT = Format(8, 7), Format(8, 10)
E5M2, E4M3 = Format(5, 2), Format(4, 3)
FORMAT_OF = {F32: SINGLE, F64: DOUBLE}
