"""Gives generic accesses their real space: by tracing the pointer, or else by testing it when it is used."""

from __future__ import annotations

from cuze.compiler.ir.build import emit, fall_into, get, jump, put, u32, when, window
from cuze.compiler.ir.core import (
    GENERIC,
    GLOBAL,
    LOCAL,
    PARAM,
    SHARED,
    TUPLE,
    VOID,
    Block,
    Function,
    Value,
    Variable,
)
from cuze.compiler.ir.graph import Graph
from cuze.compiler.passes.rewrite import rewrite

_ACCESSES = ("load", "store", "atomic")
#: The size of the address range that a window stands for.
WINDOW_SIZE = 1 << 19
# An integer that no window went into: an offset, or a global address from the kernel's parameters.
_PLAIN = "plain"


def _origin(value: Value, origins: dict[Value, str], sources: dict[Value, list[Value]]) -> str | None:
    """A space, _PLAIN, GENERIC if unknown, or None while a loop is still undecided."""
    if value.op == "window":
        return str(value.attr)
    if value.type.bits != 64:
        return _PLAIN
    if value.op in ("load", "extract"):
        access = value if value.op == "load" else value.args[0]
        return _PLAIN if access.op == "load" and access.attr.space == PARAM else GENERIC
    operands = sources[value] if value.op == "param" else value.args
    # Whatever puts 32-bit halves together may be rebuilding any pointer.
    if not operands or value.op == "atomic" or (value.op == "shl" and (operands[1].constant or 32) >= 32):
        return GENERIC
    found = [_PLAIN if operand.op == "const" else origins.get(operand) for operand in operands]
    if value.op in ("select", "param"):
        known = set(found[1:] if value.op == "select" else found) - {None}
        return GENERIC if len(known) > 1 else known.pop() if known else None
    if None in found:
        return None
    if value.op in ("add", "sub") and found[1] == _PLAIN:
        return found[0]
    if value.op == "add" and found[0] == _PLAIN:
        return found[1]
    return _PLAIN if set(found) == {_PLAIN} else GENERIC


def _trace(function: Function) -> dict[Value, str]:
    graph = Graph(function)
    sources = {
        param: [edge.args[index] for _, edge in graph.incoming[block]]
        for block in graph.blocks
        for index, param in enumerate(block.params)
    }
    origins: dict[Value, str] = {}
    changed = True
    while changed:
        changed = False
        for block in graph.blocks:
            for value in (*block.params, *block.values):
                origin, before = _origin(value, origins, sources), origins.get(value)
                if origin and origin != before and before != GENERIC:
                    origins[value] = GENERIC if before else origin
                    changed = True
    return origins


def _in_space(access: Value, space: str) -> Value:
    address = access.args[0] if space == GLOBAL else u32(access.args[0] - window(space))
    return emit(access.op, access.type, address, *access.args[1:], attr=access.attr._replace(space=space))


def _is_generic(value: Value) -> bool:
    return value.op in _ACCESSES and value.attr.space == GENERIC


def trace_address_spaces(function: Function) -> bool:
    """Resolves accesses whose pointer visibly comes from one window."""
    accesses = [value for value in function.values() if _is_generic(value)]
    if not accesses:
        return False
    origins = _trace(function)
    spaces = {access: origins.get(access.args[0], GENERIC) for access in accesses}

    def resolve(value: Value) -> Value | None:
        space = spaces.get(value, GENERIC)
        if space == GENERIC or (space == PARAM and value.op != "load"):
            return None
        return _in_space(value, GLOBAL if space == _PLAIN else space)

    return rewrite(function, resolve)


def dispatch_address_spaces(function: Function, windows: set[str]) -> bool:
    """Resolves the rest. `windows` are the spaces whose generic addresses need an access of their own."""

    def resolve(value: Value) -> Value | list[Value] | None:
        if not _is_generic(value):
            return None
        candidates = [space for space in (SHARED, LOCAL, PARAM) if space in windows]
        candidates = [space for space in candidates if space != PARAM or value.op == "load"]
        if not candidates:
            return _in_space(value, GLOBAL)
        count = value.attr.width if value.type is TUPLE else int(value.type is not VOID)
        results, done = [Variable(value.attr.element) for _ in range(count)], Block()

        def access(space: str) -> None:
            result = _in_space(value, space)
            for index, variable in enumerate(results):
                put(variable, emit("extract", variable.type, result, attr=index) if value.type is TUPLE else result)

        for space in candidates:
            with when((value.args[0] - window(space)).lt(WINDOW_SIZE)):
                access(space)
                jump(done)
        access(GLOBAL)
        fall_into(done)
        return get(results[0]) if count == 1 else [get(variable) for variable in results]

    return rewrite(function, resolve)
