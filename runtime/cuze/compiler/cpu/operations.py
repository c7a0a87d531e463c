"""Writes one operation for a whole warp."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu import arithmetic, cooperation
from cuze.compiler.cpu.assembly import ALL_LANES, Term, address_of, element_of, number, type_name
from cuze.compiler.cpu.lanes import Lanes, Scalars
from cuze.compiler.cpu.literals import read_literal
from cuze.compiler.cpu.memory import Transfer
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.tuned_calls import call_tuned
from cuze.compiler.cpu.warp import BLOCK_STATE, WARP_STATE, Warp
from cuze.compiler.ir.core import I32, TUPLE, Function, Value
from cuze.compiler.ir.patterns import LANE, WARP, uniform
from cuze.compiler.library.tuned import tuned_for
from cuze.compiler.ptx.checks import packed
from cuze.generated import abi

_BLOCK_FIELDS = {
    "ctaid": abi.Block.id,
    "nctaid": abi.Block.grid,
    "processor": abi.Block.processor,
    "rank": abi.Block.rank,
    "local_stride": abi.Block.local_stride,
}


def result_type(function: Function) -> str:
    return "{" + ", ".join(type_name(element_of(type), WARP) for type in function.result_types) + "}"


def _call(warp: Warp, value: Value) -> list[Term]:
    code, callee = warp.code, value.attr
    if tuned := tuned_for(callee):
        return call_tuned(code, tuned, list(map(warp.vector, value.args)), len(callee.result_types))
    args = [BLOCK_STATE, WARP_STATE, code.mask_bits(warp.mask), *map(warp.vector, value.args)]
    result = code.call(warp.plan.names[callee], result_type(callee), 0, *args)
    warp.drop_lost_lanes()
    types = enumerate(callee.result_types)
    return [code.compute(element_of(type), WARP, f"extractvalue {result}, {index}") for index, type in types]


def _special(warp: Warp, value: Value) -> Lanes:
    name, _, axis = value.attr.partition(".")
    if value.attr == "ctaid.x" and warp.column:
        return warp.column
    if name == "lane":
        return Scalars.of_constant(LANE)
    if name == "warp":
        return warp.index
    return warp.block_word(_BLOCK_FIELDS[name] + I32.size * "xyz".index(axis))


def _check(warp: Warp, value: Value) -> None:
    code, what, active = warp.code, value.attr, warp.code.mask_bits(warp.mask)
    addresses, operands = warp.vector(value.args[0]), code.scratch("i64", 2 * WARP)
    if warp.mask is not ALL_LANES:
        first = code.lane(addresses, code.intrinsic("cttz", active, number("i1", 1)))
        addresses = code.select(warp.mask, addresses, code.splat(first))
    is_read = what.action in (abi.READ, abi.VOLATILE_READ)
    code.write(operands, addresses if is_read else code.concatenate([addresses, warp.vector(value.args[1])]))
    word, site, place = number("i32", packed(what)), number("i32", what.site), address_of(operands)
    call_service(code, "cuze_check", what=word, site=site, warp_index=warp.index, lanes=active, operands=place)


def _store_late(warp: Warp, value: Value) -> None:
    code, operands = warp.code, warp.code.scratch("i64", 2 * WARP)
    code.write(operands, code.concatenate([warp.vector(arg) for arg in value.args]))
    size, active = number("i32", value.attr), code.mask_bits(warp.mask)
    call_service(code, "cuze_store_late", size=size, lanes=active, operands=address_of(operands))


def _effect(warp: Warp, value: Value) -> None:
    if value.op == "store":
        Transfer(warp, value).write()
    elif value.op == "late_store":
        _store_late(warp, value)
    elif value.op == "spin":
        cooperation.spin(warp, value)
    elif value.op == "check":
        _check(warp, value)
    elif value.op == "abort":
        call_service(warp.code, "cuze_abort", code=number("i32", abi.FAULT_TRAP))
    elif value.attr == "device":
        warp.code.effect("fence seq_cst")
    else:
        warp.code.keep_order()


def _result(warp: Warp, value: Value) -> Lanes:
    """A scalar term stands for a uniform value."""
    code, op = warp.code, value.op
    match op:
        case "load":
            return Transfer(warp, value).write()[0]
        case "atomic":
            return Transfer(warp, value).update()
        case "extract":
            return warp.tuples[value.args[0]][int(value.attr)]
        case "special":
            return _special(warp, value)
        case "literal":
            return read_literal(code, value.attr)
        case "window":
            return code.cast("ptrtoint", warp.bases[value.attr], "i64")
        case "clock":
            return call_service(code, "cuze_clock")
        case "ballot" | "active_mask":
            return code.mask_bits(warp.vector(value.args[0]) if value.args else warp.mask)
        case "barrier":
            return cooperation.barrier(warp, value)
        case "publish":
            return cooperation.publish(warp, value)
        case "read_lane":
            return cooperation.read_lane(warp, value)
    return arithmetic.compute(code, value, warp.schedule.pattern(value), [warp.lanes(arg) for arg in value.args])


def _results(warp: Warp, value: Value) -> Sequence[Lanes]:
    if value.op == "call":
        return _call(warp, value)
    return Transfer(warp, value).swap_pair() if value.op == "atomic" else Transfer(warp, value).write()


def write_value(warp: Warp, value: Value) -> None:
    if value.type is TUPLE:
        warp.tuples[value] = _results(warp, value)
    elif not value.type.bits:
        _effect(warp, value)
    else:
        result = _result(warp, value)
        if isinstance(result, Term) and not result.length:
            result = Scalars(uniform(value.type), [result])
        warp.values[value] = result
