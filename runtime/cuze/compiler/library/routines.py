"""Library functions. Each is built once, and a kernel gets copies of those that it calls."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.ir.build import Builder, leave
from cuze.compiler.ir.copying import copy_body
from cuze.compiler.ir.core import Function, Type, Value
from cuze.compiler.ir.variables import promote_variables

#: No pass has touched these.
_originals: dict[str, Function] = {}


def _build(name: str, params: Sequence[Type], body: Callable[..., list[Value]], is_warp_wide: bool) -> Function:
    function = Function(name, params)
    function.is_library, function.is_warp_wide = True, is_warp_wide
    with Builder(function.entry):
        results = body(*function.params)
        leave(results)
    function.result_types = [result.type for result in results]
    promote_variables(function)
    return function


class Routines:
    def __init__(self) -> None:
        self._copies: dict[str, Function] = {}

    def named(self, name: str) -> Function:
        """Of one that has been built."""
        if name not in self._copies:
            original = _originals[name]
            copy = self._copies[name] = Function(name, results=original.result_types)
            copy.is_library, copy.is_warp_wide = True, original.is_warp_wide
            copy_body(original, copy, lambda callee: self.named(callee.name))
        return self._copies[name]

    def get(
        self, name: str, params: Sequence[Type], body: Callable[..., list[Value]], is_warp_wide: bool = False
    ) -> Function:
        """The name and the parameters must decide all that the body builds."""
        if name in _originals and [param.type for param in _originals[name].params] != list(params):
            name = f"{name}.{'.'.join(type.name for type in params)}"
        if name not in _originals:
            _originals[name] = _build(name, params, body, is_warp_wide)
        return self.named(name)
