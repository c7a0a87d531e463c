"""Turns an entry point into a function of raw argument words, following its annotations."""

from __future__ import annotations

from cuze.binding.arguments import Out
from cuze.driver.code.module import function_for
from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError
from cuze.driver.streams.defaults import stream_for
from cuze.generated import cu
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Convert = Callable[[int], Any]


def _signed(word: int) -> int:
    return word - (word >> 63 << 64)


def _converter(annotation: str, kind: str, c_type: str, names: dict[str, Any], per_thread: bool) -> Convert | None:
    name, optional = annotation.removesuffix(" | None").partition("[")[0], annotation.endswith(" | None")
    if name == "int":
        return _signed if kind == "signed" else None
    if name == "float":
        return lambda word: ffi.cast("float *", ffi.new("uint32_t *", word))[0]
    if name == "Stream":
        return lambda word: stream_for(word, per_thread)
    if name not in ("Out", "Pointer", "str"):
        find = function_for if name == "Function" else names[name].from_handle
        if kind == "signed":
            return lambda word: find(_signed(word))
        return (lambda word: find(word) if word else None) if optional else find
    pointer_type = ffi.typeof(c_type + " *" * (kind == "struct"))

    def convert(word: int) -> Any:
        if not word:
            if optional:
                return None
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        pointer = ffi.cast(pointer_type, word)
        return (
            Out(pointer)
            if name == "Out"
            else pointer
            if name == "Pointer"
            else ffi.string(pointer).decode(errors="surrogateescape")
        )

    return convert


def bind(function: Any, parameters: list[list[str]], per_thread: bool) -> Callable[[list[Any]], int | None]:
    """`parameters` are the C function's, as kind and type. An older variant may lack the last ones."""
    code = function.__code__
    names, keywords = (
        code.co_varnames[: code.co_argcount],
        code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount],
    )
    if not len(names) - len(function.__defaults__ or ()) <= len(parameters) <= len(names):
        raise TypeError(f"{function.__name__} does not match its declaration")
    converters = [
        (index, convert)
        for index, (name, (kind, c_type, *_)) in enumerate(zip(names, parameters))
        if (convert := _converter(function.__annotations__[name], kind, c_type, function.__globals__, per_thread))
    ]

    def call(words: list[Any]) -> Any:
        implied = keywords and {
            name: Context.current() if name == "context" else stream_for(0, per_thread) for name in keywords
        }
        for index, convert in converters:
            words[index] = convert(words[index])
        return function(*words, **implied) if implied else function(*words)

    return call
