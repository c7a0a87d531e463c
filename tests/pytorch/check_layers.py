"""PyTorch's layers that use cuDNN, other than convolutions."""

from support.pytorch import assert_cases_pass


def test_layers_agree_with_the_cpu_back_end():
    assert "cuze:" not in assert_cases_pass("layer_cases.py")
