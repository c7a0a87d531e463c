"""Literals and constant expressions. Where ptxas and section 4.5 of the PTX manual differ, this follows ptxas."""

from __future__ import annotations

import math
import operator
import struct
import sys
from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.tokens import Tokens, quoted
from cuze.compiler.ptx.types import PtxType

_WRAP = 1 << 64
_SIGN = 1 << 63


class Single(NamedTuple):
    """A literal such as 0f3F800000, which takes no part in expressions."""

    bits: int


class _Unsigned(int):
    """A .u64. A plain int is an .s64."""


Constant = Single | int | float

_BASES = {"0x": 16, "0b": 2}
_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_LEVEL_OF = {token: level for level, row in enumerate(_LEVELS) for token in row.split()}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_BITWISE = {"&": operator.and_, "|": operator.or_, "^": operator.xor}


def _typed(number: int, is_unsigned: bool) -> int:
    return _Unsigned(number % _WRAP) if is_unsigned else (number + _SIGN) % _WRAP - _SIGN


def parse_integer(token: str) -> int:
    if token == "WARP_SZ":
        return 32
    limits.DIGITS.check(len(token))
    base = _BASES.get(token[:2].lower(), 8 if token[0] == "0" else 10)
    try:
        number = int(token.removesuffix("U"), base)
    except ValueError:
        raise CompileError(f"{quoted(token)} is not a number") from None
    if number // base >= _SIGN:  # the last digit alone may overflow
        raise CompileError(f"{quoted(token)} does not fit 64 bits")
    return _typed(number, token.endswith("U") or number % _WRAP >= _SIGN)


def _decimal_float(token: str) -> float:
    limits.DIGITS.check(len(token))
    number = float(token)
    is_zero = not token.lower().partition("e")[0].strip("0.")
    if math.isinf(number) or (number < sys.float_info.min and not is_zero):
        raise CompileError(f"{quoted(token)} is outside the range of normal doubles")
    return number


@lru_cache(maxsize=1 << 16)
def _literal(token: str) -> Constant:
    prefix = token[:2].lower()
    if token != "WARP_SZ" and not "0" <= token.removeprefix(".")[:1] <= "9":
        raise CompileError(f"expected a constant before {quoted(token)}")
    if prefix == "0f":
        return Single(int(token[2:], 16))
    if prefix == "0d":
        return float(struct.unpack(">d", bytes.fromhex(token[2:]))[0])
    if prefix != "0x" and ("." in token or "e" in token.lower()):
        return _decimal_float(token)
    return parse_integer(token)


def _integer(operand: Constant, user: str) -> int:
    if not isinstance(operand, int):
        raise CompileError(f"{user} needs an integer")
    return operand


def _of_integers(token: str, a: int, b: int) -> int:
    if token in ("&&", "||"):
        return int(bool(a and b) if token == "&&" else bool(a or b))
    if token in ("<<", ">>"):
        return _typed(a << b % 64 if token == "<<" else a >> b % 64, isinstance(a, _Unsigned))
    is_unsigned = token == "%" or isinstance(a, _Unsigned) or isinstance(b, _Unsigned)
    a, b = _typed(a, is_unsigned), _typed(b, is_unsigned)
    if token in _COMPARISONS:
        return int(_COMPARISONS[token](a, b))
    if token == "/":
        size = abs(a) // abs(b)
        return _typed(size if (a < 0) == (b < 0) else -size, is_unsigned)
    return _typed(a % b if token == "%" else (_ARITHMETIC | _BITWISE)[token](a, b), is_unsigned)


def _of_doubles(token: str, a: float, b: float) -> float:
    if token in _COMPARISONS:
        return int(_COMPARISONS[token](a, b))
    if token != "/" and token not in _ARITHMETIC:
        raise CompileError(f"`{token}` needs integers")
    return a / b if token == "/" else float(_ARITHMETIC[token](a, b))


def _binary(token: str, a: Constant, b: Constant) -> Constant:
    if token in ("/", "%") and b == 0:
        raise CompileError("a constant expression divides by zero")
    if isinstance(a, int) and isinstance(b, int):
        return _of_integers(token, a, b)
    if isinstance(a, float) and isinstance(b, float):
        return _of_doubles(token, a, b)
    raise CompileError(f"`{token}` needs two integers or two doubles")


def _unary(token: str, operand: Constant) -> Constant:
    if isinstance(operand, float) and token in ("+", "-"):
        return operand if token == "+" else -operand
    if isinstance(operand, Single):
        raise CompileError(f"`{token}` does not apply to a 0f literal; write the bits of the result")
    number = _integer(operand, f"`{token}`")
    if token == "!":
        return int(not number)
    if token == "~":
        return _typed(~number, is_unsigned=True)
    return _typed(number if token == "+" else -number, isinstance(number, _Unsigned))


def _term(tokens: Tokens, depth: int) -> Constant:
    limits.NESTING.check(depth)
    token = tokens.take()
    if token in ("+", "-", "!", "~"):
        return _unary(token, _term(tokens, depth + 1))
    if token != "(":
        return _literal(token)
    if tokens.peek() in (".s64", ".u64"):
        is_unsigned = tokens.take() == ".u64"
        tokens.expect(")")
        return _typed(_integer(_term(tokens, depth + 1), "a cast"), is_unsigned)
    inner = _conditional(tokens, depth + 1)
    tokens.expect(")")
    return inner


def _operations(tokens: Tokens, least: int, depth: int) -> Constant:
    left = _term(tokens, depth)
    while _LEVEL_OF.get(tokens.peek(), -1) >= least:
        token = tokens.take()
        left = _binary(token, left, _operations(tokens, _LEVEL_OF[token] + 1, depth + 1))
    return left


def _conditional(tokens: Tokens, depth: int) -> Constant:
    """The chosen operand keeps its own signedness."""
    condition = _operations(tokens, 0, depth)
    if not tokens.accept("?"):
        return condition
    chosen = _conditional(tokens, depth + 1)
    tokens.expect(":")
    other = _conditional(tokens, depth + 1)
    _, chosen, other = (_integer(each, "`?:`") for each in (condition, chosen, other))
    return chosen if condition else other


def read_constant(tokens: Tokens) -> Constant:
    constant = _conditional(tokens, 0)
    return int(constant) if isinstance(constant, int) else constant


def read_offset(tokens: Tokens) -> int:
    return _typed(_integer(read_constant(tokens), "an offset"), is_unsigned=False)


def literal_bits(literal: Constant, type: PtxType) -> int:
    """Only a double that is used as an .f32 is converted. Any other literal gives its bits, as on NVIDIA's GPUs."""
    if type.kind == "f" and not type.ir.is_float:
        raise CompileError(f"there are no .{type.name} constants; move the bits into a register first")
    if (type.kind == "f" and isinstance(literal, int)) or (type.kind in "us" and not isinstance(literal, int)):
        raise CompileError(f"a .{type.name} constant must {'not ' * (type.kind == 'f')}be an integer")
    if isinstance(literal, float):
        bits = int.from_bytes(array("f" if type.name == "f32" else "d", [literal]), "little")
    else:
        bits = literal.bits if isinstance(literal, Single) else literal
    return bits & (1 << min(type.bits, 64)) - 1
