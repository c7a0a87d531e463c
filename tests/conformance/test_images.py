"""Queries of images, references and formatted writes give what an NVIDIA GPU gave."""

import struct

import pytest

from conformance import harness, images, replay, textures
from conformance.replayer import Replayer
from conformance.test_recordings import SETUPS
from cuze.cli.environment import preloaded


@pytest.mark.parametrize(("setup", "spacing"), [("cpu", 2), ("interpreter", 1), ("spirv", 7)])
def test_images(setup, spacing):
    cases, (device, variables) = images.all_cases(), SETUPS[setup]
    replayer = Replayer(preloaded(device) | {"CUZE_TIER": "native"} | variables)
    recorded = list(harness.recording("images").items())[::spacing]
    verdicts = {name: replayer.verdicts(replay.replay_bytes, [(cases[name], results)])[0] for name, results in recorded}
    assert replayer.close() == (0, "")
    assert len(verdicts) > 20 and {name: lines for name, lines in verdicts.items() if lines} == {}


@pytest.mark.parametrize(("query", "answer"), [("normalized_coords", 1), ("filter_mode", 0), ("num_mipmap_levels", 1)])
def test_queries_that_only_the_manual_has(driver, query, answer):
    image = textures.Case("tex", "2d", "f32", 1, "clamp", True, False)
    assert images.Query(f"txq.{query}.b32 r, [extra];", image).run(driver) == struct.pack("4I", *[answer] * 4)
