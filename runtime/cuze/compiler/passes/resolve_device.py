"""Keeps the code for one kind of device, where a lowering has written it for both."""

from __future__ import annotations

from cuze.compiler.ir.build import u32
from cuze.compiler.ir.core import Function, Value
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.simplify import simplify


def _asks(value: Value) -> bool:
    return value.op == "special" and value.attr == "is_cpu"


def resolve_device(function: Function, is_cpu: bool) -> bool:
    if not any(map(_asks, function.values())):
        return False
    rewrite(function, lambda value: u32(is_cpu) if _asks(value) else None)
    simplify(function)
    return True
