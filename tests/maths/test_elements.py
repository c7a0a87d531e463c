"""Conversions of the narrow formats agree with ml_dtypes, and operands are cut into exactly their bytes."""

import itertools

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuze.math import elements
from cuze.math.memory import rows_of
from cuze.math.operands import Data

FORMATS = {
    "float16": (elements.FLOAT16, np.float16),
    "bfloat16": (elements.BFLOAT16, ml_dtypes.bfloat16),
    "e4m3": (elements.E4M3, ml_dtypes.float8_e4m3fn),
    "e5m2": (elements.E5M2, ml_dtypes.float8_e5m2),
}
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def all_bits(element):
    return np.arange(256**element.itemsize).astype(f"u{element.itemsize}")


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("part", [np.s_[...], np.s_[:, ::-3, 1:], np.s_[0, :, 3], np.s_[1, 2, 3, ...]], ids=str)
def test_every_value_widens_exactly(format, part):
    element, reference = FORMATS[format]
    bits = all_bits(element).reshape(2, 16, -1)[part]
    np.testing.assert_array_equal(elements.widened(bits.view(element)), bits.view(reference).astype("f4"))


@pytest.mark.parametrize("format", FORMATS)
def test_values_round_to_the_nearest_and_ties_to_even(format):
    element, reference = FORMATS[format]
    exact = all_bits(element).view(reference).astype("f4")
    exact = np.sort(exact[np.isfinite(exact)])
    ties = exact[:-1] / 2 + exact[1:] / 2
    values = np.concatenate(
        [exact, ties, np.nextafter(ties, np.inf), np.nextafter(ties, -np.inf), [np.nan]], dtype="f4"
    )
    stored = np.empty(values.shape, element)
    elements.store(stored, values)
    np.testing.assert_array_equal(stored.view(reference).astype("f4"), values.astype(reference).astype("f4"))


@pytest.mark.parametrize(("element", "largest"), [(elements.E4M3, 448), (elements.E5M2, 57344), (elements.INT8, 127)])
def test_eight_bit_results_saturate(element, largest):
    stored = np.empty(2, element)
    elements.store(stored, np.array([1e6, np.inf]))
    assert elements.widened(stored).tolist() == [largest, largest]


@given(st.lists(st.tuples(st.integers(1, 4), st.integers(-9, 9)), max_size=4))
def test_the_rows_of_a_tensor_are_its_bytes(axes):
    shape, strides = [count for count, _ in axes], [stride for _, stride in axes]
    tensor = Data(1000, elements.FLOAT16).tensor(shape, strides)
    starts = [1000 + 2 * int(np.dot(index, strides)) for index in itertools.product(*map(range, shape))]
    in_rows = {
        start + row * pitch + byte
        for start, width, pitch, height in rows_of(tensor)
        for row in range(height)
        for byte in range(width)
    }
    assert in_rows == {start + byte for start in starts for byte in (0, 1)}
    assert tensor.extent() == (min(in_rows), max(in_rows) + 1)
