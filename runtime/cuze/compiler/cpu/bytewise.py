"""The operations on a word's four bytes, with the processor's own instructions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.cpu.assembly import Code, Term, number, numbers, zero
from cuze.compiler.ir.core import Value

OPERATIONS = frozenset(("dot_ss", "dot_us", "dot_uu", "pick_bytes"))

# By the words that a register holds.
_MULTIPLY_PAIRS = {4: "sse2.pmadd.wd", 8: "avx2.pmadd.wd", 16: "avx512.pmaddw.d.512"}
_SHUFFLE_BYTES = {4: "ssse3.pshuf.b.128", 8: "avx2.pshuf.b", 16: "avx512.pshuf.b.512"}
_SIGNS = 0x80808080


def _as(code: Code, words: Term, element: str) -> Term:
    return code.cast("bitcast", words, element, words.length * int(words.element[1:]) // int(element[1:]))


def _unsigned_by_signed(code: Code, a: Term, b: Term, total: Term) -> Term:
    name = f"llvm.x86.avx512.vpdpbusd.{32 * total.length}"
    return code.call(name, "i32", total.length, total, _as(code, a, "i8"), _as(code, b, "i8"))


def _dot_with_vnni(code: Code, op: str, a: Term, b: Term, total: Term) -> Term:
    """With its top bit turned over, a signed byte is an unsigned one that is 128 too large, and the reverse."""
    if op == "dot_us":
        return _unsigned_by_signed(code, a, b, total)
    signs, nothing = number("i32", _SIGNS, a.length), zero("i32", a.length)
    if op == "dot_ss":
        biased, excess = (code.binary("xor", a, signs), b), (signs, b)
    else:
        biased, excess = (a, code.binary("xor", b, signs)), (a, signs)
    return code.binary("sub", _unsigned_by_signed(code, *biased, total), _unsigned_by_signed(code, *excess, nothing))


def _widened(code: Code, words: Term, is_signed: bool) -> tuple[Term, Term]:
    """The even and the odd bytes."""
    halves, shift = _as(code, words, "i16"), "ashr" if is_signed else "lshr"
    return code.binary(shift, code.binary("shl", halves, 8), 8), code.binary(shift, halves, 8)


def _dot(code: Code, op: str, a: Term, b: Term, total: Term) -> Term:
    if not code.module.features.isdisjoint(("avx512vnni", "avxvnni")):
        return _dot_with_vnni(code, op, a, b, total)
    for pair in zip(_widened(code, a, op[-2] == "s"), _widened(code, b, op[-1] == "s")):
        total = code.binary("add", total, code.call(f"llvm.x86.{_MULTIPLY_PAIRS[a.length]}", "i32", a.length, *pair))
    return total


def _filled_with_signs(code: Code, picked: Term, selectors: Term) -> Term:
    wants_sign = code.binary("icmp ne", code.binary("and", selectors, 8), 0)
    return _as(code, code.select(wants_sign, code.binary("ashr", picked, 7), picked), "i32")


def _pick_fixed(code: Code, a: Term, b: Term, control: int) -> Term:
    selectors = [control >> 4 * (position % 4) & 15 for position in range(4 * a.length)]
    sources = [(each & 4) * a.length + position // 4 * 4 + each % 4 for position, each in enumerate(selectors)]
    picked = code.shuffle(_as(code, a, "i8"), sources, _as(code, b, "i8"))
    return _filled_with_signs(code, picked, numbers("i8", selectors))


def _pick(code: Code, a: Term, b: Term, control: Term) -> Term:
    spread = code.binary("and", control, 0xFFFF)
    for shift, kept in ((8, 0x00FF00FF), (4, 0x0F0F0F0F)):
        spread = code.binary("and", code.binary("or", spread, code.binary("shl", spread, shift)), kept)
    own_word = numbers("i32", [lane % 4 * 0x04040404 for lane in range(a.length)])
    indices = _as(code, code.binary("or", code.binary("and", spread, 0x03030303), own_word), "i8")
    name, selectors = f"llvm.x86.{_SHUFFLE_BYTES[a.length]}", _as(code, spread, "i8")
    of_a, of_b = (code.call(name, "i8", indices.length, _as(code, each, "i8"), indices) for each in (a, b))
    picked = code.select(code.binary("icmp eq", code.binary("and", selectors, 4), 0), of_a, of_b)
    return _filled_with_signs(code, picked, selectors)


def _by_registers(code: Code, function: Callable[..., Term], args: Sequence[Term]) -> Term:
    features = code.module.features
    length = 16 if "avx512f" in features else 8 if "avx2" in features else 4
    if not args[0].length:
        return code.lane(function(*(code.splat(arg, length) for arg in args)), 0)
    return code.concatenate([function(*parts) for parts in zip(*(code.split(arg, length) for arg in args))])


def compute(code: Code, value: Value, args: Sequence[Term]) -> Term:
    control = value.args[2].constant
    if value.op != "pick_bytes":
        return _by_registers(code, lambda a, b, total: _dot(code, value.op, a, b, total), args)
    if control is None:
        return _by_registers(code, lambda a, b, selectors: _pick(code, a, b, selectors), args)
    return _by_registers(code, lambda a, b: _pick_fixed(code, a, b, control), args[:2])
