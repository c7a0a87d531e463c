import numpy as np
from scipy.sparse import csr_array

from maths.harness import case
from maths.sparse_operands import AWKWARD, Solver, contents, definite, integers, number, real, scattered, without_values

ENDS = ("", "Host")


def prepared(solver, method, sizes, entries):
    """The matrix, the info and the workspace."""
    matrix, info = solver.matrix(entries), solver.info(method)
    solver.call(f"Xcsr{method}Analysis", *sizes, *without_values(matrix), info)
    return matrix, info, solver.workspace(f"csr{method}BufferInfo", *sizes, *matrix, info)


def keep_zero_pivots(solver, method, info, *tolerances):
    for tolerance in tolerances:
        position = integers(-7)
        solver.call(f"csr{method}ZeroPivot", info, real(solver.letter, tolerance), position)
        solver.gpu.keep("position", position)


def keep_solution(solver, method, n, info, work):
    b, x = solver.place(solver.gpu.random(solver.type, n)), solver.blank(n + 1)
    solver.call(f"csr{method}Solve", n, b, x, info, work)
    solver.gpu.keep("x", x)


@case(letter="SDCZ", end=ENDS)
def cholesky(gpu, letter, end):
    solver, entries = Solver(gpu, letter, end, base=letter in "DC"), definite(gpu, letter, 23)
    _, info, work = prepared(solver, "chol", [23], entries)
    for scale in (1, 3):
        solver.call("csrcholFactor", 23, *solver.matrix(scale * entries), info, work)
        keep_zero_pivots(solver, "chol", info, 0, 2.7, 4.8, 99)
        keep_solution(solver, "chol", 23, info, work)
    keep_solution(solver, "chol", 22, info, work)


@case(end=ENDS, entries=AWKWARD)
def zero_pivot_of_cholesky(gpu, end, entries):
    solver, n = Solver(gpu, "D", end), len(AWKWARD[entries])
    matrix, info, work = prepared(solver, "chol", [n], AWKWARD[entries])
    solver.call("csrcholFactor", n, *matrix, info, work)
    keep_zero_pivots(solver, "chol", info, 1e-10)


@case(letter="SDCZ")
def diagonal_of_cholesky(gpu, letter):
    solver = Solver(gpu, letter, "")
    matrix, info, work = prepared(solver, "chol", [9], definite(gpu, letter, 9))
    diagonal = gpu.upload(np.zeros(10, solver.type).real)
    solver.call("csrcholFactor", 9, *matrix, info, work)
    solver.call("csrcholDiag", info, diagonal)
    gpu.keep("diagonal", diagonal)


@case(letter="SDCZ", threshold=(0, 1, 2))
def lu(gpu, letter, threshold):
    solver, n = Solver(gpu, letter, base=letter in "DC"), 11
    entries = scattered(gpu, letter, n, n)[gpu.rng.permutation(n) if threshold else slice(None)]
    matrix, info, work = prepared(solver, "lu", [n], entries)
    solver.call("csrluFactor", n, *matrix, info, real(letter, threshold), work)
    keep_zero_pivots(solver, "lu", info, 0, 3.9, 99)
    keep_solution(solver, "lu", n, info, work)
    counts, (p, q) = integers(0, 0), np.zeros((2, n), "i4")
    solver.call("XcsrluNnz", counts, counts[1:], info)
    factors = [(solver.blank(count), np.zeros(n + 1, "i4"), np.zeros(count, "i4")) for count in counts]
    solver.call("csrluExtract", p, q, solver.descriptor, *factors[0], solver.descriptor, *factors[1], info, work)
    gpu.keep("p and q", [p, q])
    for values, offsets, columns in factors:
        gpu.keep("factor", csr_array((values, columns - solver.base, offsets - solver.base), (n, n)).toarray())


@case(letter="SDCZ", end=ENDS, m=(17, 29))
def qr(gpu, letter, end, m):
    solver, n = Solver(gpu, letter, end, base=letter in "DC"), 17
    matrix, info, work = prepared(solver, "qr", [m, n], scattered(gpu, letter, m, n))
    for solves_at_once in (False, True):
        b, x = solver.place(gpu.random(solver.type, m)), solver.blank(n + 1)
        solver.call("csrqrSetup", m, n, *matrix, number(letter, 0.5 - 0.25j), info)
        solver.call("csrqrFactor", m, n, matrix[0], *((b, x) if solves_at_once else (None, None)), info, work)
        keep_zero_pivots(solver, "qr", info, 0, 3.4, 99)
        if not solves_at_once:
            solver.call("csrqrSolve", m, n, b, x, info, work)
        gpu.keep("x", x)
        # The signs of Q's columns are free, and so is all of the part of Q beyond R.
        gpu.keep("b", np.append(np.abs(contents(b)[:n]), np.linalg.norm(contents(b)[n:])))


@case(letter="SDCZ", m=(9, 14))
def batched_qr(gpu, letter, m):
    solver, n, count = Solver(gpu, letter, "", base=letter in "DC"), 9, 5
    entries, info = csr_array(scattered(gpu, letter, m, n)), solver.info("qr")
    nnz, descriptor, _, offsets, columns = solver.matrix(entries)
    values = solver.place(entries.data[:, None] + gpu.random(solver.type, nnz, count) / 4)
    matrix = m, n, nnz, descriptor, values, offsets, columns
    b, x = solver.place(gpu.random(solver.type, m, count)), solver.blank(n * count)
    solver.call("XcsrqrAnalysisBatched", m, n, nnz, descriptor, offsets, columns, info)
    work = solver.workspace("csrqrBufferInfoBatched", *matrix, count, info)
    for members in (0, count - 2, count):
        solver.call("csrqrsvBatched", *matrix, b, x, members, info, work)
        gpu.keep("x", x)
    gpu.keep("b", b)


@case(form=("lu Host", "chol Host", "chol ", "qr Host", "qr "))
def steps_out_of_order(gpu, form):
    method, end = form.split(" ")
    solver, sizes = Solver(gpu, "D", end), [3] * (1 + (method == "qr"))
    matrix, info = solver.matrix(np.eye(3)), solver.info(method)
    solver.workspace(f"csr{method}BufferInfo", *sizes, *matrix, info)
    if method != "chol":
        solver.call(f"csr{method}ZeroPivot", info, real("D", 0), integers(0))
    solver.call(f"Xcsr{method}Analysis", *[0] * len(sizes), *without_values(matrix), info)
    solver.call(f"Xcsr{method}Analysis", *sizes, 3, solver.new_descriptor(kind=1), *matrix[3:], info)
