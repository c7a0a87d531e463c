"""Functions that PTX declares and the driver provides."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from cuze.compiler import abi
from cuze.compiler.ir.build import call, special
from cuze.compiler.ir.core import Value
from cuze.compiler.library import heap, log

if TYPE_CHECKING:
    from cuze.compiler.ptx.body import BodyLowering

Builtin = Callable[..., list[Value]]


def _library_call(need: str, function: Builtin) -> Builtin:
    def lower(body: BodyLowering, *args: Value) -> list[Value]:
        body.kernel.needs.add(need)
        return call(body.kernel.routines.get(function.__name__, [arg.type for arg in args], function), *args)

    return lower


def _fail_assertion(
    body: BodyLowering, message: Value, file: Value, line: Value, function: Value, _: Value
) -> list[Value]:
    indices = [special(f"{name}.{axis}") for name in ("ctaid", "tid") for axis in "xyz"]
    _library_call("log", log.report_assertion)(body, message, file, line, function, *indices)
    log.raise_fault(abi.FAULT_ASSERT)
    return []


_BUILTINS: dict[str, Builtin] = {
    "vprintf": _library_call("log", log.print_formatted),
    "malloc": _library_call("heap", heap.allocate),
    "free": _library_call("heap", heap.release),
    "__assertfail": _fail_assertion,
}


def find_builtin(name: str) -> Builtin | None:
    return _BUILTINS.get(name)
