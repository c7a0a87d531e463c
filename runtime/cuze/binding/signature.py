"""Turns an entry point into a function of raw argument words, following its annotations.

The function is compiled from text, so that a call walks no list and builds no dictionary. For
`allocate(address: Out[int], size: int, *, context: Context)` that is

    def run(words):
        context = supply_context()
        return function(convert0(words[0]), words[1], context=context)
"""

from __future__ import annotations

from cuze.binding.arguments import InvalidArgument, Out, lasting_string
from cuze.binding.entry import floating, signed
from cuze.binding.library import Unimplemented
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cuze.binding.entry import Entry, Run, Words
    from cuze.binding.library import Library

    Convert = Callable[[int], Any]

_NUMBER_RESULTS = ("Out[int]", "Out[bool]", "Out[float]")
#: By their text. Compiling takes as long as a hundred calls, and many entry points have the same form.
_compiled: dict[str, Any] = {}
_cast = ffi.cast


def _refuse() -> int:
    raise InvalidArgument


def _unimplemented(words: Words) -> None:
    raise Unimplemented


def _result_type(pointer_type: Any) -> Any:
    """The pointer to a struct of results.h that can stand for an `Out`, if there is one."""
    try:
        return ffi.typeof(f"cuze_result_{pointer_type.item.cname.replace(' ', '_')} *")
    except ffi.error:
        return None


def _pointer_converter(annotation: str, type: Any) -> Convert:
    if annotation == "str":
        return lambda word: ffi.string(_cast(type, word or _refuse())).decode(errors="surrogateescape")
    if annotation == "Pointer":
        return lambda word: _cast(type, word or _refuse())
    if annotation in _NUMBER_RESULTS and (result_type := _result_type(type)):
        return _pointer_converter("Pointer", result_type)
    return lambda word: Out(_cast(type, word or _refuse()))


def _number_converter(library: Library, kind: str, c_type: str) -> Convert:
    if kind != "struct":
        return lambda word: floating(kind, word)
    parts = library.table.ffi.typeof(f"{c_type} *")
    return lambda word: complex(_cast(parts, word).x, _cast(parts, word).y)


def converter(library: Library, entry: Entry, position: int, annotation: str) -> Convert | None:
    """None if the word is the argument."""
    kind, c_type, name = entry.parameters[position]
    if annotation.endswith(" | None"):
        required = converter(library, entry, position, annotation.removesuffix(" | None")) or int
        return lambda word: required(word) if word else None
    if annotation == "complex":
        return _number_converter(library, kind, c_type)
    if (annotation == "float") != (kind in ("float", "double")):
        raise TypeError(f"{name} of {entry.name} does not match its declaration")
    if annotation == "int":
        return signed if kind == "signed" else None
    if annotation == "float":
        return lambda word: floating(kind, word)
    if annotation in ("Pointer", "str") or annotation.startswith("Out["):
        return _pointer_converter(annotation, library.table.ffi.typeof(f"{c_type} *" if kind == "struct" else c_type))
    find = library.typed_finder(entry, annotation, c_type)
    return (lambda word: find(signed(word))) if kind == "signed" else find


def _function_from(statements: list[str], names: dict[str, Any]) -> Any:
    text = "\n    ".join(["def run(words):", *statements])
    if text not in _compiled:
        exec(text, names)
        _compiled[text] = names["run"]
    pattern = _compiled[text]
    # A copy of the code, since the interpreter adapts code to what it calls.
    return type(pattern)(pattern.__code__.replace(), names)


def _storing_result(library: Library, entry: Entry, run: Any) -> Run:
    """The word after the arguments is the place for the result."""
    place_type, position = library.table.ffi.typeof(f"{entry.result} *"), len(entry.parameters)
    is_text = entry.result == "char *"

    def store(words: Words) -> None:
        result = run(words)
        Out(_cast(place_type, words[position])).value = lasting_string(result) if is_text else result

    return store


def bind(library: Library, entry: Entry) -> Run:
    """An older variant of the C function may lack the last parameters, if they have defaults."""
    function, count = entry.function, len(entry.parameters)
    if not function:
        return _unimplemented
    if hasattr(function, "binds_itself"):
        own: Run = function(library, entry)
        return own
    code = function.__code__
    positional = code.co_varnames[: code.co_argcount]
    keywords = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    if not len(positional) - len(function.__defaults__ or ()) <= count <= len(positional):
        raise TypeError(f"{function.__name__} does not match its declaration")

    names, statements, arguments = {"function": function}, [], []
    for position, name in enumerate(positional[:count]):
        if convert := converter(library, entry, position, function.__annotations__[name]):
            names[f"convert{position}"] = convert
        arguments.append(f"convert{position}(words[{position}])" if convert else f"words[{position}]")
    # What a supplier finds wrong, such as a missing context, takes precedence over a bad argument.
    for keyword in keywords:
        names[f"supply_{keyword}"] = library.supplier(entry, keyword)
        statements.append(f"{keyword} = supply_{keyword}()")
        arguments.append(f"{keyword}={keyword}")
    run: Run = _function_from([*statements, f"return function({', '.join(arguments)})"], names)
    return run if entry.result in ("", "void") else _storing_result(library, entry, run)
