"""cuze is a guest in the program's process."""

import json
import resource
from functools import partial

import pytest

from support.tools import assert_passes_silently, build, cases_in, execute, preloaded, run


def guest():
    return build("guest.cu", "-lcuda")


@pytest.mark.parametrize("case", cases_in("guest.cu"))
def test_the_program_does_not_notice_cuze(case, tmp_path):
    assert_passes_silently(run(guest(), case, CUZE_CACHE_DIR=str(tmp_path)))


@pytest.mark.parametrize("case", ["the_state_of_the_process_stays", "closed_streams_stay_closed"])
def test_nor_does_it_notice_intels_runtime(case):
    assert_passes_silently(run(guest(), case, device="cpu-spirv"))


@pytest.mark.parametrize(
    "case", ["all_descriptors_are_closed_and_reused", "closed_streams_stay_closed", "no_descriptor_survives_exec"]
)
def test_nor_does_it_notice_the_tools(case, tmp_path):
    trace = tmp_path / "trace.json"
    done = run(guest(), case, CUZE_CACHE_DIR=str(tmp_path), CUZE_CHECK="1", CUZE_TRACE="1", CUZE_TRACE_FILE=str(trace))
    kernels = [event for event in json.loads(trace.read_text())["traceEvents"] if event.get("cat") == "kernel"]
    assert done.returncode == 0 and len(kernels) == (2 if "reused" in case else 1)


@pytest.mark.parametrize(
    ("limit", "value", "remedy"),
    [
        (resource.RLIMIT_FSIZE, 0, "raise `ulimit -f`"),
        *((resource.RLIMIT_NOFILE, n, "raise `ulimit -n`") for n in (4, 5)),
    ],
)
def test_a_limit_that_is_too_low_is_named(limit, value, remedy, tmp_path):
    variables = preloaded("cpu") | {"CUZE_CACHE_DIR": str(tmp_path)}
    done = execute(
        guest(), "children_are_ignored", env=variables, preexec_fn=lambda: resource.setrlimit(limit, (value, value))
    )
    assert done.returncode == 1 and remedy in done.stderr.splitlines()[0]


def test_too_few_descriptors_for_a_worker_only_cost_time(tmp_path):
    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (6, 6))
    variables = preloaded("cpu") | {"CUZE_CACHE_DIR": str(tmp_path)}
    done = execute(guest(), "children_are_ignored", env=variables, preexec_fn=limit)
    assert (done.returncode, done.stderr) == (0, "")
