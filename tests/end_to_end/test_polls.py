"""A loop that waits for another block lets it run, and one that only works pays nothing for that."""

import pytest

from cuze.compiler import pipeline
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import ANY_SHAPE, Target
from support.tools import assert_passes_silently, build, cases_in, execute, preloaded


@pytest.mark.parametrize("flag", ["-O3", "-G"])
@pytest.mark.parametrize("case", cases_in("polls.cu"))
@pytest.mark.usefixtures("on_each_tier")
def test_a_wait_for_a_later_block_ends(case, flag):
    environment = preloaded("cpu") | {"CUZE_THREADS": "1"}
    assert_passes_silently(execute(build(flag, "polls.cu"), case, env=environment, timeout=60))


def test_loops_that_only_work_never_give_way():
    program = Program([build("-ptx", "-arch=compute_80", "working_loops.cu").read_text()])
    assert len(program.kernels) == 7
    for name in program.kernels:
        functions = pipeline.optimize(Kernel(program, name), Target("cpu"), ANY_SHAPE)
        assert not any(value.op == "spin" for function in functions for value in function.values()), name
