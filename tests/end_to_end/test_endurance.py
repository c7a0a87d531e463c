import re

import pytest

from support.tools import assert_passes_silently, build, run, through_loader


@pytest.mark.parametrize("events", ["counter-based", "resettable"])
def test_a_million_records_and_waits_leave_the_pool_and_memory_flat(events):
    variables = through_loader("debian") if events == "resettable" else {}
    done = run(build("-l:libcuda.so.1", "endurance.cu"), "a_million_records_and_waits", CUZE_LOG="info", **variables)
    assert done.returncode == 0
    assert 0 < int(re.search(r"the event pool held (\d+) events", done.stderr)[1]) < 40000


def test_sixteen_threads_end_with_right_results_and_flat_memory():
    assert_passes_silently(
        run(build("-l:libcuda.so.1", "endurance.cu"), "sixteen_threads_create_use_and_destroy_contexts")
    )
