"""The tree of allocations in C, against a list of them."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cuze.driver.device.system import system
from cuze.driver.memory.address_space import allocations_in, is_allocated
from cuze.driver.memory.allocation import REGISTERED, Allocation

ranges = st.tuples(st.integers(4096, 4300), st.integers(1, 40))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(ranges, max_size=20), st.lists(ranges, min_size=1, max_size=10))
def test_a_range_finds_the_newest_allocations_that_overlap_it(in_process, made, asked):
    allocations = [Allocation(REGISTERED, system.devices[0], None, start, size) for start, size in made]

    def overlaps(allocation, start, size):
        return allocation.address < start + size and start < allocation.end

    live = [
        each for index, each in enumerate(allocations) if not any(overlaps(each, *later) for later in made[index + 1 :])
    ]
    try:
        for start, size in asked:
            expected = sorted((each for each in live if overlaps(each, start, size)), key=lambda each: each.address)
            assert allocations_in(start, size) == expected
            assert is_allocated(start, size) == any(each.address <= start <= each.end - size for each in live)
    finally:
        for allocation in allocations:
            allocation.destroy()
    assert allocations_in(4096, 300) == []
