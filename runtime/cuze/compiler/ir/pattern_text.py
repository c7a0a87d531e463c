"""A pattern as text, such as `{step 4, known 7}`. docs/ir.md describes the form."""

from __future__ import annotations

import re

from cuze.compiler.ir.core import Type
from cuze.compiler.ir.patterns import WARP, Pattern, make

_DOUBTS = ("exact", "widened", "likely")
_NUMBER = r"-?\d{1,20}"
TEXT = (
    rf"\{{(?:uniform|step (?P<step>{_NUMBER})|lanes(?P<lanes>(?: {_NUMBER}){{{WARP}}}))(?:, group (?P<group>4|8|16))?"
    rf"(?:, known (?P<known>\d{{1,2}}))?(?:, from (?P<first>{_NUMBER}))?(?:, (?P<doubt>widened|likely))?\}}"
)


def format_pattern(pattern: Pattern) -> str:
    first, step = pattern.low[0], pattern.low[1] - pattern.low[0]
    if pattern.low != tuple(first + lane % pattern.group * step for lane in range(WARP)):
        first, words = 0, [f"lanes {' '.join(map(str, pattern.low))}"]
    else:
        words = [f"step {step}" if step else "uniform"]
    details = {f"group {pattern.group}": pattern.group < WARP, f"known {pattern.known}": pattern.known}
    details |= {f"from {first}": first, _DOUBTS[pattern.doubt]: not pattern.exact}
    return "{" + ", ".join(words + [word for word, is_needed in details.items() if is_needed]) + "}"


def parse_pattern(found: re.Match[str], type: Type) -> Pattern:
    group, first, step = int(found["group"] or WARP), int(found["first"] or 0), int(found["step"] or 0)
    regular = [first + lane % group * step for lane in range(WARP)]
    low = list(map(int, found["lanes"].split())) if found["lanes"] else regular
    return make(max(type.bits, 1), group, int(found["known"] or 0), low, _DOUBTS.index(found["doubt"] or "exact"))
