"""Pure operations, on scalars and on vectors alike."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu import bytewise
from cuze.compiler.cpu.assembly import Code, Term, element_of, literal, number
from cuze.compiler.cpu.lanes import Lanes, Scalars, Wrap, vector_of
from cuze.compiler.ir.core import F32, F64, I32, Value
from cuze.compiler.ir.operations import ROUNDED
from cuze.compiler.ir.patterns import WARP, Pattern
from cuze.compiler.library.formats import FORMAT_OF

_INSTRUCTIONS = {
    **{
        op: op
        for op in ("add", "sub", "mul", "udiv", "urem", "sdiv", "and", "or", "xor", "fadd", "fsub", "fmul", "fdiv")
    },
    **{op: f"icmp {op}" for op in ("eq", "ult", "slt")},
    **{f"f{order}": f"fcmp o{order}" for order in ("eq", "lt", "le")},
}
_INTRINSICS = {
    **{op: op for op in ("umin", "umax", "smin", "smax", "fma", "sqrt", "fabs")},
    **{"popcount": "ctpop", "fmin": "minimumnum", "fmax": "maximumnum"},
}
_ROUNDING = {None: "roundeven", "rz": "trunc", "rm": "floor", "rp": "ceil"}
# AVX-512's embedded rounding modes, with exceptions suppressed.
_EMBEDDED = {"rm": 9, "rp": 10, "rz": 11}
# What a pattern misses is computed again wherever it is needed, so a long history is cut short by computing it once.
_LONGEST_WRAP = 6
# 1 + 2^-40: more than the rounding of a reciprocal and a product can lose, and too little to reach the next quotient.
_JUST_OVER_ONE = literal(F64, 0x3FF0_0000_0000_1000)


def _round_directed(code: Code, value: Value, args: Sequence[Term]) -> Term:
    length = 512 // value.type.bits
    op = {"fma": "vfmadd", "sqrt": "sqrt"}.get(value.op, value.op[1:])
    name = f"llvm.x86.avx512.{op}.{'ps' if value.type is F32 else 'pd'}.512"
    pieces = []
    for start in range(0, WARP, length):
        parts = [code.shuffle(arg, range(start, start + length)) for arg in args]
        pieces.append(code.call(name, args[0].element, length, *parts, number("i32", _EMBEDDED[value.attr])))
    return code.concatenate(pieces)


def _divide_as_doubles(code: Code, op: str, a: Term, divisor: Lanes) -> Term:
    """There is no vector integer division, but doubles give the quotient of 32-bit numbers exactly."""
    to_double, b = f"{op[0]}itofp", vector_of(code, divisor)
    dividend = code.cast(to_double, a, "double")
    if isinstance(divisor, Scalars) and divisor.pattern.is_uniform:
        reciprocal = code.binary("fdiv", _JUST_OVER_ONE, code.cast(to_double, divisor.leaders[0], "double"))
        ratio = code.binary("fmul", dividend, code.splat(reciprocal))
    else:
        ratio = code.binary("fdiv", dividend, code.cast(to_double, b, "double"))
    quotient = code.cast(f"fpto{op[0]}i", ratio, "i32")
    return code.binary("sub", a, code.binary("mul", quotient, b)) if op == "urem" else quotient


def _fix_float(code: Code, value: Value, args: Sequence[Term]) -> Term:
    format, (first, last) = FORMAT_OF[value.type], (args[0], args[-1])
    bits = code.cast("bitcast", last, format.type.name)
    if value.op == "flush":
        needs_fix = code.binary("icmp eq", code.binary("and", bits, format.infinity), 0)
        fixed = code.binary("and", bits, format.sign)
    else:
        needs_fix = code.binary("fcmp uno", last, last)
        fixed = (
            code.binary("or", bits, format.quiet)
            if value.op == "prefer_nan"
            else number(bits.element, format.nan, bits.length)
        )
    return code.select(needs_fix, code.cast("bitcast", fixed, first.element), first)


def _apply(code: Code, value: Value, args: Sequence[Term]) -> Term:
    op, element, a = value.op, element_of(value.type), args[0]
    if op in ROUNDED and value.attr:
        return _round_directed(code, value, args)
    if op in _INSTRUCTIONS:
        return code.binary(_INSTRUCTIONS[op], a, args[1])
    if op in ("shl", "lshr", "ashr"):
        amount = value.args[1].constant
        return code.binary(
            op, a, code.binary("and", args[1], value.type.bits - 1) if amount is None else amount % value.type.bits
        )
    if op in _INTRINSICS or op == "round":
        return code.intrinsic(_INTRINSICS.get(op) or _ROUNDING[value.attr], *args)
    if op in bytewise.OPERATIONS:
        return bytewise.compute(code, value, args)
    if op in ("canonical", "prefer_nan", "flush"):
        return _fix_float(code, value, args)
    if op == "clz":
        return code.intrinsic("ctlz", a, number("i1", 0))
    if op == "select":
        return code.select(*args)
    if op == "fneg":
        return code.pure(element, a.length, f"fneg {a}")
    if op == "from_half":
        return code.cast("fpext", code.cast("bitcast", a, "half"), element)
    if op == "to_half":
        return code.cast("bitcast", code.cast("fptrunc", a, "half"), element)
    if op == "fconvert":
        return code.cast("fptrunc" if value.type is F32 else "fpext", a, element)
    result = code.cast(op, a, element)
    return code.pure(element, a.length, f"freeze {result}") if op.startswith("fpto") else result


def _wrap_of_extension(code: Code, value: Value, narrow: Scalars, wide: Scalars) -> Wrap:
    """A group wraps if its first lane is so near an end of the range that another lane's offset passes it."""
    least, most = min(narrow.pattern.offsets), max(narrow.pattern.offsets)
    happened = number("i1", 0)
    for leader in narrow.leaders:
        distance = code.binary("add", leader, least + (1 << 31 if value.op == "sext" else 0))
        happened = code.binary("or", happened, code.binary("icmp ugt", distance, (1 << 32) - 1 - (most - least)))
    return Wrap(
        happened, lambda: code.binary("sub", code.cast(value.op, narrow.by_pattern(code), "i64"), wide.by_pattern(code))
    )


def _wrap_of_linear(code: Code, value: Value, a: Scalars, b: Scalars) -> Wrap | None:
    if value.op in ("mul", "shl"):
        return a.wrap and Wrap(
            a.wrap.happened, lambda: _apply(code, value, [a.missing(), b.by_pattern(code)]), a.wrap.length + 1
        )
    if not b.wrap or (not a.wrap and value.op == "add"):
        return a.wrap or b.wrap
    happened = code.binary("or", a.wrap.happened, b.wrap.happened) if a.wrap else b.wrap.happened
    length = b.wrap.length + (a.wrap.length if a.wrap else 0) + 1
    return Wrap(happened, lambda: code.binary(value.op, a.missing(), b.missing()), length)


def compute(code: Code, value: Value, pattern: Pattern | None, args: Sequence[Lanes]) -> Lanes:
    if pattern is None:
        if value.op in ("udiv", "urem", "sdiv") and value.type is I32 and value.args[1].op != "const":
            return _divide_as_doubles(code, value.op, vector_of(code, args[0]), args[1])
        return _apply(code, value, [vector_of(code, arg) for arg in args])
    if pattern.is_constant:
        return Scalars.of_constant(pattern)
    known = [arg for arg in args if isinstance(arg, Scalars)]
    result = Scalars(pattern, [_apply(code, value, [arg.at(code, lane) for arg in known]) for lane in pattern.leaders])
    if not pattern.exact:
        is_extension = value.op in ("zext", "sext")
        wrap = (
            _wrap_of_extension(code, value, known[0], result) if is_extension else _wrap_of_linear(code, value, *known)
        )
        if wrap and wrap.length > _LONGEST_WRAP:
            amount = wrap.amount()
            wrap = Wrap(wrap.happened, lambda: amount, is_ready=True)
        result.wrap = wrap
    return result
