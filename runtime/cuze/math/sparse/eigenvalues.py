"""Finds or counts eigenvalues of a sparse matrix."""

from __future__ import annotations

import numpy as np

from cuze.math.elements import Array
from cuze.math.sparse.matrices import Sparse, shifted
from cuze.math.sparse.qr import Qr

#: Counting makes the matrix dense.
MOST_ROWS_TO_COUNT = 4096


def _normalised(x: Array) -> Array:
    return np.asarray(x / np.linalg.norm(x))


def nearest_pair(matrix: Sparse, shift: complex, start: Array, steps: int, tolerance: float) -> tuple[complex, Array]:
    """By inverse iteration. If the steps run out, the value is the Rayleigh quotient from before the last."""
    factors = Qr(shifted(matrix, shift))
    if (singularity := factors.singularity(tolerance)) >= 0:
        return shift, _normalised(factors.null_vector(singularity))
    value, x = 0.0, _normalised(start)
    for _ in range(steps):
        product = matrix @ x
        value = np.vdot(x, product)
        if np.linalg.norm(product - value * x) < tolerance:
            break
        x = _normalised(factors.solve(x))
    return value, x


def count_in_box(matrix: Sparse, corner: complex, opposite: complex) -> int:
    """Those on the edge are left out."""
    values = np.linalg.eigvals(matrix.toarray())
    left, right = sorted((corner.real, opposite.real))
    bottom, top = sorted((corner.imag, opposite.imag))
    return int(((left < values.real) & (values.real < right) & (bottom < values.imag) & (values.imag < top)).sum())
