"""The sparse solvers among graphs and the checker, and with matrices that are malformed."""

import pytest

from support.tools import python

PRELUDE = """
from maths.harness import Gpu
from maths.sparse_operands import *
gpu = Gpu(driver, "")
"""
INVALID_VALUE, EXECUTION_FAILED = 3, 6
MALFORMED = {
    "[0, 2, 1], [0, 1]": "offsets of rows that do not rise from 0 to 2",
    "[0, 1, 3], [0, 1]": "offsets of rows that do not rise from 0 to 2",
    "[0, 1, 2], [0, 2]": "a column that is not between 0 and 1",
}


@pytest.mark.parametrize("variables", [{}, {"CUZE_CHECK": "1"}, {"CUZE_CPU_PROFILE": "arc-b"}], ids=str)
def test_a_graph_factorises_the_values_of_each_launch(variables):
    source = """
solver, graph, stream = Solver(gpu, end=""), ctypes.c_uint64(), driver.result("cuStreamCreate", 1)
matrix, info, b, x = solver.matrix(np.diag([2, 4])), solver.info("chol"), solver.place([8, 8]), solver.blank(2)
gpu.call("cusolverSpSetStream", solver.handle, stream)
solver.call("XcsrcholAnalysis", 2, *without_values(matrix), info)
work = solver.workspace("csrcholBufferInfo", 2, *matrix, info)
driver.call("cuStreamBeginCapture_v2", stream, 0)
solver.call("csrcholFactor", 2, *matrix, info, work)
solver.call("csrcholSolve", 2, b, x, info, work)
driver.call("cuStreamEndCapture", stream, ctypes.byref(graph))
executable = driver.result("cuGraphInstantiateWithFlags", graph, 0)
for _ in range(2):
    driver.call("cuGraphLaunch", executable, stream)
    print(x.get())
    driver.call("cuMemcpyHtoD_v2", matrix[2].address, np.array([1.0, 8.0]).tobytes(), 16)
    driver.call("cuCtxSynchronize")
gpu.close()
"""
    done = python(PRELUDE + source, **variables)
    assert (done.stdout, done.stderr) == ("[4. 2.]\n[8. 1.]\n", "")


@pytest.mark.parametrize(("end", "status"), [("Host", INVALID_VALUE), ("", EXECUTION_FAILED)])
@pytest.mark.parametrize("pattern", MALFORMED)
def test_a_malformed_matrix_is_named(pattern, end, status):
    source = f"""
solver = Solver(gpu, end={end!r})
matrix = 2, solver.descriptor, solver.blank(2), *(solver.place(each, "i4") for each in ({pattern}))
print(solver.call("csrlsvqr", 2, *matrix, solver.blank(2), real("D", 0), 0, solver.blank(2), integers(0)))
"""
    done = python(PRELUDE + source)
    assert done.stdout == f"{status}\n"
    assert done.stderr.startswith(f"cuze: cusolverSpDcsrlsvqr{end} was given {MALFORMED[pattern]}")


@pytest.mark.parametrize("variables", [{}, {"CUZE_CPU_PROFILE": "arc-b"}], ids=str)
def test_a_batch_is_refactorised_and_its_zero_pivot_found(variables):
    source = """
from maths.cases.cusolver_refactor import *
handle, n, dominant = new_handle(gpu), 9, scattered(gpu, "D", 9, 9)
matrix, p, q = shuffled(gpu, dominant)
(*pattern, values), (lower, upper) = compressed(matrix), map(compressed, factors_of(dominant))
addresses, positions = np.full(3, values.ctypes.data, "u8"), np.full(4, -7, "i4")
members = [values * (1 + gpu.random("f8", len(values)) / 4) for _ in range(3)]
members[1][pattern[2] == q[4]] = 0
orders, sides = uploaded(gpu, [p, q]), [gpu.upload(np.ones(n)) for _ in members]
gpu.call("cusolverRfBatchSetupHost", 3, n, *pattern, addresses, *lower, *upper, p, q, handle)
gpu.call("cusolverRfBatchAnalyze", handle)
gpu.call("cusolverRfBatchResetValues", 3, n, *uploaded(gpu, pattern), gpu.pointers(uploaded(gpu, members)), *orders, handle)
gpu.call("cusolverRfBatchRefactor", handle)
gpu.call("cusolverRfBatchZeroPivot", handle, positions)
gpu.call("cusolverRfBatchSolve", handle, *orders, 1, gpu.upload(np.zeros(6 * n)), n, gpu.pointers(sides), n)
products = [csr_array((member, pattern[2], pattern[1])) @ side.get() for member, side in zip(members, sides)]
print([status for _, status, _ in gpu.answers], positions.tolist(), [np.allclose(each, 1) for each in products])
"""
    done = python(PRELUDE + source, **variables)
    assert (done.stdout, done.stderr) == ("[0, 0, 0, 0, 10, 0] [-1, 4, -1, -7] [True, False, True]\n", "")
