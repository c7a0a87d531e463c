"""Says each operation as steps; include/cuze/steps.h describes them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.interpreted.frame import size_of
from cuze.compiler.interpreted.lane_steps import lane_steps
from cuze.compiler.ir.core import GENERIC, GLOBAL, I32, LOCAL, PARAM, SHARED, Access, Type, Value
from cuze.compiler.ptx.checks import packed
from cuze.generated import abi

Words = Sequence[int]
#: Takes an operation, and the words for its results and for its operands.
Rule = Callable[[Value, Words, Words], Words]

LANE_STEPS = {step: number for number, step in enumerate(lane_steps(), abi.FIRST_LANE_STEP)}
_SPACES = {GLOBAL: abi.AT_POINTER, GENERIC: abi.AT_POINTER, SHARED: abi.AT_SHARED, LOCAL: abi.AT_LOCAL}
_SPACES[PARAM] = abi.AT_PARAM
_DIRECTIONS = {"rz": abi.ROUND_RZ, "rm": abi.ROUND_RM, "rp": abi.ROUND_RP}
_BLOCK_FIELDS = {"ctaid": abi.Block.id, "nctaid": abi.Block.grid, "ntid": abi.Block.shape}
_BLOCK_FIELDS |= {"processor": abi.Block.processor, "rank": abi.Block.rank}
# As in cpu/indivisible.py.
_LARGEST_WHOLE = 16

RULES: dict[str, Rule] = {}


def _rule(op: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES[op] = rule
        return rule

    return register


def mover(name: str, type: Type) -> int:
    bits = 8 * size_of(type)
    return LANE_STEPS[name, bits, bits]


def computation(value: Value, results: Words, operands: Words) -> Words:
    """For an operation that has a meaning."""
    step = LANE_STEPS[value.op, value.args[0].type.bits, value.type.bits]
    if value.attr:
        return (abi.STEP_ROUNDED, _DIRECTIONS[value.attr], step, *results, *operands)
    return (step, *results, *operands)


def _transfer(name: str, whole: int, access: Access, address: int, values: Words) -> Words:
    space, size = _SPACES[access.space], access.element.size
    if access.volatile and access.width > 1 and size * access.width <= _LARGEST_WHOLE:
        return (whole, size, space, address, access.width, *values)
    return (mover(name, access.element), space, address, access.width, *values)


@_rule("load")
def _load(value: Value, results: Words, operands: Words) -> Words:
    access, offset = value.attr, value.args[0].constant
    if access.space == PARAM and access.width == 1 and offset is not None:
        return (mover("parameter", access.element), *results, offset)
    return _transfer("load", abi.STEP_LOAD_WHOLE, access, operands[0], results)


@_rule("store")
def _store(value: Value, results: Words, operands: Words) -> Words:
    return _transfer("store", abi.STEP_STORE_WHOLE, value.attr, operands[0], operands[1:])


@_rule("atomic")
def _atomic(value: Value, results: Words, operands: Words) -> Words:
    access, (address, operand, *_) = value.attr, operands
    update, size = getattr(abi, f"ATOMIC_{access.update.upper()}"), access.element.size
    if access.width > 1:
        return (abi.STEP_SWAP_PAIR, *results, update, _SPACES[access.space], *operands[:3], *operands[-2:])
    return (abi.STEP_ATOMIC, *results, update, size, _SPACES[access.space], address, operand, operands[-1])


@_rule("late_store")
def _late_store(value: Value, results: Words, operands: Words) -> Words:
    return (abi.STEP_LATE_STORE, value.attr, *operands)


@_rule("special")
def _special(value: Value, results: Words, operands: Words) -> Words:
    name, _, letter = value.attr.partition(".")
    axis = "xyz".index(letter)
    if name in ("lane", "warp"):
        return (abi.STEP_LANE if name == "lane" else abi.STEP_WARP, *results)
    if name == "tid":
        return (abi.STEP_THREAD_INDEX, *results, axis)
    return (abi.STEP_BLOCK_WORD, *results, _BLOCK_FIELDS[name] + I32.size * axis)


@_rule("window")
def _window(value: Value, results: Words, operands: Words) -> Words:
    return (abi.STEP_WINDOW, *results, _SPACES[value.attr])


@_rule("publish")
def _publish(value: Value, results: Words, operands: Words) -> Words:
    (result,), (own, members) = results, operands
    return (mover("publish", value.type), result, own, abi.STEP_MEET, result, size_of(value.type), members)


@_rule("read_lane")
def _read_lane(value: Value, results: Words, operands: Words) -> Words:
    return (mover("read_lane", value.type), *results, *operands)


@_rule("barrier")
def _barrier(value: Value, results: Words, operands: Words) -> Words:
    return (abi.STEP_BARRIER, *results, *operands, getattr(abi, f"BARRIER_{value.attr.upper()}"))


@_rule("spin")
def _spin(value: Value, results: Words, operands: Words) -> Words:
    return (abi.STEP_SPIN, value.attr == "near")


@_rule("fence")
def _fence(value: Value, results: Words, operands: Words) -> Words:
    """A block's threads share one of the processor's."""
    return (abi.STEP_FENCE,) if value.attr == "device" else ()


@_rule("check")
def _check(value: Value, results: Words, operands: Words) -> Words:
    return (abi.STEP_CHECK, packed(value.attr), value.attr.site, *operands)


def _plain(step: int) -> Rule:
    return lambda value, results, operands: (step, *results, *operands)


RULES["clock"] = _plain(abi.STEP_CLOCK)
RULES["ballot"] = _plain(abi.STEP_BALLOT)
RULES["active_mask"] = _plain(abi.STEP_ACTIVE_MASK)
RULES["abort"] = _plain(abi.STEP_ABORT)
