"""Operations between lanes and between warps."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Term, address_of, number, numbers, zero
from cuze.compiler.cpu.lane_loops import cell_of
from cuze.compiler.cpu.lanes import Scalars
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import WARP_STATE, Warp
from cuze.compiler.ir.core import I1, Function, Value
from cuze.compiler.ir.patterns import WARP, Pattern
from cuze.compiler.warp.known import Patterns
from cuze.generated import abi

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


def switch_warps(warp: Warp, value: Value) -> None:
    wide = "avx512f" in warp.code.module.features
    clobbered = ["ax", "bx", "cx", "dx", "si", "memory", "flags", *(f"r{index}" for index in range(8, 16))]
    clobbered += [f"xmm{index}" for index in range(32 if wide else 16)] + [f"k{index}" for index in range(8 * wide)]
    constraints = ",".join(["={di}", "0", *(f"~{{{name}}}" for name in clobbered)])
    warp.code.compute("ptr", 0, f'call ptr asm sideeffect "{_SWITCH}", "{constraints}"({WARP_STATE})')


def barrier(warp: Warp, value: Value) -> Term:
    code, (identity, count) = warp.code, map(warp.scalar, value.args[:2])
    votes, arriving = (code.mask_bits(warp.mask(arg)) for arg in value.args[2:])
    kind = number("i32", getattr(abi, f"BARRIER_{value.attr.upper()}"))
    return call_service(code, "cuze_barrier", active=arriving, id=identity, count=count, kind=kind, votes=votes)


def spin(warp: Warp, value: Value) -> None:
    active = warp.code.mask_bits(warp.mask(value.args[0]))
    call_service(warp.code, "cuze_spin", active=active, is_near=number("i32", value.attr == "near"))


def lanes(warp: Warp, value: Value) -> Term:
    return warp.code.read(warp.field(getattr(abi.Warp, value.attr)))


def retire(warp: Warp, value: Value) -> None:
    code, field = warp.code, warp.field(getattr(abi.Warp, value.attr))
    others = code.binary("xor", code.mask_bits(warp.mask(value.args[0])), -1)
    code.write(field, code.binary("and", code.read(field), others))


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


def meet(warp: Warp, value: Value) -> Term:
    code, (own, members, mask) = warp.code, value.args
    wanted = warp.scalar(members) if warp.patterns.is_uniform(members) else warp.vector(members)
    args = [code.mask_bits(warp.mask(mask)), wanted, warp.vector(own)]
    return code.call_helper("meet", args[-1].element, WARP, args, _meet, state=[WARP_STATE])


def _offset_of(code: Code, pattern: Pattern, lane: Term) -> Term:
    element = f"i{pattern.bits}"
    if pattern.step is None:
        return code.read(cell_of(code, code.table(numbers(element, pattern.offsets)), lane))
    index = lane if pattern.bits == 32 else code.cast("zext" if pattern.bits > 32 else "trunc", lane, element)
    return code.binary("mul", index, pattern.step)


def _in_lane(warp: Warp, source: Value, lane: Term) -> Term:
    code, known = warp.code, warp.lanes(source)
    if source in warp.copies:
        return code.read(cell_of(code, warp.copies[source], lane))
    if not isinstance(known, Scalars) or known.wrap or known.pattern.group < WARP or source.type is I1:
        return code.lane(warp.vector(source), lane)
    if known.pattern.is_uniform:
        return known.leaders[0]
    return code.binary("add", known.leaders[0], _offset_of(code, known.pattern, lane))


def vectors_read_by_lane(function: Function, patterns: Patterns) -> set[Value]:
    """Those from which later blocks pick one lane. LLVM would store such a vector anew for each pick."""
    picked = set[Value]()
    for block in function.blocks():
        reads = [value for value in block.values if value.op == "read_lane" and value.args[1].op != "const"]
        sources = {read.args[0] for read in reads if patterns.is_uniform(read.args[1])}
        picked |= sources.difference(block.values, block.params) if sources else sources
    return {value for value in picked if value.type is not I1 and not patterns[value]}


def first_lane(warp: Warp, value: Value) -> Term:
    return _in_lane(warp, value.args[0], warp.code.first_lane(warp.mask(value.args[1])))


def read_lane(warp: Warp, value: Value) -> Term:
    """Gives a scalar if all lanes read the same one."""
    code, picks = warp.code, warp.lanes(value.args[1])
    if isinstance(picks, Scalars) and picks.pattern.is_uniform:
        return _in_lane(warp, value.args[0], code.binary("and", picks.leaders[0], WARP - 1))
    source = warp.vector(value.args[0])
    if isinstance(picks, Scalars) and picks.pattern.is_constant:
        return code.shuffle(source, [lane % WARP for lane in picks.pattern.low])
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
