"""Without AVX-512, directed rounding is emulated, and in a shorter way where the operands' ranges allow."""

import math
import random
from fractions import Fraction
from unittest.mock import patch

import numpy as np
import pytest

from support.driver import kernel_text
from support.processors import runnable

_RANDOM = random.Random(0)
VALUES = np.float32(
    [0, -0.0, 1, 2, -1, math.nan, 2**-149, 2**-126, *(n / 252 for n in range(120))]
    + [_RANDOM.random() * 2 ** -_RANDOM.choice([0, 0, 12, 24, 130]) for _ in range(384)]
)


def rounded(exact, is_upward):
    """For a positive number."""
    near = np.float32(exact)
    if Fraction(float(near)) == exact or (Fraction(float(near)) > exact) == is_upward:
        return near
    return np.nextafter(near, np.float32(math.inf if is_upward else 0))


@pytest.mark.parametrize("rounding", ["rm", "rp", "rz"])
@pytest.mark.parametrize("factor, addend", [(252, 12582913), (-252, 12582913), (-0.5, 1), (2**-140, 1), (-3, 4)])
def test_a_saturated_factor(rounding, factor, addend, each_tier):
    constants = ", ".join(f"0f{np.float32(each).view(np.uint32):08x}" for each in (factor, addend))
    text = kernel_text(f"""
        .reg .u32 x; .reg .f32 f; mov.u32 x, %tid.x; mad.wide.u32 input, x, 4, input; mad.wide.u32 output, x, 4, output;
        ld.global.f32 f, [input]; cvt.sat.f32.f32 f, f; fma.{rounding}.f32 f, f, {constants}; st.global.f32 [output], f;""")
    exact = (Fraction(float(each)) * Fraction(factor) + addend for each in np.nan_to_num(VALUES).clip(0, 1))
    expected = np.float32([rounded(each, rounding == "rp") for each in exact])
    with patch.object(each_tier, "processor", runnable("x86-64-v3")):
        assert each_tier.run(text, VALUES.tobytes(), VALUES.nbytes, (len(VALUES), 1, 1)) == expected.tobytes()
