"""Calls the CPU driver's services, as include/cuze/kernel_services.h declares them."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Term
from cuze.compiler.cpu.warp import WARP_STATE
from cuze.generated import abi

_TYPES = {"void": "void", "pointer": "ptr", "uint32_t": "i32", "uint64_t": "i64"}


def call_service(code: Code, name: str, /, **arguments: Term) -> Term:
    """A service that takes the warp gets it unasked."""
    result, parameters = abi.SERVICES[name]
    if "self" in parameters:
        arguments["self"] = WARP_STATE
    given = {key: term.type for key, term in arguments.items()}
    assert given == {key: _TYPES[type] for key, type in parameters.items()}, f"{name} does not take {given}"
    code.leave_wide_registers()
    return code.call(name, _TYPES[result], 0, *(arguments[key] for key in parameters))
