"""Operations between lanes and between warps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cuze.compiler.cpu.assembly import Code, Term, number, zero
from cuze.compiler.cpu.lanes import Scalars
from cuze.compiler.ir.core import Value
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi

if TYPE_CHECKING:
    from cuze.compiler.cpu.function import FunctionWriter

WARP_STATE = Term("ptr", 0, "%warp")
_EVERYONE = number("i32", -1)


def _warp_operand(offset: int) -> str:
    return f"{offset or ''}(%rdi)"


_STACK_POINTER = _warp_operand(abi.Warp.stack_pointer)
_RESUME = _warp_operand(abi.Warp.resume)
_FRAME_POINTER = _warp_operand(abi.Warp.frame_pointer)
_NEXT = _warp_operand(abi.Warp.next)
# Saves this warp's place and resumes the next one's; see switch.c. Only live values are spilled around it.
_SWITCH = (
    f"lea 1f(%rip), %rax; mov %rsp, {_STACK_POINTER}; mov %rax, {_RESUME}; mov %rbp, {_FRAME_POINTER}; "
    f"mov {_NEXT}, %rdi; mov {_STACK_POINTER}, %rsp; mov {_FRAME_POINTER}, %rbp; jmp *{_RESUME}; 1:"
)


def _switch_warps(writer: FunctionWriter) -> None:
    wide = "avx512f" in writer.code.module.features
    clobbered = ["ax", "bx", "cx", "dx", "si", "memory", "flags", *(f"r{index}" for index in range(8, 16))]
    clobbered += [f"xmm{index}" for index in range(32 if wide else 16)] + [f"k{index}" for index in range(8 * wide)]
    constraints = ",".join(["={di}", "0", *(f"~{{{name}}}" for name in clobbered)])
    writer.code.compute("ptr", 0, f'call ptr asm sideeffect "{_SWITCH}", "{constraints}"({WARP_STATE})')


def barrier(writer: FunctionWriter, value: Value) -> Term:
    code = writer.code
    if writer.program.takes_plain_turns:
        _switch_warps(writer)
        return zero("i32")
    active = code.mask_bits(writer.mask)
    lane = code.intrinsic("cttz", active, number("i1", 1))
    identity, count = (code.lane(writer.vector(arg), lane) for arg in value.args[:2])
    votes = code.mask_bits(code.within(writer.mask, writer.vector(value.args[2])))
    arriving, waits = active if writer.schedule.forks else _EVERYONE, number("i32", value.attr == "sync")
    result = code.call("cuze_barrier", "i32", 0, WARP_STATE, arriving, identity, count, waits, votes)
    writer.drop_lost_lanes()
    return result


def spin(writer: FunctionWriter, value: Value) -> None:
    forks = writer.schedule.forks and writer.schedule.may_wait_for_own_lanes(writer.block, value)
    writer.code.call("cuze_spin", "void", 0, WARP_STATE, writer.code.mask_bits(writer.mask) if forks else _EVERYONE)
    writer.drop_lost_lanes()


def _meet(caller: Code, *args: Term) -> Term:
    """Takes the active lanes, the members and a value. It is a helper, since it is long and seldom runs."""
    own = args[-1]
    name = ".".join(["meet", *(arg.suffix for arg in args)])
    if name not in caller.module.definitions:
        code, params = Code(caller.module), [arg._replace(name=f"%a{index}") for index, arg in enumerate(args)]
        active, members, value = params
        masks, values = code.slot("i32", WARP), code.slot("i64", WARP)
        code.write(masks, members if members.length else code.splat(members))
        code.write(values, value if own.element == "i64" else code.cast("zext", value, "i64"))
        arrays = (Term("ptr", 0, slot.name) for slot in (masks, values))
        present = code.mask_from(code.call("cuze_meet", "i32", 0, WARP_STATE, active, *arrays))
        gathered = code.read(values) if own.element == "i64" else code.cast("trunc", code.read(values), own.element)
        code.effect(f"ret {code.select(present, gathered, zero(own.element, WARP))}")
        code.define(name, own.type, [WARP_STATE, *params])
    return caller.call(name, own.element, WARP, WARP_STATE, *args)


def publish(writer: FunctionWriter, value: Value) -> Term:
    code, own = writer.code, writer.vector(value.args[0])
    blank = zero(own.element, WARP)
    if not writer.schedule.forks:
        return code.select(writer.mask, own, blank)
    members, active = writer.vector(value.args[1]), code.mask_bits(writer.mask)
    if is_uniform := writer.schedule.is_uniform(value.args[1]):
        wanted = writer.scalar(value.args[1])
    else:
        wanted = code.call(
            "llvm.vector.reduce.or.v32i32", "i32", 0, code.select(writer.mask, members, zero("i32", WARP))
        )
    absent = code.binary("and", code.read(writer.warp_field(abi.Warp.live)), code.binary("xor", active, -1))
    # Lanes that have just met with these members are already a strand of their own, so none is lost this time.
    may_fork = writer.last_meeting != (writer.mask, value.args[1])
    result, remaining = code.variable(own.element, WARP), code.variable("i1", WARP)
    code.write(result, code.select(writer.mask, own, blank))
    code.write(remaining, writer.mask)
    with code.when(code.binary("icmp ne", code.binary("and", wanted, absent), 0), rarely=True):
        code.write(result, _meet(code, active, wanted if is_uniform else members, own))
        if may_fork:
            writer.drop_lost_lanes()
            code.write(remaining, writer.mask)
    if may_fork:
        writer.mask = code.read(remaining)
    if is_uniform:
        writer.last_meeting = (writer.mask, value.args[1])
    return code.read(result)


def read_lane(writer: FunctionWriter, value: Value) -> Term:
    """Gives a scalar if all lanes read the same one."""
    code, source, lanes = writer.code, writer.vector(value.args[0]), writer.lanes(value.args[1])
    if isinstance(lanes, Scalars) and lanes.pattern.is_uniform:
        return code.lane(source, code.binary("and", lanes.leaders[0], WARP - 1))
    if isinstance(lanes, Scalars) and lanes.pattern.is_constant:
        return code.shuffle(source, [lane % WARP for lane in lanes.pattern.low])
    indices = code.binary("and", writer.vector(value.args[1]), WARP - 1)
    if source.element == "i32" and "avx512f" in code.module.features:
        low, high, *halves = (
            code.shuffle(each, range(start, start + 16)) for each in (source, indices) for start in (0, 16)
        )
        return code.concatenate(
            [code.call("llvm.x86.avx512.vpermi2var.d.512", "i32", 16, low, half, high) for half in halves]
        )
    table = code.scratch(source.element, WARP)
    code.write(table, source)
    cells = code.offset(Term("ptr", 0, table.name), indices, source.element)
    name = f"llvm.masked.gather.{source.suffix}.{cells.suffix}"
    return code.call(name, source.element, WARP, cells, number("i1", 1, WARP), zero(source.element, WARP))
