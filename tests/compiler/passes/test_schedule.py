"""A schedule keeps uniform branches, and leaves lanes pending where they part."""

import pytest

from cuze.compiler.ir.parser import parse_functions
from cuze.compiler.passes.schedule import Schedule

# Each block stores at the position of its name here, by which the test knows it.
NAMES = ["left", "right", "join"]
DIAMOND = """function kernel
start():
    %index: i32 = special.{index}
    %c: i1 = ult %index, 5:i32
    if %c left() else right()
left():
    store.shared.i8 0:i32, 0:i8
    {on_the_left}
    jump join(1:i32)
right():
    store.shared.i8 1:i32, 0:i8
    jump join(2:i32)
join(%merged: i32):
    store.shared.i32 2:i32, %merged
    return
"""
SHUFFLE = "%shown: i32 = publish %index, -1:i32"
PARTED = {"left": ["right"], "right": ["join"], "join": []}
TOGETHER = {"left": [], "right": [], "join": []}


@pytest.mark.parametrize(
    ("index", "on_the_left", "pending", "is_merged_uniform", "needs_forks"),
    [
        ("warp", "", TOGETHER, True, False),
        ("lane", "", PARTED, False, False),
        ("warp", SHUFFLE, TOGETHER, True, False),
        ("lane", SHUFFLE, PARTED, False, True),
    ],
)
def test_a_branch_and_its_join(index, on_the_left, pending, is_merged_uniform, needs_forks):
    (function,) = parse_functions(DIAMOND.format(index=index, on_the_left=on_the_left))
    schedule = Schedule(function, is_kernel=True)
    _, *middle, final = schedule.order
    names = {block: NAMES[block.values[0].args[0].constant] for block in middle}
    assert (list(names.values()), final) == (NAMES, schedule.final)
    assert {name: [names[each] for each in schedule.pending[block]] for block, name in names.items()} == pending
    assert schedule.is_uniform(middle[-1].params[0]) == is_merged_uniform
    assert schedule.needs_forks() == needs_forks
