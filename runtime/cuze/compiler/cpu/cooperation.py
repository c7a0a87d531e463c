"""Operations between lanes and between warps."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Term, address_of, number, zero
from cuze.compiler.cpu.lanes import Scalars
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import WARP_STATE, Warp
from cuze.compiler.ir.core import Value
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi

_EVERYONE = number("i32", -1)
_HALF = WARP // 2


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


def _switch_warps(warp: Warp) -> None:
    wide = "avx512f" in warp.code.module.features
    clobbered = ["ax", "bx", "cx", "dx", "si", "memory", "flags", *(f"r{index}" for index in range(8, 16))]
    clobbered += [f"xmm{index}" for index in range(32 if wide else 16)] + [f"k{index}" for index in range(8 * wide)]
    constraints = ",".join(["={di}", "0", *(f"~{{{name}}}" for name in clobbered)])
    warp.code.compute("ptr", 0, f'call ptr asm sideeffect "{_SWITCH}", "{constraints}"({WARP_STATE})')


def barrier(warp: Warp, value: Value) -> Term:
    code = warp.code
    if warp.plan.takes_plain_turns:
        _switch_warps(warp)
        return zero("i32")
    active = code.mask_bits(warp.mask)
    lane = code.intrinsic("cttz", active, number("i1", 1))
    identity, count = (code.lane(warp.vector(arg), lane) for arg in value.args[:2])
    votes = code.mask_bits(code.within(warp.mask, warp.vector(value.args[2])))
    arriving = active if warp.schedule.forks else _EVERYONE
    kind = number("i32", getattr(abi, f"BARRIER_{value.attr.upper()}"))
    result = call_service(code, "cuze_barrier", active=arriving, id=identity, count=count, kind=kind, votes=votes)
    warp.drop_lost_lanes()
    return result


def spin(warp: Warp, value: Value) -> None:
    forks = warp.schedule.forks and warp.schedule.may_wait_for_own_lanes(warp.block, value)
    active = warp.code.mask_bits(warp.mask) if forks else _EVERYONE
    call_service(warp.code, "cuze_spin", active=active, is_near=number("i32", value.attr == "near"))
    warp.drop_lost_lanes()


def _meet(code: Code, active: Term, members: Term, value: Term) -> Term:
    """The body of a helper, since it is long and seldom runs."""
    is_wide = value.element == "i64"
    masks, values = code.slot("i32", WARP), code.slot("i64", WARP)
    code.write(masks, members if members.length else code.splat(members))
    code.write(values, value if is_wide else code.cast("zext", value, "i64"))
    present = code.mask_from(
        call_service(code, "cuze_meet", active=active, members=address_of(masks), values=address_of(values))
    )
    gathered = code.read(values) if is_wide else code.cast("trunc", code.read(values), value.element)
    return code.select(present, gathered, zero(value.element, WARP))


def publish(warp: Warp, value: Value) -> Term:
    code, own = warp.code, warp.vector(value.args[0])
    blank = zero(own.element, WARP)
    if not warp.schedule.forks:
        return code.select(warp.mask, own, blank)
    members, active = warp.vector(value.args[1]), code.mask_bits(warp.mask)
    if is_uniform := warp.schedule.is_uniform(value.args[1]):
        wanted = warp.scalar(value.args[1])
    else:
        of_active_lanes = code.select(warp.mask, members, zero("i32", WARP))
        wanted = code.call("llvm.vector.reduce.or.v32i32", "i32", 0, of_active_lanes)
    absent = code.binary("and", code.read(warp.field(abi.Warp.live)), code.binary("xor", active, -1))
    # Lanes that have just met with these members are already a strand of their own, so none is lost this time.
    may_fork = warp.last_meeting != (warp.mask, value.args[1])
    result, remaining = code.variable(own.element, WARP), code.variable("i1", WARP)
    code.write(result, code.select(warp.mask, own, blank))
    code.write(remaining, warp.mask)
    with code.when(code.binary("icmp ne", code.binary("and", wanted, absent), 0), rarely=True):
        args = [active, wanted if is_uniform else members, own]
        code.write(result, code.call_helper("meet", own.element, WARP, args, _meet, state=[WARP_STATE]))
        if may_fork:
            warp.drop_lost_lanes()
            code.write(remaining, warp.mask)
    if may_fork:
        warp.mask = code.read(remaining)
    if is_uniform:
        warp.last_meeting = (warp.mask, value.args[1])
    return code.read(result)


def read_lane(warp: Warp, value: Value) -> Term:
    """Gives a scalar if all lanes read the same one."""
    code, source, lanes = warp.code, warp.vector(value.args[0]), warp.lanes(value.args[1])
    if isinstance(lanes, Scalars) and lanes.pattern.is_uniform:
        return code.lane(source, code.binary("and", lanes.leaders[0], WARP - 1))
    if isinstance(lanes, Scalars) and lanes.pattern.is_constant:
        return code.shuffle(source, [lane % WARP for lane in lanes.pattern.low])
    indices = code.binary("and", warp.vector(value.args[1]), WARP - 1)
    if source.element == "i32" and "avx512f" in code.module.features:
        low, high = code.split(source, _HALF)
        permute = "llvm.x86.avx512.vpermi2var.d.512"
        halves = code.split(indices, _HALF)
        return code.concatenate([code.call(permute, "i32", _HALF, low, half, high) for half in halves])
    table = code.scratch(source.element, WARP)
    code.write(table, source)
    cells = code.offset(address_of(table), indices, source.element)
    name = f"llvm.masked.gather.{source.suffix}.{cells.suffix}"
    return code.call(name, source.element, WARP, cells, number("i1", 1, WARP), zero(source.element, WARP))
