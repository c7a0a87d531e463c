"""Writes atomic operations along their routes; see `warp/routes.py`. Lanes take their turns in increasing order."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.cpu import addressing, indivisible
from cuze.compiler.cpu.addressing import Indexed
from cuze.compiler.cpu.assembly import Code, Term, address_of, element_of, number, numbers, zero
from cuze.compiler.cpu.lane_loops import Operand, cell_of, each_lane, spill
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import BLOCK_STATE, WARP_STATE, Warp
from cuze.compiler.ir.core import Access, Value
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp.routes import COUNTER, DEFERRED, LOOP, PRIVATE, SILENT, TOTAL
from cuze.generated import abi

_F32_SIGN, _F32_EXPONENT, _F32_NAN = 0x80000000, 0x7F800000, 0x7FFFFFFF
_NATIVE = {
    "exch": "xchg",
    "smin": "min",
    "smax": "max",
    **{op: op for op in ("add", "and", "or", "xor", "umin", "umax")},
}
_OFTEN_IDLE = ("smin", "smax", "umin", "umax", "and", "or")
_LOWER_LANES = numbers("i32", [(1 << lane) - 1 for lane in range(WARP)])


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


def _read_atomically(code: Code, pointer: Term, element: str) -> Term:
    return code.compute(element, 0, f"load atomic {element}, {pointer} monotonic, align {int(element[1:]) // 8}")


def _locked(code: Code, update: str, pointer: Term, value: Term) -> Term:
    return code.compute(value.element, 0, f"atomicrmw {_NATIVE[update]} {pointer}, {value} seq_cst")


def _swap_until_done(code: Code, pointer: Term, element: str, change: Callable[[Term], Term]) -> None:
    retry, done = code.fresh("retry"), code.fresh("swapped")
    code.jump(retry)
    code.label(retry)
    old = _read_atomically(code, pointer, element)
    outcome = code.compute("", 0, f"cmpxchg {pointer}, {old}, {change(old)} seq_cst seq_cst")
    code.branch(code.compute("i1", 0, f"extractvalue {{{element}, i1}} {outcome.name}, 1"), done, retry)
    code.label(done)


def _change(code: Code, access: Access, pointer: Term, element: str, change: Callable[[Term], Term]) -> None:
    """Memory that only this thread can reach needs no locked instruction."""
    if PRIVATE in access.route:
        cell = Term(element, 0, pointer.name)
        code.write(cell, change(code.read(cell)))
    else:
        _swap_until_done(code, pointer, element, change)


def _key_of_sum(code: Code, pointers: Term) -> Term:
    return code.binary("xor", code.cast("ptrtoint", pointers, "i64"), -1)


def _place_of_sum(code: Code, size: int, low_words: Term) -> Term:
    """Where the entry for such an address lies in the table."""
    index = code.binary("and", code.binary("udiv", low_words, size), abi.HELD_SUMS - 1)
    return code.binary("mul", index, abi.HeldSum.SIZE)


def _low_words(code: Code, places: Indexed) -> Term:
    """LLVM would take them from the whole addresses, by slow shuffles."""
    indices = places.indices if places.indices.element == "i32" else code.cast("trunc", places.indices, "i32")
    base = code.splat(code.cast("ptrtoint", places.base, "i32"))
    return code.binary("add", base, code.binary("mul", indices, places.scale))


def _table_of_sums(code: Code) -> Term:
    return code.compute("ptr", 0, f"load ptr, {code.offset(BLOCK_STATE, abi.Block.sums)}, !invariant.load !0")


def _add_later(code: Code, size: int, table: Term, key: Term, place: Term, value: Term) -> None:
    amount, done = value if value.element == "i64" else code.cast("zext", value, "i64"), code.fresh("done")
    entry = code.offset(table, code.cast("zext", place, "i64"))
    held, total = (Term("i64", 0, code.offset(entry, field).name) for field in (abi.HeldSum.key, abi.HeldSum.amount))
    with code.when(code.binary("icmp ne", code.read(held), key), rarely=True, then=done):
        address = code.binary("xor", key, -1)
        call_service(code, "cuze_hold_sum", address=address, size=number("i32", size), amount=amount)
    code.write(total, code.binary("add", code.read(total), amount))
    code.jump(done)
    code.label(done)


def _add_all_later(code: Code, size: int, places: Indexed, values: Term) -> None:
    entries = _place_of_sum(code, size, _low_words(code, places))
    keys = _key_of_sum(code, places.at(code, places.indices))
    table, operands = _table_of_sums(code), [Operand(code, each) for each in (keys, entries, values)]
    for lane in range(WARP):
        _add_later(code, size, table, *(operand.of(lane) for operand in operands))


def _hold_floats(code: Code, size: int, addresses: Term, addends: Term, mask: Term) -> None:
    def body(code: Code, bits: Term, *vectors: Term) -> None:
        places, amounts = (address_of(spill(code, each)) for each in vectors)
        call_service(code, "cuze_hold_floats", size=number("i32", size), lanes=bits, addresses=places, addends=amounts)

    code.call_helper("hold_floats", "void", 0, [code.mask_bits(mask), addresses, addends], body, [WARP_STATE])


def _update_unless_idle(code: Code, update: str, pointer: Term, value: Term) -> Term:
    """Most of these change nothing, and cores can share a cache line that they only read."""
    element, result = value.element, code.variable(value.element)
    code.write(result, old := _read_atomically(code, pointer, element))
    with code.when(code.binary("icmp ne", _updated(code, update, old, value, value), old)):
        code.write(result, _locked(code, update, pointer, value))
    return code.read(result)


def _update_one(code: Code, access: Access, pointer: Term, value: Term, expected: Term) -> Term:
    """Returns the old value, unless nobody wants it."""
    if DEFERRED in access.route:
        size = access.element.size
        entry = _place_of_sum(code, size, code.cast("ptrtoint", pointer, "i32"))
        _add_later(code, size, _table_of_sums(code), _key_of_sum(code, pointer), entry, value)
        return value
    if access.update in _NATIVE and PRIVATE not in access.route:
        return (_update_unless_idle if access.update in _OFTEN_IDLE else _locked)(code, access.update, pointer, value)
    seen = []

    def change(old: Term) -> Term:
        seen.append(old)
        return _updated(code, access.update, old, value, expected)

    _change(code, access, pointer, value.element, change)
    return seen[0]


def _count(code: Code, access: Access, pointer: Term, amount: Term, mask: Term) -> Term:
    """One update serves all. Each lane gets what it would have seen if they had gone in order."""
    active = code.mask_bits(mask)

    def count(lanes: Term) -> Term:
        ones = code.intrinsic("ctpop", lanes)
        return ones if amount.element == ones.element else code.cast("zext", ones, amount.element)

    total = code.binary("mul", count(active), amount)
    old = _update_one(code, access, pointer, total, total)
    earlier = count(code.binary("and", code.splat(active), _LOWER_LANES))
    return code.binary("add", code.splat(old), code.binary("mul", earlier, code.splat(amount)))


def _combined(code: Code, update: str, values: Term, mask: Term) -> Term:
    top = 1 << int(values.element[1:]) - 1
    neutral = number(values.element, {"and": -1, "umin": -1, "smin": top - 1, "smax": top}.get(update, 0), WARP)
    return code.call(
        f"llvm.vector.reduce.{update}.{values.suffix}", values.element, 0, code.select(mask, values, neutral)
    )


def _helper_name(access: Access, *details: object) -> str:
    return ".".join(map(str, ["atomic", access.update, *access.route, *details]))


def _at_one_place(code: Code, access: Access, pointer: Term, values: Term, expected: Term, mask: Term) -> Term:
    """The lanes need only one locked instruction between them."""
    element = values.element

    def body(code: Code, bits: Term, pointer: Term, *operands: Term) -> Term:
        results, *arrays = (spill(code, vector) for vector in (zero(element, WARP), *operands))

        def change_for_all(old: Term) -> Term:
            current = code.slot(element)
            code.write(current, old)
            with each_lane(code, bits) as lane:
                code.write(cell_of(code, results, lane), seen := code.read(current))
                own = (code.read(cell_of(code, array, lane)) for array in arrays)
                code.write(current, _updated(code, access.update, seen, *own))
            return code.read(current)

        _change(code, access, pointer, element, change_for_all)
        return code.read(results)

    return code.call_helper(
        _helper_name(access), element, WARP, [code.mask_bits(mask), pointer, values, expected], body
    )


def _lane_by_lane(code: Code, access: Access, places: Indexed, values: Term, expected: Term, mask: Term) -> Term:
    element = values.element
    is_brief = PRIVATE in access.route and SILENT in access.route and access.update in _NATIVE

    def body(code: Code, bits: Term, base: Term, *terms: Term) -> Term:
        operands, inner = [Operand(code, term) for term in terms], places._replace(base=base)
        results, done = spill(code, zero(element, WARP)), code.fresh("done")
        if DEFERRED in access.route:
            with code.when(code.binary("icmp eq", bits, -1), then=done):
                _add_all_later(code, access.element.size, inner._replace(indices=terms[0]), terms[1])
        elif is_brief:
            with code.when(code.binary("icmp eq", bits, -1), then=done):
                for turn in range(WARP):
                    index, value = (operand.of(turn) for operand in operands[:2])
                    _update_one(code, access, inner.at(code, index), value, value)
        with each_lane(code, bits) as lane:
            index, *own = (operand.of(lane) for operand in operands)
            old = _update_one(code, access, inner.at(code, index), *own)
            if SILENT not in access.route:
                code.write(cell_of(code, results, lane), old)
        code.jump(done)
        code.label(done)
        return code.read(results)

    args = [code.mask_bits(mask), places.base, places.indices, values, expected]
    state = [BLOCK_STATE, WARP_STATE] if DEFERRED in access.route else []
    return code.call_helper(_helper_name(access, places.scale), element, WARP, args, body, state)


def write(warp: Warp, operation: Value) -> Sequence[Term]:
    code, access, (address, *operands, lanes) = warp.code, operation.attr, operation.args
    mask, integer = warp.mask(lanes), f"i{access.element.bits}"
    if access.width > 1:
        pointers = addressing.pointer(warp, access.space, warp.vector(address))
        return indivisible.swap(code, access, pointers, list(map(warp.vector, operands)), mask)
    values, expected = (code.cast("bitcast", warp.vector(each), integer) for each in (operands[0], operands[-1]))
    if DEFERRED in access.route and access.element.is_float:
        _hold_floats(code, access.element.size, warp.vector(address), values, mask)
        return [zero(element_of(access.element), WARP)]
    if LOOP in access.route:
        if all(map(warp.patterns.is_uniform, operands)):
            values, expected = (
                code.cast("bitcast", warp.scalar(each), integer) for each in (operands[0], operands[-1])
            )
        old = _lane_by_lane(code, access, addressing.indexed(warp, access.space, address), values, expected, mask)
        return [code.cast("bitcast", old, element_of(access.element))]
    pointer = addressing.pointer(warp, access.space, warp.scalar(address))
    code.keep_order()
    if COUNTER in access.route:
        old = _count(code, access, pointer, warp.scalar(operands[0]), mask)
    elif TOTAL in access.route:
        total = _combined(code, access.update, values, mask)
        old = code.splat(_update_one(code, access, pointer, total, total))
    else:
        old = _at_one_place(code, access, pointer, values, expected, mask)
    return [code.cast("bitcast", old, element_of(access.element))]
