import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuze.binary import fatbin, files
from cuze.binary.errors import DamagedImage, NoPtx
from cuze.binary.payload import text_of
from support.tools import build

TARGETS = [
    word
    for number in ("90a", "86", "75", "90", "120f")
    for word in ("-gencode", f"arch=compute_{number},code=compute_{number}")
]


@pytest.mark.parametrize("mode", ["none", "speed", "size"])
@pytest.mark.parametrize(
    ("capability", "target"),
    [(80, "sm_75"), (89, "sm_86"), (90, "sm_90a"), (100, "sm_90"), (121, "sm_120f"), (52, "sm_75")],
)
def test_the_target_is_chosen_as_a_gpu_would(mode, capability, target):
    container = build("-fatbin", f"--compress-mode={mode}", *TARGETS, "linked_part.cu").read_bytes()
    (unit,) = fatbin.code_of([container], capability).candidates[0]
    assert f".target {target}\n" in text_of(unit)


def test_of_newer_targets_the_one_with_more_instructions_is_chosen():
    container = build("-fatbin", "-arch=sm_90a", "linked_part.cu").read_bytes()
    assert ".target sm_90a\n" in text_of(fatbin.code_of([container], 80).candidates[0][0])


@given(st.sampled_from(["speed", "size"]), st.integers(0, 600), st.binary(max_size=4), st.booleans())
def test_a_damaged_container_gives_an_error_or_text(mode, position, noise, cut):
    data = build("-fatbin", f"--compress-mode={mode}", *TARGETS, "linked_part.cu").read_bytes()
    damaged = data[:position] + noise + (b"" if cut else data[position + len(noise) :])
    try:
        codes = [fatbin.code_of(images, 80) for images in files.modules_in(damaged)]
        texts = [text_of(unit) for code in codes for units in code.candidates for unit in units]
    except (DamagedImage, NoPtx) as error:
        assert str(error)
    else:
        assert all(isinstance(text, str) for text in texts)
