"""PyTorch's convolutions, through both of cuDNN's interfaces, and its attention through cuDNN."""

import pytest

from support.pytorch import assert_cases_pass


@pytest.mark.parametrize(("uses_older_calls", "chosen"), [("0", ""), ("1", "not attention")])
def test_results_agree_with_the_cpu_back_end(uses_older_calls, chosen):
    printed = assert_cases_pass("convolution_cases.py", chosen, TORCH_CUDNN_V8_API_DISABLED=uses_older_calls)
    assert "cuze:" not in printed
