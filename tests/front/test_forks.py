"""The private Python survives a fork, whatever its other threads were doing."""

from pathlib import Path

import pytest

from support.tools import LIBRARIES, TOOLKIT, assert_passes_silently, execute, run


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path, source = tmp_path_factory.mktemp("forks") / "forks", Path(__file__).with_name("forks.c")
    libraries = (f"-L{LIBRARIES}", "-l:libcuda.so.1", "-l:libnvidia-ml.so.1")
    execute("cc", "-pthread", f"-I{TOOLKIT}/include", source, *libraries, "-o", path, check=True)
    return path


@pytest.mark.parametrize(("forks", "pause"), [(12, 3_000), (30, 15_000)], ids=["while starting", "while calling"])
def test_children_can_use_nvml(program, forks, pause):
    # `timeout` ends the children too.
    assert_passes_silently(run("timeout", "--signal=KILL", "60", program, str(forks), str(pause)))
