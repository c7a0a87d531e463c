"""The table of allocations in C, against a list of them."""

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


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.randoms(use_true_random=True), st.sampled_from(["rising", "falling", "shuffled"]))
def test_many_ranges_come_and_go_in_any_order(in_process, random, order):
    starts = list(range(4096, 4096 + 10 * 300, 10))[:: -1 if order == "falling" else 1]
    if order == "shuffled":
        random.shuffle(starts)
    live = []
    for _ in range(3):
        taken = {each.address for each in live}
        live += [
            Allocation(REGISTERED, system.devices[0], None, at, random.randint(1, 10))
            for at in starts
            if at not in taken
        ]
        live.sort(key=lambda each: each.address)
        first, last = sorted(random.sample(range(len(live)), 2))
        for gone in {*live[first:last], *random.sample(live, 50)}:
            gone.destroy()
            live.remove(gone)
        assert allocations_in(4096, 4000) == live
        assert all(is_allocated(each.end - 1, 1) for each in live)
    for each in live:
        each.destroy()
