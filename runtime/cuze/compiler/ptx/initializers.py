"""Parses a variable's initial values."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.constants import literal_bits, read_constant, read_offset
from cuze.compiler.ptx.syntax import Declaration
from cuze.compiler.ptx.tokens import Tokens, is_name
from cuze.compiler.ptx.types import B64, FLOAT

_BYTE_MASKS = [0xFF << shift for shift in range(0, 64, 8)]
_UNSIGNED = {1: "B", 2: "H", 4: "I", 8: "Q"}
_DECIMALS = re.compile(r"\{[0-9, \t\n]*\}")


class Address(NamedTuple):
    name: str
    offset: int
    is_generic: bool
    #: With a mask, the lowest bit of the byte that it selects.
    shift: int | None = None


def _decimals(initializer: str) -> list[int]:
    """Empty unless it is a list of them. JSON has no leading zeros, which would mean octal."""
    import json

    try:
        return json.loads(f"[{initializer[1:-1]}]") if _DECIMALS.fullmatch(initializer) else []
    except ValueError:
        return []


def plain_numbers(declaration: Declaration) -> bytes | None:
    """A quick way for the flat lists of integers that compilers write."""
    is_flat = len(declaration.shape) == declaration.vector == 1 and declaration.type.kind != "f"
    is_flat = is_flat and declaration.element_size in _UNSIGNED
    width, numbers = declaration.element_size, _decimals(declaration.initializer) if is_flat else []
    if not numbers or (largest := max(numbers)) >> 64:
        return None
    if 0 < declaration.shape[0] < len(numbers):
        raise CompileError("there are more initial values than elements")
    if largest >> 8 * width:
        numbers = [number % 256**width for number in numbers]
    return struct.pack(f"<{len(numbers)}{_UNSIGNED[width]}", *numbers)


def _address(tokens: Tokens) -> Address:
    name = tokens.take()
    is_generic = name == "generic" and tokens.accept("(")
    if is_generic:
        name = tokens.name()
        tokens.expect(")")
    return Address(name, read_offset(tokens) if tokens.accept("+") else 0, is_generic)


def _masked(tokens: Tokens, mask: object) -> Address | int:
    if not isinstance(mask, int) or mask not in _BYTE_MASKS:
        raise CompileError("a mask must select one byte, as 0xFF00 does")
    shift = mask.bit_length() - 8
    inner = _address(tokens) if is_name(tokens.peek()) else read_offset(tokens)
    tokens.expect(")")
    return inner._replace(shift=shift) if isinstance(inner, Address) else (literal_bits(inner, B64) & mask) >> shift


def _scalar(tokens: Tokens, declaration: Declaration) -> Address | int:
    type = declaration.type
    if type.name.startswith("f16"):
        raise CompileError(f"a .{type.name} cannot have an initial value; declare it as .b{type.bits}")
    value = _address(tokens) if is_name(tokens.peek()) else read_constant(tokens)
    if tokens.accept("("):
        value = _masked(tokens, value)
    if not isinstance(value, Address):
        return literal_bits(value, FLOAT if type.name == "b32" and isinstance(value, float) else type)
    if type.kind != "u" or (type.bits < 32 and value.shift is None):
        raise CompileError("an address needs a .u32 or a .u64, or a mask")
    return value


def _values(
    tokens: Tokens, declaration: Declaration, shape: Sequence[int], start: int
) -> Iterator[tuple[int, Address | int]]:
    if not shape:
        yield start, _scalar(tokens, declaration)
        return
    tokens.expect("{")
    count, stride = 0, math.prod(shape[1:])
    while not tokens.accept("}"):
        if count:
            tokens.expect(",")
        if count == shape[0] > 0:
            raise CompileError("there are more initial values than elements")
        yield from _values(tokens, declaration, shape[1:], start + count * stride)
        count += 1
    if len(shape) == 1 and count < declaration.vector > 1:
        raise CompileError(f"a vector needs all {declaration.vector} initial values")


def initial_values(declaration: Declaration) -> Iterator[tuple[int, Address | int]]:
    """Each value's bits or address, after the number of scalars before it. Lists may be short."""
    tokens = Tokens(declaration.initializer)
    shape = declaration.shape if declaration.vector == 1 else (*declaration.shape, declaration.vector)
    yield from _values(tokens, declaration, shape, 0)
    tokens.expect(";")


def listed_count(initializer: str) -> int:
    """The length of the outermost list, which sizes an array such as `a[]`."""
    depth, count = 0, int(bool(initializer[1:-1].strip()))
    for part in re.split("([{}])", initializer):
        depth += (part == "{") - (part == "}")
        count += part.count(",") if depth == 1 else 0
    return count
