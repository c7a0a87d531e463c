"""Element types, as NumPy's dtypes. Those that NumPy lacks are structures around their bits."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

from cuze.generated._native import lib

Element = np.dtype[Any]
Array = np.ndarray[Any, Element]

FLOAT16, FLOAT32, FLOAT64 = np.dtype("f2"), np.dtype("f4"), np.dtype("f8")
COMPLEX64, COMPLEX128 = np.dtype("c8"), np.dtype("c16")
INT8, UINT8, INT32, INT64, ADDRESS = np.dtype("i1"), np.dtype("u1"), np.dtype("i4"), np.dtype("i8"), np.dtype("u8")
BFLOAT16, E4M3, E5M2 = np.dtype([("bfloat16", "u2")]), np.dtype([("e4m3", "u1")]), np.dtype([("e5m2", "u1")])
#: What a `void *` leads to.
UNTYPED = np.dtype("V1")


def _complex_of(part: Element) -> Element:
    return np.dtype([("real", part), ("imag", part)])


COMPLEX_FLOAT16, COMPLEX_BFLOAT16, COMPLEX_INT8 = _complex_of(FLOAT16), _complex_of(BFLOAT16), _complex_of(INT8)
_NARROW_COMPLEX = (COMPLEX_FLOAT16, COMPLEX_BFLOAT16, COMPLEX_INT8)

#: By their number in cudaDataType.
BY_DATA_TYPE: dict[int, Element] = {
    0: FLOAT32,
    1: FLOAT64,
    2: FLOAT16,
    3: INT8,
    4: COMPLEX64,
    5: COMPLEX128,
    6: COMPLEX_FLOAT16,
    7: COMPLEX_INT8,
    8: UINT8,
    10: INT32,
    14: BFLOAT16,
    15: COMPLEX_BFLOAT16,
    28: E4M3,
    29: E5M2,
}
#: The types of BLAS and LAPACK, with the letters that start their routines' names.
LETTERS: dict[Element, str] = {FLOAT32: "s", FLOAT64: "d", COMPLEX64: "c", COMPLEX128: "z"}

_SIGN, _NAN = 0x80, 0x7F
# NumPy converts float16 without the processor's instructions, and bfloat16 not at all.
_WIDEN: dict[Element, Any] = {BFLOAT16: lib.cuze_widen_bfloat16}
_NARROW: dict[Element, Any] = {BFLOAT16: lib.cuze_narrow_bfloat16}
if lib.cuze_converts_float16():
    _WIDEN[FLOAT16], _NARROW[FLOAT16] = lib.cuze_widen_float16, lib.cuze_narrow_float16


def is_complex(element: Element) -> bool:
    return element.kind == "c" or element in _NARROW_COMPLEX


def real_part_of(element: Element) -> Element:
    return element["real"] if element in _NARROW_COMPLEX else np.empty(0, element).real.dtype


def arithmetic_for(element: Element) -> Element:
    """The narrowest type of BLAS that holds all its values."""
    if element in LETTERS:
        return element
    if element == INT32:
        return FLOAT64
    return COMPLEX64 if element in _NARROW_COMPLEX else FLOAT32


@cache
def _values_of(element: Element) -> Array:
    """Those of an eight-bit format, by their bits. E5M2 is the upper half of a float16."""
    bits = np.arange(256, dtype=np.uint16)
    if element == E5M2:
        return (bits << 8).view(FLOAT16).astype(FLOAT32)
    # Moved into a float16, an exponent of E4M3 has a bias of 15 in place of 7.
    values: Array = ((bits & _SIGN) << 8 | (bits & ~np.uint16(_SIGN)) << 7).view(FLOAT16).astype(FLOAT32) * 2**8
    values[[_NAN, _SIGN | _NAN]] = np.nan
    return values


def _nearest_bits(values: Array, element: Element) -> Array:
    """Ties go to even, and what is too large becomes the largest finite value, as in CUDA's conversions."""
    table = _values_of(element)[:_SIGN]
    finite = table[np.isfinite(table)].astype(FLOAT64)
    midpoints, sizes = (finite[:-1] + finite[1:]) / 2, np.abs(values)
    down, up = np.searchsorted(midpoints, sizes, "left"), np.searchsorted(midpoints, sizes, "right")
    bits = np.where(down % 2, up, down) | np.signbit(values) * _SIGN
    return np.where(np.isnan(values), _NAN, bits).astype(UINT8)


def _with_fewest_axes(destination: Array, source: Array) -> tuple[Array, Array]:
    """Axes that continue each other in both arrays become one, and the closest neighbours come last."""
    both = np.nditer([destination, source], ["zerosize_ok"], [["writeonly"], ["readonly"]])
    merged_destination, merged_source = both.itviews
    return merged_destination, merged_source


def _convert(convert: Any, destination: Array, source: Array) -> None:
    if destination.ndim > 2:
        destination, source = _with_fewest_axes(destination, source)
    if destination.ndim > 2:
        for layer in range(len(destination)):
            _convert(convert, destination[layer], source[layer])
        return
    destination, source = np.atleast_2d(destination, source)
    if abs(destination.strides[0]) < abs(destination.strides[1]) or destination.shape[1] == 1:
        destination, source = destination.T, source.T
    to, origin = ({"start": each.ctypes.data, "strides": each.strides} for each in (destination, source))
    convert(to, origin, *destination.shape)


def widened(array: Array, element: Element | None = None) -> Array:
    """The values in a type that NumPy computes in, by default `arithmetic_for`. It may be the array itself."""
    own, element = array.dtype, arithmetic_for(array.dtype) if element is None else element
    if own == element:
        return array
    if own in _WIDEN:
        values = np.empty_like(array, FLOAT32)
        _convert(_WIDEN[own], values, array)
    elif own in (E4M3, E5M2):
        values = _values_of(own)[array.view(UINT8)]
    elif own in _NARROW_COMPLEX:
        values = np.empty_like(array, COMPLEX64)
        values.real, values.imag = widened(array["real"]), widened(array["imag"])
    else:
        values = array
    return np.asarray(values).astype(element, copy=False)


def number_in(array: Array) -> Any:
    """Its one element, as Python's int, float or complex."""
    return (widened(array) if array.dtype.names else array).item()


def store(destination: Array, values: Any) -> None:
    """Rounds to nearest. Integers saturate."""
    own = destination.dtype
    if own in _NARROW:
        singles = np.broadcast_to(np.asarray(values, FLOAT32), destination.shape)
        _convert(_NARROW[own], destination, singles)
    elif own in (E4M3, E5M2):
        destination.view(UINT8)[...] = _nearest_bits(np.asarray(values), own)
    elif own in _NARROW_COMPLEX:
        store(destination["real"], np.real(values))
        store(destination["imag"], np.imag(values))
    elif own.kind in "iu" and np.asarray(values).dtype.kind == "f":
        destination[...] = np.clip(np.rint(np.nan_to_num(values)), np.iinfo(own).min, np.iinfo(own).max)
    else:
        destination[...] = values
