"""Pure operations on values with patterns: done for each group's first lane, with a test where a pattern is inexact."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce

from cuze.compiler.cpu.arithmetic import apply, on_vectors
from cuze.compiler.cpu.assembly import Code, Term, number
from cuze.compiler.cpu.lanes import Lanes, Scalars, Wrap
from cuze.compiler.ir.core import Value
from cuze.compiler.ir.patterns import DIVISIONS, LIKELY, Pattern

# What a pattern misses is computed again wherever it is needed, so a long history is cut short by computing it once.
_LONGEST_WRAP = 6


def _either(code: Code, conditions: Sequence[Term]) -> Term:
    return reduce(partial(code.binary, "or"), conditions, number("i1", 0))


def _passes_an_end(code: Code, value: Scalars, is_signed: bool) -> Term:
    """Whether a group's first lane is so near an end of the range that another lane's offset passes it."""
    least, most, size = min(value.pattern.offsets), max(value.pattern.offsets), 1 << value.pattern.bits
    distances = [code.binary("add", leader, least + (size // 2 if is_signed else 0)) for leader in value.leaders]
    return _either(code, [code.binary("icmp ugt", each, size - 1 - (most - least)) for each in distances])


def _leaves_row(code: Code, op: str, dividend: Scalars, divisor: Term) -> Term:
    first = dividend.leaders[0]
    rest = code.binary("sub", divisor, code.binary("srem" if op == "sdiv" else "urem", first, divisor))
    reasons = [
        code.binary("icmp ule", rest, max(dividend.pattern.offsets)),
        _passes_an_end(code, dividend, op == "sdiv"),
    ]
    return _either(code, reasons + [code.binary("icmp slt", each, 0) for each in (first, divisor) if op == "sdiv"])


def _wrap_of_linear(code: Code, value: Value, a: Scalars, b: Scalars) -> Wrap | None:
    if value.op in ("mul", "shl"):
        return a.wrap and Wrap(
            a.wrap.happened, lambda: apply(code, value, [a.missing(), b.by_pattern(code)]), a.wrap.length + 1
        )
    if not b.wrap or (not a.wrap and value.op == "add"):
        return a.wrap or b.wrap
    happened = code.binary("or", a.wrap.happened, b.wrap.happened) if a.wrap else b.wrap.happened
    length = b.wrap.length + (a.wrap.length if a.wrap else 0) + 1
    return Wrap(happened, lambda: code.binary(value.op, a.missing(), b.missing()), length)


def _wrap_of_any(code: Code, value: Value, args: Sequence[Scalars], result: Scalars) -> Wrap:
    reasons = [arg.wrap.happened for arg in args if arg.wrap]
    if value.op in ("zext", "sext") and any(args[0].pattern.offsets):
        reasons.append(_passes_an_end(code, args[0], value.op == "sext"))
    if value.op in DIVISIONS and any(args[0].pattern.offsets):
        reasons.append(_leaves_row(code, value.op, args[0], args[1].leaders[0]))
    length = _LONGEST_WRAP + 1 if result.pattern.doubt == LIKELY else 0
    return Wrap(
        _either(code, reasons),
        lambda: code.binary("sub", on_vectors(code, value, args), result.by_pattern(code)),
        length,
    )


def _is_linear(value: Value, args: Sequence[Scalars]) -> bool:
    has_factor = args[-1].pattern.is_constant and args[-1].pattern.is_uniform
    return value.op in ("add", "sub") or (value.op in ("mul", "shl") and has_factor)


def compute(code: Code, value: Value, pattern: Pattern, operands: Sequence[Lanes]) -> Scalars:
    if pattern.is_constant:
        return Scalars.of_constant(pattern)
    args = [each for each in operands if isinstance(each, Scalars)]
    result = Scalars(pattern, [apply(code, value, [arg.at(code, lane) for arg in args]) for lane in pattern.leaders])
    if pattern.exact:
        return result
    wrap = _wrap_of_linear(code, value, *args) if _is_linear(value, args) else _wrap_of_any(code, value, args, result)
    if wrap and wrap.length > _LONGEST_WRAP:
        wrap = Wrap.of_kept(code, wrap.happened, wrap.keep(code, result.leaders[0].element))
    return Scalars(pattern, result.leaders, wrap)
