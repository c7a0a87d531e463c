"""Writes one operation of warp IR."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.cpu import arithmetic, atomics, cooperation, patterned, scalar_masks
from cuze.compiler.cpu.assembly import Term, address_of, element_of, number, type_name
from cuze.compiler.cpu.checks import write_check
from cuze.compiler.cpu.lanes import Lanes, Scalars
from cuze.compiler.cpu.literals import read_literal
from cuze.compiler.cpu.memory import Transfer, prefetch
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.storage import Slot
from cuze.compiler.cpu.tuned_calls import call_tuned
from cuze.compiler.cpu.warp import BLOCK_STATE, CALLERS, WARP_STATE, Warp
from cuze.compiler.ir.core import I32, TUPLE, VOID, Function, Value
from cuze.compiler.ir.patterns import LANE, WARP, uniform
from cuze.generated import abi

#: Returns the result, for which a scalar term stands if it is uniform, or each of several results, or nothing.
Writer = Callable[[Warp, Value], "Lanes | Sequence[Lanes] | None"]

_BLOCK_FIELDS = {
    "ctaid": abi.Block.id,
    "nctaid": abi.Block.grid,
    "processor": abi.Block.processor,
    "rank": abi.Block.rank,
    "local_stride": abi.Block.local_stride,
    "threads": abi.Block.threads,
    "row_end": abi.Block.row_end,
}


def result_type(function: Function) -> str:
    return "{" + ", ".join(type_name(element_of(type), WARP) for type in function.result_types) + "}"


def _call(warp: Warp, value: Value) -> list[Term]:
    code, callee, (*operands, mask) = warp.code, value.attr, value.args
    if value in warp.tuned.calls:
        return call_tuned(warp, value)
    args = [BLOCK_STATE, WARP_STATE, code.mask_bits(warp.mask(mask)), *map(warp.vector, operands)]
    result = code.call(warp.plan.names[callee], result_type(callee), 0, *args)
    types = enumerate(callee.result_types)
    return [code.compute(element_of(type), WARP, f"extractvalue {result}, {index}") for index, type in types]


def _special(warp: Warp, value: Value) -> Lanes:
    name, _, axis = value.attr.partition(".")
    if name == "lane":
        return Scalars.of_constant(LANE)
    if name == "warp":
        return warp.index
    return warp.block_word(_BLOCK_FIELDS[name] + I32.size * "xyz".index(axis))


def _check(warp: Warp, value: Value) -> None:
    address, datum, mask = value.args
    write_check(warp, value.attr, warp.mask(mask), warp.lanes(address), warp.lanes(datum))


def _store_late(warp: Warp, value: Value) -> None:
    code, operands = warp.code, warp.code.scratch("i64", 2 * WARP)
    code.write(operands, code.concatenate([warp.vector(arg) for arg in value.args[:2]]))
    size, active = number("i32", value.attr), code.mask_bits(warp.mask(value.args[2]))
    call_service(code, "cuze_store_late", size=size, lanes=active, operands=address_of(operands))


def _fence(warp: Warp, value: Value) -> None:
    if value.attr == "device":
        warp.code.effect("fence seq_cst")
    else:
        warp.code.keep_order()


def _enter(warp: Warp, value: Value) -> None:
    (warp.enter_warp if value.attr == "warp" else warp.enter_block)(warp.scalar(value.args[0]))


def _save(warp: Warp, value: Value) -> None:
    slot, index, saved = value.args
    if slot.attr in warp.slots:
        warp.slots[slot.attr].save(warp.scalar(index), warp.lanes(saved))


def make_slots(warp: Warp, values: list[Value]) -> None:
    """One that is never restored needs no room."""
    restored = {value.args[0].attr: value for value in values if value.op == "restore"}
    for slot, value in restored.items():
        warp.slots[slot] = Slot(warp.code, element_of(value.type), value.attr, warp.plan.most_warps)


def _lane_bits(warp: Warp, value: Value) -> Term:
    return warp.code.mask_bits(warp.vector(value.args[0]))


def _compute(warp: Warp, value: Value) -> Lanes:
    pattern, args = warp.patterns[value], list(map(warp.lanes, value.args))
    return (
        patterned.compute(warp.code, value, pattern, args) if pattern else arithmetic.on_vectors(warp.code, value, args)
    )


_WRITERS: dict[str, Writer] = {
    "load": lambda warp, value: Transfer(warp, value).write(),
    "store": lambda warp, value: Transfer(warp, value).write(),
    "atomic": atomics.write,
    "late_store": _store_late,
    "held_sums": lambda warp, value: warp.code.read(warp.block_field(getattr(abi.Block, f"sums_{value.attr}"), "i64")),
    "settle_sums": lambda warp, value: call_service(warp.code, "cuze_settle_sums"),
    "prefetch": prefetch,
    "fence": _fence,
    "extract": lambda warp, value: warp.tuples[value.args[0]][value.attr],
    "special": _special,
    "literal": lambda warp, value: read_literal(warp.code, value.attr),
    "lane_table": lambda warp, value: Scalars.of_constant(value.attr),
    "window": lambda warp, value: warp.code.cast("ptrtoint", warp.base(value.attr), "i64"),
    "clock": lambda warp, value: call_service(warp.code, "cuze_clock"),
    "abort": lambda warp, value: call_service(warp.code, "cuze_abort", code=number("i32", abi.FAULT_TRAP)),
    "check": _check,
    "call": _call,
    "entry_mask": lambda warp, value: warp.code.mask_from(CALLERS),
    "ballot": _lane_bits,
    "lanes_in": lambda warp, value: warp.code.mask_from(warp.scalar(value.args[0])),
    "any": lambda warp, value: warp.code.any(warp.vector(value.args[0])),
    "all": lambda warp, value: warp.code.all(warp.vector(value.args[0])),
    "rarely": lambda warp, value: warp.lanes(value.args[0]),
    "leader": lambda warp, value: warp.scalar(value.args[0]),
    "first_lane": cooperation.first_lane,
    "read_lane": cooperation.read_lane,
    "publish": cooperation.meet,
    "barrier": cooperation.barrier,
    "spin": cooperation.spin,
    "lanes": cooperation.lanes,
    "retire": cooperation.retire,
    "switch_warps": cooperation.switch_warps,
    "enter": _enter,
    "save": _save,
    "restore": lambda warp, value: warp.slots[value.args[0].attr].restore(warp.scalar(value.args[1])),
}


def _scalar_mask(warp: Warp, value: Value) -> Term:
    if value.op in scalar_masks.LOGIC:
        return scalar_masks.combine(warp.code, value.op, list(map(warp.mask_bits, value.args)))
    if value.op in scalar_masks.COMPARISONS:
        left, right = map(warp.lanes, value.args)
        assert isinstance(left, Scalars) and isinstance(right, Scalars)
        return scalar_masks.compare(warp.code, value.op, left, right)
    mask = _WRITERS[value.op](warp, value)
    assert isinstance(mask, Term)
    return warp.code.mask_bits(mask)


def write_value(warp: Warp, value: Value) -> None:
    if value in warp.scalar_masks:
        warp.bits[value] = _scalar_mask(warp, value)
        return
    result = _WRITERS.get(value.op, _compute)(warp, value)
    if result is None or value.type is VOID:
        return
    results = [result] if isinstance(result, Term | Scalars) else result
    if value.type is TUPLE:
        warp.tuples[value] = results
    elif isinstance(results[0], Term) and not results[0].length:
        warp.values[value] = Scalars(uniform(value.type), [results[0]])
    else:
        warp.values[value] = results[0]
