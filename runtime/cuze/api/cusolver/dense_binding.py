"""Lets one entry point serve a dense routine's typed and generic forms, whose C parameters differ.

Its first parameter is a `Call`. The others are found in the C declaration by name, whatever their case, and one that
only some forms have needs a default. A `Matrix` named `a` brings `lda` with it, and in a generic form `typeA` gives
the element type of `a`. What it does not name, such as the workspace, is not used.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cuze.api.cusolver.dense_call import Call, Matrix, Refusal, check
from cuze.api.cusolver.dense_objects import Handle
from cuze.binding.arguments import binds_itself
from cuze.binding.entry import Entry, signed
from cuze.binding.library import Library, StatusError
from cuze.binding.signature import converter
from cuze.generated import cusolver
from cuze.math.elements import BY_DATA_TYPE, INT32, LETTERS, UNTYPED, real_part_of
from cuze.math.operands import Data

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words

    Read = Callable[[Words], Any]

_REAL_OPERANDS = ("typew", "types")
# The rest are NVIDIA's ways, by the names of the functions.
_NUMBERED_AS_IF_TYPED = re.compile("(potr[fs]|geqrf|getrf|gesvdp?)$", re.IGNORECASE)
_NUMBERED_WITHOUT_SIGN = re.compile("potr[fs]Batched")
_IGNORES_TYPES = re.compile("(potrf|getrf|sytrs)_bufferSize", re.IGNORECASE)
_IGNORES_ARITHMETIC = re.compile("potrf|getrf", re.IGNORECASE)
_STATUS_FOR_TYPES = {
    "cusolverDnXtrtri": cusolver.CUSOLVER_STATUS_NOT_SUPPORTED,
    "cusolverDnXsytrs": cusolver.CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
}


def _infos_for(function: str, parameters: list[str]) -> dict[str, int]:
    """What `info` receives for each bad parameter. The handle has no number."""
    numbered = parameters[1:]
    if _NUMBERED_AS_IF_TYPED.search(function):
        numbered = [each for each in numbered if not each.startswith(("params", "type"))]
    elif "IRSX" in function and "lda" in numbered:
        numbered = ["handle", *numbered]
        numbered.insert(numbered.index("lda") + 1, "ipiv")
    sign = 1 if _NUMBERED_WITHOUT_SIGN.search(function) else -1
    return {name: sign * number for number, name in enumerate(numbered, 1)}


def _type_checker(function: str, places: dict[str, int]) -> Read:
    """All operands have the type of A, or that of its real part. The eigenvalues of geev have a rule of their own."""
    if "typea" not in places or _IGNORES_TYPES.search(function):
        return lambda words: None
    free = ("typevalues", "typeofarithmetic") if _IGNORES_ARITHMETIC.search(function) else ("typevalues",)
    bound = {name: place for name, place in places.items() if name.startswith("type") and name not in free}
    status = _STATUS_FOR_TYPES.get(function.removesuffix("_bufferSize"), cusolver.CUSOLVER_STATUS_INVALID_VALUE)

    def check_types(words: Words) -> None:
        types = {name: BY_DATA_TYPE.get(words[place], UNTYPED) for name, place in bound.items()}
        element = types["typea"]
        check(element in LETTERS, status=status)
        for name, given in types.items():
            check(given == (real_part_of(element) if name in _REAL_OPERANDS else element), status=status)

    return check_types


def _reader(library: Library, entry: Entry, places: dict[str, int], name: str, annotation: str) -> Read:
    place = places[name]
    if annotation.startswith("Matrix"):
        read, leading = _reader(library, entry, places, name, "Data"), places[f"ld{name}"]
        return lambda words: Matrix(read(words), signed(words[leading]), name)
    if f"type{name}" in places:
        type_place = places[f"type{name}"]
        return lambda words: Data(words[place], BY_DATA_TYPE.get(words[type_place], UNTYPED))
    if annotation == "float | Data":
        annotation = "float" if entry.parameters[place][0] in ("float", "double") else "Data"
    # For a number, `| None` says that some forms lack it, and not that zero is nothing.
    convert = converter(library, entry, place, "int" if annotation == "int | None" else annotation) or int
    return lambda words: convert(words[place])


def _bind(library: Library, entry: Entry) -> Run:
    function, parameters = entry.function, [name.lower() for _, _, name in entry.parameters]
    places = {name: place for place, name in enumerate(parameters)}
    wanted = {name: annotation for name, annotation in function.__annotations__.items() if name in places}
    readers = {name: _reader(library, entry, places, name, annotation) for name, annotation in wanted.items()}
    check_types, infos = _type_checker(entry.name, places), _infos_for(entry.name, parameters)

    def run(words: Words) -> None:
        handle = Handle.find(words[0])
        if not handle:
            raise StatusError(Handle.INVALID)
        call = Call(entry.name, handle, Data(words[places["info"]] if "info" in places else 0, INT32))
        try:
            check_types(words)
            function(call, **{name: read(words) for name, read in readers.items()})
        except Refusal as refusal:
            if refusal.parameter in infos:
                call.report(infos[refusal.parameter])
            raise StatusError(refusal.status) from None

    return run


def by_name(function: Callable[..., None]) -> Callable[[Library, Entry], Run]:
    return binds_itself(lambda library, entry: _bind(library, Entry(entry.name, function, entry.parameters)))
