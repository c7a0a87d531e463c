"""Helper functions that visit a warp's active lanes one by one: scattered accesses, and atomics."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cuze.compiler.cpu.assembly import Code, Term, address_of, number, zero
from cuze.compiler.ir.patterns import WARP

_F32_SIGN, _F32_EXPONENT, _F32_NAN = 0x80000000, 0x7F800000, 0x7FFFFFFF
_NATIVE = {
    "exch": "xchg",
    "smin": "min",
    "smax": "max",
    **{op: op for op in ("add", "and", "or", "xor", "umin", "umax")},
}


@contextmanager
def each_lane(code: Code, mask: Term, downwards: bool = False) -> Iterator[Term]:
    """The mask is never empty. Stores go downwards: where lanes write one place, the lowest wins, as on a GPU."""
    left, start, done = code.slot("i32"), code.fresh("lane"), code.fresh("done")
    code.write(left, mask)
    code.jump(start)
    code.label(start)
    lanes = code.read(left)
    if downwards:
        lane = code.binary("xor", code.intrinsic("ctlz", lanes, number("i1", 1)), WARP - 1)
        rest = code.binary("xor", lanes, code.binary("shl", number("i32", 1), lane))
    else:
        lane = code.intrinsic("cttz", lanes, number("i1", 1))
        rest = code.binary("and", lanes, code.binary("sub", lanes, 1))
    yield lane
    code.write(left, rest)
    code.branch(code.binary("icmp ne", rest, 0), start, done)
    code.label(done)


def spill(code: Code, vector: Term) -> Term:
    slot = code.slot(vector.element, WARP)
    code.write(slot, vector)
    return slot


def cell_of(code: Code, array: Term, lane: Term) -> Term:
    return Term(array.element, 0, code.offset(address_of(array), lane, array.element).name)


def _call_on_arrays(code: Code, name: str, element: str, body: Callable[..., None], mask: Term, *args: Term) -> Term:
    """`body` gets the helper's code, its mask, an array for results, and its arguments; vectors come as arrays."""

    def with_arrays(helper: Code, mask: Term, *params: Term) -> Term:
        results = spill(helper, zero(element, WARP))
        body(helper, mask, results, *(spill(helper, param) if param.length else param for param in params))
        return helper.read(results)

    return code.call_helper(f"{name}.{element}", element, WARP, [code.mask_bits(mask), *args], with_arrays)


def gather(code: Code, element: str, base: Term, indices: Term, scale: int, mask: Term) -> Term:
    def body(code: Code, mask: Term, results: Term, base: Term, indices: Term) -> None:
        with each_lane(code, mask) as lane:
            pointer = code.offset(base, code.read(cell_of(code, indices, lane)), f"[{scale} x i8]")
            code.write(cell_of(code, results, lane), code.compute(element, 0, f"load {element}, {pointer}, align 1"))

    return _call_on_arrays(code, f"gather.{scale}", element, body, mask, base, indices)


def scatter(code: Code, base: Term, indices: Term, scale: int, values: Term, mask: Term) -> None:
    def body(code: Code, mask: Term, _: Term, base: Term, indices: Term, values: Term) -> None:
        with each_lane(code, mask, downwards=True) as lane:
            pointer = code.offset(base, code.read(cell_of(code, indices, lane)), f"[{scale} x i8]")
            code.effect(f"store {code.read(cell_of(code, values, lane))}, {pointer}, align 1")

    _call_on_arrays(code, f"scatter.{scale}", "i8", body, mask, base, indices, values)


def _flushed(code: Code, bits: Term) -> Term:
    tiny = code.binary("icmp eq", code.binary("and", bits, _F32_EXPONENT), 0)
    return code.select(tiny, code.binary("and", bits, _F32_SIGN), bits)


def _float_sum(code: Code, a: Term, b: Term, is_global: bool) -> Term:
    """In global memory, single precision flushes subnormal numbers, and double precision passes NaNs on as they are."""
    element = "float" if a.element == "i32" else "double"
    flush = is_global and element == "float"
    total = code.binary(
        "fadd", *(code.cast("bitcast", _flushed(code, each) if flush else each, element) for each in (a, b))
    )
    bits = code.cast("bitcast", total, a.element)
    if element == "float":
        bits = code.select(code.binary("fcmp uno", total, total), number("i32", _F32_NAN), bits)
    for each in (a, b) if is_global and not flush else ():
        operand = code.cast("bitcast", each, element)
        bits = code.select(code.binary("fcmp uno", operand, operand), each, bits)
    return _flushed(code, bits) if flush else bits


def _updated(code: Code, update: str, old: Term, value: Term, expected: Term) -> Term:
    if update.startswith("fadd"):
        return _float_sum(code, old, value, update == "fadd_global")
    if update == "inc":
        return code.select(code.binary("icmp uge", old, value), zero(old.element), code.binary("add", old, 1))
    if update == "dec":
        less = code.binary("sub", old, 1)
        return code.select(code.binary("icmp uge", less, value), value, less)
    if update in ("exch", "cas"):
        return value if update == "exch" else code.select(code.binary("icmp eq", old, expected), value, old)
    return code.intrinsic(update, old, value) if update[1:] in ("min", "max") else code.binary(update, old, value)


def _swap_until_done(code: Code, pointer: Term, element: str, change: Callable[[Term], Term]) -> None:
    retry, done = code.fresh("retry"), code.fresh("swapped")
    code.jump(retry)
    code.label(retry)
    old = code.compute(element, 0, f"load atomic {element}, {pointer} monotonic, align {int(element[1:]) // 8}")
    outcome = code.compute("", 0, f"cmpxchg {pointer}, {old}, {change(old)} seq_cst seq_cst")
    code.branch(code.compute("i1", 0, f"extractvalue {{{element}, i1}} {outcome.name}, 1"), done, retry)
    code.label(done)


def atomic(code: Code, update: str, is_private: bool, pointers: Term, values: Term, expected: Term, mask: Term) -> Term:
    """Operands are integers. Memory that only this thread can reach needs no locked instruction, and lanes that
    share one address need only one."""
    element = values.element

    def body(code: Code, mask: Term, results: Term, pointers: Term, values: Term, expected: Term) -> None:
        def change(lane: Term, old: Term) -> Term:
            code.write(cell_of(code, results, lane), old)
            return _updated(code, update, old, *(code.read(cell_of(code, array, lane)) for array in (values, expected)))

        def change_for_all(old: Term) -> Term:
            current = code.slot(element)
            code.write(current, old)
            with each_lane(code, mask) as lane:
                code.write(current, change(lane, code.read(current)))
            return code.read(current)

        def apply(pointer: Term, function: Callable[[Term], Term]) -> None:
            if is_private:
                cell = Term(element, 0, pointer.name)
                code.write(cell, function(code.read(cell)))
            else:
                _swap_until_done(code, pointer, element, function)

        if not pointers.length:
            apply(pointers, change_for_all)
            return
        with each_lane(code, mask) as lane:
            pointer = code.read(cell_of(code, pointers, lane))
            if update in _NATIVE and not is_private:
                text = f"atomicrmw {_NATIVE[update]} {pointer}, {code.read(cell_of(code, values, lane))} seq_cst"
                code.write(cell_of(code, results, lane), code.compute(element, 0, text))
            else:
                apply(pointer, lambda old: change(lane, old))

    return _call_on_arrays(code, f"atomic.{update}.{is_private}", element, body, mask, pointers, values, expected)
