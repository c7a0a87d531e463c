import pytest

from cuze.compiler.ir.parser import parse_functions
from cuze.compiler.passes.uniformity import WarpSchedule

LOADS = {
    "load.shared.i32 0:i32": True,
    "load.local.i32 0:i32": False,
    "load.generic.i32 %own": False,
}


@pytest.mark.parametrize(("load", "is_uniform"), LOADS.items())
def test_lanes_differ_in_what_they_keep_at_one_local_address(load, is_uniform):
    (function,) = parse_functions(f"function f\nstart():\n%own: i64 = window.local\n%word: i32 = {load}\nreturn")
    loaded = function.entry.values[-1]
    assert WarpSchedule(function, is_kernel=True).is_uniform(loaded) == is_uniform
