"""The driver API answers as NVIDIA's driver did."""

import re

import pytest

from cuze.generated import cuda_table
from support.tools import PROGRAMS, ROOT, build, run

GROUPS = dict(part.split("\n", 1) for part in (ROOT / "tests/data/probes.txt").read_text().split("# ")[1:])


@pytest.mark.parametrize("group", GROUPS)
def test_status_codes_and_values_match_the_recording(group, tmp_path):
    done = run(build("-cudart=none", "-l:libcuda.so.1", "probes.cpp"), group, cwd=tmp_path)
    assert done.stdout.splitlines() == GROUPS[group].splitlines()
    assert done.returncode == 0 and "please report" not in done.stderr


def test_every_implemented_function_is_probed():
    implemented = {
        re.sub(r"(_v\d)?(_pt..)?$", "", row.split("|")[0])
        for row in cuda_table.ROWS[: cuda_table.SYMBOL_COUNT]
        if row.split("|")[1]
    }
    called = set(re.findall(r"\bcu[A-Z]\w+", "".join(path.read_text() for path in PROGRAMS.glob("probes*"))))
    assert implemented - called == set()
    assert len(implemented) >= 350
    assert sum(text.count("\ncu") for text in GROUPS.values()) >= 500
