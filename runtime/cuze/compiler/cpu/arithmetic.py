"""Pure operations, on scalars and on vectors alike."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu import bytewise
from cuze.compiler.cpu.assembly import Code, Term, element_of, literal, number
from cuze.compiler.cpu.lanes import Lanes, Scalars, vector_of
from cuze.compiler.ir.core import F32, F64, I32, Value
from cuze.compiler.ir.operations import ROUNDED
from cuze.compiler.ir.patterns import DIVISIONS, WARP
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
    **{op: op for op in ("umin", "umax", "smin", "smax", "fma", "fabs")},
    **{"popcount": "ctpop", "fmin": "minimumnum", "fmax": "maximumnum"},
}
_ROUNDING = {None: "roundeven", "rz": "trunc", "rm": "floor", "rp": "ceil"}
# AVX-512's embedded rounding modes, with exceptions suppressed.
_EMBEDDED = {"rm": 9, "rp": 10, "rz": 11}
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


def apply(code: Code, value: Value, args: Sequence[Term]) -> Term:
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
    if op == "sqrt":  # LLVM takes `a < 0 ? NaN : sqrt(a)` for `sqrt(a)`, whose NaN has other bits
        return code.intrinsic("arithmetic.fence", code.intrinsic("sqrt", a))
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


def on_vectors(code: Code, value: Value, args: Sequence[Lanes]) -> Term:
    if value.op in DIVISIONS and value.type is I32 and value.args[1].op != "const":
        return _divide_as_doubles(code, value.op, vector_of(code, args[0]), args[1])
    return apply(code, value, [vector_of(code, arg) for arg in args])
