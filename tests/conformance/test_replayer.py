"""A case that fails says how, and its neighbours still get their own verdicts."""

import struct

import pytest

from conformance import harness, kernels, replay, textures
from conformance.forms import Form
from conformance.replayer import Replayer
from conformance.values import CASES, operand_values
from cuze.cli.environment import preloaded

COPY = Form("mov.b32 r0, x0;", ("u32",), ("u32",))
COPIED = struct.pack(f"{CASES}Q", *operand_values("u32", 0))


@pytest.fixture(scope="module")
def replayer():
    made = Replayer(preloaded("cpu"))
    yield made
    assert made.close() == (0, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("add.u32 r0, x0, 2;", "thread 1, x0 = 0x1: expected r0 = 0x1, got 0x3"),
        ("frobnicate r0, x0;", "unsupported instruction frobnicate"),
        ("mov.b32 r0, x0; trap;", "ran a trap instruction"),
    ],
    ids=["a wrong result", "a compile error", "a fault"],
)
def test_only_the_bad_form_of_a_batch_fails(replayer, text, message):
    cases = [(form, COPIED) for form in (COPY, COPY._replace(text=text), COPY)]
    before, bad, after = replayer.verdicts(replay.replay_forms, cases)
    assert (before, after) == ([], [])
    assert message in "\n".join(bad)


@pytest.mark.parametrize(
    ("effect", "heading"),
    [("add.u32 r0, r0, 1;", "right alone, but in its batch:"), ("trap;", "right alone, but its batch broke down:")],
)
def test_a_failure_that_needs_its_neighbours_is_not_lost(replayer, effect, heading):
    writer = COPY._replace(text=f"{COPY.text} st.global.u32 [cell], 1;")
    reader = COPY._replace(
        text=f"{COPY.text} .reg .pred p; ld.global.u32 word, [cell]; setp.ne.u32 p, word, 0; @p {effect}"
    )
    _, lines = replayer.verdicts(replay.replay_forms, [(writer, COPIED), (reader, COPIED)])
    assert lines[0] == heading


def with_word(data, index, word):
    return data[: 4 * index] + struct.pack("I", word) + data[4 * index + 4 :]


def test_a_kernel_names_the_thread_and_shows_its_text(replayer):
    recorded = harness.recording("kernels")["0"]
    ((line, text),) = replayer.verdicts(replay.replay_kernels, [(kernels.RandomKernel(0), with_word(recorded, 33, 7))])
    (actual,) = struct.unpack_from("I", recorded, 4 * 33)
    assert line.startswith("block 1, thread 1 of (32, 1, 1), v5 = ") and line.endswith(f"expected 0x7, got {actual:#x}")
    assert ".entry test" in text


def test_a_texture_names_the_point_and_the_channel(replayer):
    name, case = next(iter(textures.all_cases().items()))
    ((line,),) = replayer.verdicts(
        replay.replay_textures, [(case, with_word(harness.recording("textures")[name], 8, 0x3F000000))]
    )
    assert line.startswith("thread 2, x = ") and "expected r0 = 0x3f000000 (0.5), got " in line
