"""Instructions, whole kernels and textures give what an NVIDIA GPU gave."""

import re
import sys

import pytest

from conformance import harness
from support.tools import ROOT, run

SHARES = 4
# Intel's compiler takes a quarter of an hour over the whole corpus.
SPACING_ON_SPIRV = {"forms": 7, "kernels": 3, "textures": 1}
# Kernels on which the vectoriser of Intel's OpenCL CPU runtime fails; docs/ptx.md explains.
BEYOND_INTELS_VECTORISER = ("111", "121", "294")


def replay(part, first, step, **options):
    left_out = BEYOND_INTELS_VECTORISER if options.get("device") == "cpu-spirv" else ()
    done = run(
        sys.executable,
        "-m",
        "conformance.replay",
        part,
        str(first),
        str(step),
        *left_out,
        cwd=ROOT / "tests",
        **options,
    )
    assert done.stderr == "" and re.fullmatch(r"[1-9]\d* replayed\n", done.stdout), done.stdout


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("device", ["cpu", "cpu-spirv"])
@pytest.mark.parametrize("part", ["forms", "kernels", "textures"])
def test_all_recordings(part, device, share, pytestconfig):
    is_whole = device == "cpu" or pytestconfig.getoption("whole_corpus")
    spacing = 1 if is_whole else SPACING_ON_SPIRV[part]
    replay(part, share * spacing, SHARES * spacing, device=device)


@pytest.mark.parametrize("part", ["forms", "kernels"])
@pytest.mark.parametrize("variable", ["CUZE_CPU_LEVEL=x86-64-v2", "CUZE_CPU_LEVEL=x86-64-v3", "CUZE_CPU_PROFILE=gen12"])
def test_a_sample_where_hardware_lacks_something(part, variable):
    replay(part, 3, 19, **dict([variable.split("=")]))


def test_the_corpus_is_as_large_as_promised():
    assert len(harness.recording("forms")) >= 2000 and len(harness.recording("kernels")) >= 300
