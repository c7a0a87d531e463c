"""Turns an entry point into a function of raw argument words, following its annotations.

The function is compiled from text, so that a call walks no list and builds no dictionary. For
`allocate(address: Out[int], size: int, *, context: Context)` that is

    def run(words):
        context = supply_context()
        return function(cast(type0, words[0] or refuse()), words[1], context=context)
"""

from __future__ import annotations

from cuze.binding.arguments import InvalidArgument, Out, lasting_string
from cuze.binding.entry import signed
from cuze.binding.library import Unimplemented
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cuze.binding.arguments import Pointer
    from cuze.binding.entry import Entry, Run, Words
    from cuze.binding.library import Library

_NUMBER_RESULTS = ("Out[int]", "Out[bool]", "Out[float]")


def _refuse() -> None:
    raise InvalidArgument


def _unimplemented(words: Words) -> None:
    raise Unimplemented


def _text(pointer: Pointer) -> str:
    return str(ffi.string(pointer).decode(errors="surrogateescape"))


def _result_type(pointer_type: Any) -> Any:
    """The pointer to a struct of results.h that can stand for an `Out`, if there is one."""
    try:
        return ffi.typeof(f"cuze_result_{pointer_type.item.cname.replace(' ', '_')} *")
    except ffi.error:
        return None


class _Binder:
    def __init__(self, library: Library, entry: Entry) -> None:
        self._library, self._entry = library, entry
        #: What the text refers to.
        self.names: dict[str, Any] = {
            "function": entry.function,
            "cast": ffi.cast,
            "signed": signed,
            "refuse": _refuse,
            "text": _text,
            "Out": Out,
        }

    def _named(self, name: str, value: object) -> str:
        self.names[name] = value
        return name

    def _pointer(self, position: int, annotation: str, address: str) -> str:
        kind, c_type, *_ = self._entry.parameters[position]
        type = self._library.table.ffi.typeof(f"{c_type} *" if kind == "struct" else c_type)
        result_type = annotation in _NUMBER_RESULTS and _result_type(type)
        pointer = f"cast({self._named(f'type{position}', result_type or type)}, {address})"
        if annotation == "Pointer" or result_type:
            return pointer
        return f"text({pointer})" if annotation == "str" else f"Out({pointer})"

    def argument(self, position: int, annotation: str) -> str:
        kind = self._entry.parameters[position][0]
        word = f"words[{position}]"
        number = f"signed({word})" if kind == "signed" else word
        is_optional, annotation = annotation.endswith(" | None"), annotation.removesuffix(" | None")
        if (annotation == "float") != (kind in ("float", "double")):
            raise TypeError(f"parameter {position + 1} of {self._entry.name} does not match its declaration")
        if annotation == "int":
            return number
        if annotation == "float":
            return f"cast({self._named(kind, ffi.typeof(f'{kind} *'))}, words + {position})[0]"
        if annotation in ("Pointer", "str") or annotation.startswith("Out["):
            value = self._pointer(position, annotation, word if is_optional else f"{word} or refuse()")
        else:
            value = f"{self._named(f'find{position}', self._library.finder(self._entry, annotation))}({number})"
        return f"{value} if {word} else None" if is_optional else value

    def supplied(self, keyword: str) -> str:
        return self._named(f"supply_{keyword}", self._library.supplier(self._entry, keyword)) + "()"


def _storing_result(library: Library, entry: Entry, run: Any) -> Run:
    """The word after the arguments is the place for the result."""
    place_type, position = library.table.ffi.typeof(f"{entry.result} *"), len(entry.parameters)
    is_text = entry.result == "char *"

    def store(words: Words) -> None:
        result = run(words)
        Out(ffi.cast(place_type, words[position])).value = lasting_string(result) if is_text else result

    return store


def bind(library: Library, entry: Entry) -> Run:
    """An older variant of the C function may lack the last parameters, if they have defaults."""
    function, count = entry.function, len(entry.parameters)
    if not function:
        return _unimplemented
    code = function.__code__
    positional = code.co_varnames[: code.co_argcount]
    keywords = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    if not len(positional) - len(function.__defaults__ or ()) <= count <= len(positional):
        raise TypeError(f"{function.__name__} does not match its declaration")

    binder = _Binder(library, entry)
    arguments = [binder.argument(index, function.__annotations__[positional[index]]) for index in range(count)]
    arguments += [f"{name}={name}" for name in keywords]
    # What a supplier finds wrong, such as a missing context, takes precedence over a bad argument.
    statements = [f"{name} = {binder.supplied(name)}" for name in keywords]
    statements.append(f"return function({', '.join(arguments)})")
    exec("\n    ".join(["def run(words):", *statements]), binder.names)
    run: Run = binder.names["run"]
    return run if entry.result in ("", "void") else _storing_result(library, entry, run)
