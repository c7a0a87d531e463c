"""Settles whether a warp's idle lanes help with the work of the others; see library/teams.py."""

from __future__ import annotations

from cuze.compiler.ir.build import u32
from cuze.compiler.ir.core import Function, Value
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.simplify import simplify


def _asks(value: Value) -> bool:
    return value.op == "special" and value.attr == "is_vector"


def choose_teams(function: Function, is_vector: bool) -> bool:
    if not any(map(_asks, function.values())):
        return False
    rewrite(function, lambda value: u32(is_vector) if _asks(value) else None)
    simplify(function)
    return True
