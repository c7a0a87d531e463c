"""Constructs Givens rotations. Each number is an array without axes, of any floating type, and is changed in place."""

from __future__ import annotations

import numpy as np

from cuze.math.elements import Array, arithmetic_for, number_in, store, widened
from cuze.math.openblas import routine


def _call(family: str, *arrays: Array) -> list[Array]:
    """On copies, which it returns."""
    copies = [np.array(widened(each)) for each in arrays]
    routine(family, copies[0].dtype)(*copies)
    return copies


def givens(a: Array, b: Array, cosine: Array, sine: Array) -> None:
    """`a` becomes the length, and `b` a number that the rotation can be rebuilt from."""
    for place, value in zip((a, b, cosine, sine), _call("rotg", a, b, cosine, sine)):
        store(place, value)


def complex_givens(a: Array, b: Array, cosine: Array, sine: Array) -> None:
    """`b` stays. If `a` is zero, the rotation is an exchange, as in the BLAS before LAPACK 3.10."""
    if number_in(a) == 0:
        cosine[...], sine[...], a[...] = 0, 1, b
    else:
        cosine[...], sine[...], a[...] = _call("lartg", a, b, cosine, sine, a)[2:]


def modified_givens(d1: Array, d2: Array, x1: Array, y1: Array, parameters: Array) -> None:
    """`y1` stays, and so do those of the five parameters that the first one declares unused."""
    weight, other_weight, x, y = map(number_in, (d1, d2, x1, y1))
    if weight >= 0 and 0 in (weight, x) and other_weight > 0 and y:
        # OpenBLAS's short cut for this forgets h22 and the rescaling. The least x that is not zero avoids it.
        element = arithmetic_for(d1.dtype)
        least = np.array(np.finfo(element).smallest_subnormal)
        results = _call("rotmg", np.array(weight or 1, element), d2, least, y1, parameters)
        if not weight:
            results[1][...], results[4][4] = 0, x / y
    else:
        results = _call("rotmg", d1, d2, x1, y1, parameters)
    for place, value in zip((d1, d2, x1, parameters), [*results[:3], results[4]]):
        store(place, value)
