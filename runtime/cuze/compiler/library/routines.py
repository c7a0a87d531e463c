"""Library functions, built once for each kernel that calls them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.ir.build import Builder, leave
from cuze.compiler.ir.core import Function, Type, Value
from cuze.compiler.ir.variables import promote_variables


class Routines:
    def __init__(self) -> None:
        self._built: dict[str, Function] = {}

    def get(self, name: str, params: Sequence[Type], body: Callable[..., list[Value]]) -> Function:
        if name not in self._built:
            function = self._built[name] = Function(name, params)
            function.is_library = True
            with Builder(function.entry):
                results = body(*function.params)
                leave(results)
            function.result_types = [result.type for result in results]
            promote_variables(function)
        return self._built[name]
