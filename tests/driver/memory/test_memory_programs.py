"""Self-checking programs about what memory costs, and when it is reused."""

import re

import pytest

from support.tools import assert_passes_silently, build, cases_in, run, through_loader


@pytest.mark.parametrize("case", cases_in("footprint.cu"))
def test_the_footprint(case):
    assert_passes_silently(run(build("-l:libcuda.so.1", "footprint.cu"), case, CUZE_THREADS="2"))


@pytest.mark.parametrize("case", cases_in("ordered_memory.cu"))
class TestOrderedMemory:
    def run(self, case, **variables):
        return run(build("-l:libcuda.so.1", "ordered_memory.cu"), case, **variables)

    def test_on_cpu(self, case):
        assert_passes_silently(self.run(case))

    def test_the_checker_finds_nothing(self, case):
        done = self.run(case, CUZE_CHECK="1")
        assert (done.returncode, [line for line in done.stderr.splitlines() if "check: leak:" not in line]) == (0, [])

    @pytest.mark.parametrize("loader", ["debian", "current"])
    def test_all_is_released_before_the_loader_ends(self, case, loader):
        """With its tracking of handles, the loader refuses to destroy any physical memory."""
        done = self.run(case, **through_loader(loader) | {"ZE_ENABLE_HANDLE_LIFETIME": "0"})
        assert done.returncode == 0 and not re.search(r"LEAK = \d|cuze:", done.stderr)
