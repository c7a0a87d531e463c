"""Seeded random numbers, against those of a GPU."""

import json
import runpy
from pathlib import Path

import pytest
import torch

HERE = Path(__file__).parent
draws = runpy.run_path(HERE / "draws.py")
RECORDED = json.loads((HERE.parent / "data/pytorch_draws.json").read_text())


def pairs(name):
    """A larger tensor gets other numbers on each model of GPU."""
    device = torch.cuda.get_device_properties(0)
    is_that_model = device.multi_processor_count == RECORDED["multiprocessors"]
    draw = (draws["EXACT"] | draws["APPROXIMATE"])[name]
    for size in draws["SIZES"][-1:] if is_that_model else draws["SIZES"][:-1]:
        yield draws["summary"](draw, size), RECORDED[f"{name} {size}"]


@pytest.mark.parametrize("name", draws["EXACT"])
def test_every_bit_is_the_same(name):
    for ours, theirs in pairs(name):
        assert (ours["samples"], ours["digest"]) == (theirs["samples"], theirs["digest"])


@pytest.mark.parametrize("name", draws["APPROXIMATE"])
def test_only_rounding_differs(name):
    for ours, theirs in pairs(name):
        assert ours["samples"] == pytest.approx(theirs["samples"], abs=1e-5)
        assert ours["norm"] == pytest.approx(theirs["norm"], rel=1e-6)
