"""Tells C how to repeat small calls without Python: those that Python would hand to BLAS as they are."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from cuze.api.cublas.matrix_arguments import DIAGONALS, OPERATIONS, SIDES, TRIANGLES
from cuze.driver import lifecycle
from cuze.generated._native import ffi, lib
from cuze.math import openblas, vectors
from cuze.math.elements import LETTERS

# Python may compute more than this on several threads. In some routines, one size counts twice.
_MOST_WORK, _MOST_IF_SQUARED = 2 * lib.CUZE_LEAST_SHARE - 1, (1 << 13) - 1
_ELEMENTS = {letter: element for element, letter in LETTERS.items()}
_TYPES = "sdcz"


class _Choice(NamedTuple):
    """The shape of an operand if an option is its first, and if it is any other."""

    option: str
    first: str
    other: str


class _Form(NamedTuple):
    types: str
    #: Those after the handle, which are also Fortran's.
    parameters: str
    #: The sizes of each matrix and vector.
    shapes: dict[str, str | _Choice]
    output: str
    #: The size that C makes zero if alpha is, so that no NaN counts. Without one, such a call is left to Python.
    depth: str = ""
    most_work: int = _MOST_WORK


_A_BY_SIDE = _Choice("side", "m m", "n n")
_DOT = _Form("sd", "n x incx y incy result", {"x": "n", "y": "n"}, "result", most_work=vectors.PIECE)
_FORMS = {
    "gemm": _Form(
        _TYPES,
        "transa transb m n k alpha A lda B ldb beta C ldc",
        {"A": _Choice("transa", "m k", "k m"), "B": _Choice("transb", "k n", "n k"), "C": "m n"},
        "C",
        depth="k",
    ),
    "gemv": _Form(
        _TYPES,
        "trans m n alpha A lda x incx beta y incy",
        {"A": "m n", "x": _Choice("trans", "n", "m"), "y": _Choice("trans", "m", "n")},
        "y",
    ),
    "symm": _Form(
        _TYPES,
        "side uplo m n alpha A lda B ldb beta C ldc",
        {"A": _A_BY_SIDE, "B": "m n", "C": "m n"},
        "C",
        most_work=_MOST_IF_SQUARED,
    ),
    "syrk": _Form(
        "sd",
        "uplo trans n k alpha A lda beta C ldc",
        {"A": _Choice("trans", "n k", "k n"), "C": "n n"},
        "C",
        depth="k",
        most_work=_MOST_IF_SQUARED,
    ),
    "trsm": _Form(
        _TYPES,
        "side uplo trans diag m n alpha A lda B ldb",
        {"A": _A_BY_SIDE, "B": "m n"},
        "B",
        most_work=_MOST_IF_SQUARED,
    ),
    "trsv": _Form(_TYPES, "uplo trans diag n A lda x incx", {"A": "n n", "x": "n"}, "x", most_work=_MOST_IF_SQUARED),
    "ger": _Form("sd", "m n alpha x incx y incy A lda", {"x": "m", "y": "n", "A": "m n"}, "A", depth="n"),
    "axpy": _Form(_TYPES, "n alpha x incx y incy", {"x": "n", "y": "n"}, "y", depth="n", most_work=vectors.PIECE),
    "scal": _Form("sd", "n alpha x incx", {"x": "n"}, "x", most_work=vectors.PIECE),
    "copy": _Form(_TYPES, "n x incx y incy", {"x": "n", "y": "n"}, "y", most_work=vectors.PIECE),
    "dot": _DOT,
    "dotu": _DOT._replace(types="cz"),
    "dotc": _DOT._replace(types="cz"),
    "nrm2": _Form("sd", "n x incx result", {"x": "n"}, "result", most_work=vectors.PIECE),
}
_OPTIONS = {"side": SIDES, "uplo": TRIANGLES, "diag": DIAGONALS} | dict.fromkeys(
    ("trans", "transa", "transb"), OPERATIONS
)

lifecycle.before_exit.insert(0, lib.cuze_end_blas)


def _parameter(form: _Form, name: str, is_complex: bool) -> dict[str, object]:
    """The fields of a cuze_blas_parameter."""
    if name in _OPTIONS:
        letters = "".join(letter for _, letter in sorted(_OPTIONS[name].items()))
        return {
            "kind": lib.CUZE_BLAS_OPTION,
            "letters": (letters if is_complex else letters.replace("C", "T")).encode(),
        }
    if name in ("m", "n", "k"):
        return {"kind": lib.CUZE_BLAS_SIZE}
    if name in ("alpha", "beta", "result"):
        return {"kind": lib.CUZE_BLAS_NUMBER}
    if name not in form.shapes:
        return {"kind": lib.CUZE_BLAS_STEP}
    names, shape = form.parameters.split(), form.shapes[name]
    choice = shape if isinstance(shape, _Choice) else _Choice(names[0], shape, shape)
    shapes = [[names.index(size) for size in each.split()] for each in (choice.first, choice.other)]
    return {
        "kind": lib.CUZE_BLAS_VECTOR if len(shapes[0]) == 1 else lib.CUZE_BLAS_MATRIX,
        "chooser": names.index(choice.option),
        "shapes": [[sizes[0], sizes[-1]] for sizes in shapes],
    }


@cache
def _describe(family: str, letter: str) -> int:
    """Returns the form's number."""
    form, element = _FORMS[family], _ELEMENTS[letter]
    names = form.parameters.split()
    fields = {
        "routine": openblas.address_of(letter + family),
        "most_work": form.most_work,
        "element_size": element.itemsize,
        "is_single": letter in "sc",
        "count": len(names),
        "output": names.index(form.output),
        "has_depth": bool(form.depth),
        "parameters": [_parameter(form, name, element.kind == "c") for name in names],
    }
    positions = {"alpha": "alpha", "result": "result", "depth": form.depth}
    fields |= {field: names.index(name) for field, name in positions.items() if name in names}
    number = 1 + list(_FORMS).index(family) * len(_TYPES) + _TYPES.index(letter)
    lib.cuze_set_blas_form(number, ffi.new("cuze_blas_form *", fields))
    return number


def form_number(symbol: str) -> int:
    """For the C function that repeats an entry point. It declines every call of form 0."""
    name = re.sub(r"^cublas|_.*", "", symbol)
    if name == "GemmEx":
        return min(_describe("gemm", letter) for letter in _TYPES)
    letter, family = name[0].lower(), name[1:]
    return _describe(family, letter) if family in _FORMS and letter in _FORMS[family].types else 0
