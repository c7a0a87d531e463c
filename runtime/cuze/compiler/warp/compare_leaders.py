"""Answers `any` and `all` from one scalar, where the lanes of a comparison lie at known distances from it."""

from __future__ import annotations

from cuze.compiler.ir.build import Builder, emit
from cuze.compiler.ir.core import I1, Function, Value, const
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ir.variables import resolve_operands
from cuze.compiler.warp.known import Patterns

_OPPOSITE = {"any": "all", "all": "any"}


class _Answers:
    def __init__(self) -> None:
        self._patterns = Patterns()

    def _of_comparison(self, question: str, comparison: Value, doubts: list[Value] | None) -> Value | None:
        left, right = comparison.args
        varying, common = (right, left) if self._patterns.is_uniform(left) else (left, right)
        pattern = self._patterns[varying]
        if not (self._patterns.is_uniform(common) and pattern and pattern.exact and pattern.group == WARP):
            return None
        offsets, may_pass_an_end = pattern.offsets, pattern.may_pass_an_end
        if may_pass_an_end and (doubts is None or max(offsets) - min(offsets) >> pattern.bits - 1):
            return None
        least, most = (emit("leader", varying.type, varying) + pick(offsets) for pick in (min, max))
        if may_pass_an_end and doubts is not None:
            doubts.append(most.lt(least, signed=comparison.op == "slt"))
        if comparison.op == "eq":
            has_no_gap = len(set(offsets)) == max(offsets) - min(offsets) + 1
            return (common - least).lt(len(set(offsets))) if question == "any" and has_no_gap else None
        if varying is left:
            return emit(comparison.op, I1, least if question == "any" else most, common)
        return emit(comparison.op, I1, common, most if question == "any" else least)

    def _to(self, question: str, mask: Value, doubts: list[Value] | None) -> Value | None:
        """The answer is wrong if one of the doubts holds. Without that list it must be right."""
        pattern = self._patterns[mask]
        if pattern and pattern.is_constant:
            return const(I1, (any if question == "any" else all)(pattern.low))
        if pattern and pattern.is_uniform:
            return mask
        if mask.op == "xor" and mask.args[1].constant == 1:
            opposite = self._to(_OPPOSITE[question], mask.args[0], doubts)
            return opposite and ~opposite
        return self._of_comparison(question, mask, doubts) if mask.op in ("eq", "ult", "slt") else None

    def to(self, question: Value) -> Value | None:
        doubts = list[Value]() if question.attr == "surely" else None
        answer = self._to(question.op, question.args[0], doubts)
        return answer & ~doubts[0] if answer and doubts else answer


def compare_leaders(function: Function) -> bool:
    answers, blocks, changed = _Answers(), function.blocks(), False
    for block in (each for each in blocks if any(value.op in _OPPOSITE for value in each.values)):
        values, block.values = block.values, []
        with Builder(block):
            for value in values:
                if value.op in _OPPOSITE and (answer := answers.to(value)):
                    value.replacement, changed = answer, True
                else:
                    block.values.append(value)
    for block in blocks if changed else ():
        resolve_operands(block)
    return changed
