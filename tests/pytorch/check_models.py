"""Hugging Face's models, with its libraries unmodified."""

import pytest

from support.pytorch import assert_cases_pass


@pytest.mark.parametrize("mode", ["not compiled", "compiled"])
@pytest.mark.parametrize("model", ["distilgpt2", "resnet"])
def test_results_are_those_of_the_cpu_back_end(model, mode, tmp_path):
    printed = assert_cases_pass(
        "model_cases.py", f"ours or ({model} and {mode})", TORCHINDUCTOR_CACHE_DIR=str(tmp_path)
    )
    assert "cuze:" not in printed
