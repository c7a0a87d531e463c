"""The driver API answers as NVIDIA's driver did."""

import re

import pytest

from cuze.generated import cuda_table
from support.tools import PROGRAMS, ROOT, TOOLKIT, build, run

RECORDED_VERSION = "13.0"
GROUPS = {path.stem: path.read_text() for path in sorted((ROOT / "tests/data/probes").glob("*.txt"))}


@pytest.fixture(scope="module")
def program():
    return build("-cudart=none", "-l:libcuda.so.1", "probes.cpp")


def capability_for(group):
    return {"CUZE_COMPUTE_CAPABILITY": "9.0"} if group.startswith("sm90_") else {}


@pytest.mark.parametrize("group", GROUPS)
def test_status_codes_and_values_match_the_recording(program, group, tmp_path):
    done = run(
        program, group, cwd=tmp_path, CUZE_THREADS="2", CUZE_DRIVER_VERSION=RECORDED_VERSION, **capability_for(group)
    )
    assert done.stdout.splitlines() == GROUPS[group].splitlines()
    assert done.returncode == 0 and "please report" not in done.stderr


def test_every_group_is_recorded(program):
    assert run(program).stdout.split() == sorted(GROUPS)


def probed_symbols(program, group, folder):
    """A symbol counts if a recorded line names it, and the trace shows it as the last call before that line."""
    merged = run("sh", "-c", f'exec "$0" {group} 2>&1', program, cwd=folder, CUZE_TRACE="1").stdout
    recorded, last_call = set(GROUPS[group].splitlines()), None
    for line in merged.splitlines():
        if traced := re.match(r"cuze: (cu\w+)\(", line):
            last_call = traced[1]
        elif line in recorded:
            if last_call and re.search(rf"\b{last_call.partition('_')[0]}(_v.)?\b", line):
                yield last_call
            last_call = None


def test_every_implemented_function_is_probed(program, tmp_path):
    rows = [row.split("|") for row in cuda_table.ROWS[: cuda_table.SYMBOL_COUNT]]
    handlers = {name: handler for name, handler, *_ in rows if handler}
    probed = {handlers.get(symbol) for group in GROUPS for symbol in probed_symbols(program, group, tmp_path)}
    with_own_recordings = {
        handler for name, handler in handlers.items() if name.startswith("cuTensorMap")
    }  # in copies/
    recorded_api = set(re.findall(r"\w+", (TOOLKIT / "include/cuda.h").read_text()))
    with_cases = set(re.findall(r"\bcu[A-Z]\w+", (PROGRAMS / "newer_driver.cpp").read_text()))
    too_new = {handlers[name] for name in (with_cases - recorded_api) & handlers.keys()}
    assert ", ".join(sorted(set(handlers.values()) - probed - with_own_recordings - too_new)) == ""
    assert len(set(handlers.values())) >= 350
    assert sum(text.count("\ncu") for text in GROUPS.values()) >= 500
