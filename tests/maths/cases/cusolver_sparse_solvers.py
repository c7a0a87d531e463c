import numpy as np
from scipy.sparse import csr_array

from maths.harness import case
from maths.sparse_operands import AWKWARD, Solver, contents, definite, integers, number, real, scattered, without_values

FORMS = ("qr", "chol", "qrHost", "cholHost", "luHost")
ENDS = ("", "Host")


def solver_for(gpu, form, letter="D", base=0):
    return Solver(gpu, letter, "Host" * form.endswith("Host"), base), "csrlsv" + form.removesuffix("Host")


def solve(solver, family, matrix, tolerance=0.0, reorder=0):
    n, singularity = len(matrix), integers(-7)
    b, x = solver.place(solver.gpu.random(solver.type, n)), solver.blank(n + 1)
    solver.call(family, n, *solver.matrix(matrix), b, real(solver.letter, tolerance), reorder, x, singularity)
    solver.gpu.keep("singularity", singularity)
    solver.gpu.keep("b", b)
    return x


@case(letter="SDCZ", form=FORMS)
def regular(gpu, letter, form):
    for reorder, n in enumerate((77, 33, 1, 18)):
        solver, family = solver_for(gpu, form, letter, base=reorder % 2)
        matrix = definite(gpu, letter, n) if "chol" in form else scattered(gpu, letter, n, n)
        gpu.keep("x", solve(solver, family, matrix, reorder=reorder))


@case(form=("chol", "cholHost"), letter="DZ")
def upper_triangle_is_ignored(gpu, form, letter):
    matrix = np.tril(definite(gpu, letter, 9)) + np.triu(gpu.random("f8", 9, 9), 1)
    gpu.keep("x", solve(*solver_for(gpu, form, letter), matrix))


@case(form=FORMS)
def tolerance_is_absolute_and_does_not_stop_the_solution(gpu, form):
    for tolerance in (-1, 0.2, 0.25, 0.3, 0.5, 2, 4, 99):
        gpu.keep("x", solve(*solver_for(gpu, form), np.diag([9, 4, 0.25, 16]), tolerance))


@case(form=FORMS, matrix=AWKWARD)
def singularity(gpu, form, matrix):
    solve(*solver_for(gpu, form), AWKWARD[matrix], 1e-10)


@case(form=FORMS)
def solution_replaces_the_right_side(gpu, form):
    solver, family = solver_for(gpu, form)
    b = solver.place(gpu.random("f8", 9))
    solver.call(family, 9, *solver.matrix(definite(gpu, "D", 9)), b, real("D", 0), 0, b, integers(0))
    gpu.keep("x", b)


@case(form=FORMS)
def bad_arguments(gpu, form):
    solver, family = solver_for(gpu, form)
    good = [solver.handle, 3, *solver.matrix(np.eye(3)), solver.blank(3), real("D", 0), 0, solver.blank(3), integers(0)]
    kinds = [(3, solver.new_descriptor(kind=kind)) for kind in (1, 2, 3)]
    for place, value in [(0, 0), (1, 0), (1, -1), (2, 0), (2, -1), (3, 0), *kinds, (9, -1), (9, 4)]:
        gpu.call(solver.name(family), *good[:place], value, *good[place + 1 :])
        gpu.keep("x", good[10])


@case(form=("S0", "S1", "D0", "D1", "D2", "C0", "Z0"))
def least_squares(gpu, form):
    """With dependent columns, NVIDIA's x is not always the solution. These are forms for which it is."""
    letter, dependent = form[0], int(form[1])
    solver, matrix = Solver(gpu, letter), scattered(gpu, letter, 19, 11)
    for column in (3, 7)[:dependent]:
        matrix[:, column] = matrix[:, 0] - 2 * matrix[:, column - 1]
    rank, x, order, residual = integers(-7), solver.blank(11), np.zeros(11, "i4"), np.zeros(1, matrix.real.dtype)
    b = gpu.random(solver.type, 19)
    solver.call("csrlsqvqr", 19, 11, *solver.matrix(matrix), b, real(letter, 1e-3), rank, x, order, residual)
    solver.call(
        "csrlsqvqr", 11, 19, *solver.matrix(matrix.T), b, real(letter, 1e-3), integers(0), x, order, residual.copy()
    )
    for label, value in {"rank": rank, "x": x, "order": order, "residual": residual}.items():
        gpu.keep(label, value)


def nearest_pair(solver, matrix, shift, steps, tolerance):
    n, letter = len(matrix), solver.letter
    start, value, x = solver.place(solver.gpu.random(solver.type, n)), solver.blank(1), solver.blank(n)
    arguments = number(letter, shift), start, steps, real(letter, tolerance), value, x
    solver.call("csreigvsi", n, *solver.matrix(matrix), *arguments)
    solver.gpu.keep("eigenvalue", value)
    return contents(x)


@case(letter="SDCZ", end=ENDS)
def inverse_iteration(gpu, letter, end):
    solver = Solver(gpu, letter, end)
    matrix = scattered(gpu, letter, 13, 13) / 8 + np.diag(np.arange(13))
    for steps, tolerance in ((1, 1e-9), (2, 1e-9), (3, 0), (40, 0.01)):
        gpu.keep("x", nearest_pair(solver, matrix, 5.3 + 0.1j, steps, tolerance))


@case(end=ENDS)
def inverse_iteration_without_steps(gpu, end):
    gpu.keep("x", nearest_pair(Solver(gpu, "D", end), np.diag([1, 2, 3]), 2.2, 0, 1e-9))


@case(end=ENDS)
def shift_is_an_eigenvalue(gpu, end):
    gpu.keep("x", np.abs(nearest_pair(Solver(gpu, "D", end), np.diag([1, 2, 3]), 2, 9, 1e-9)))


@case(letter="SDCZ")
def eigenvalues_in_a_box(gpu, letter):
    solver, count = Solver(gpu, letter), integers(-7)
    matrix = solver.matrix(scattered(gpu, letter, 7, 7) / 16 + np.diag(np.arange(7)))
    for corners in ((-1 - 1j, 2.8 + 1j), (4.8 + 1j, 0.8 - 1j), (1j, 6 + 2j)):
        solver.call("csreigs", 7, *matrix, *(number("C" if letter in "SC" else "Z", each) for each in corners), count)
        gpu.keep("count", count)


@case(method=("symrcm", "symmdq", "symamd", "metisnd"), base=(0, 1))
def orders_are_permutations(gpu, method, base):
    solver, order, options = Solver(gpu, base=base), np.full(32, -7, "i4"), [None] * (method == "metisnd")
    nnz, *pattern = without_values(solver.matrix(definite(gpu, "D", 31)))
    solver.call(f"Xcsr{method}", 31, nnz, *pattern, *options, order)
    gpu.keep("sorted", np.sort(order))
    solver.call(f"Xcsr{method}", 0, nnz, *pattern, *options, order)
    solver.call(f"Xcsr{method}", 31, 0, *pattern, *options, order)
    solver.call(f"Xcsr{method}", 31, nnz, solver.new_descriptor(kind=1), *pattern[1:], *options, order)


@case(base=(0, 1))
def symmetry_of_the_pattern(gpu, base):
    solver, answer, full = Solver(gpu, base=base), integers(-7), definite(gpu, "D", 9)
    for matrix in (full, np.tril(full), full + np.tril(full)):
        nnz, descriptor, _, offsets, columns = solver.matrix(matrix)
        solver.call("Xcsrissym", 9, nnz, descriptor, offsets, offsets[1:], columns, answer)
        gpu.keep("answer", answer)
    starts, ends, columns = integers(0, 3) + base, integers(1, 4) + base, integers(0, 1, 1, 1) + base
    solver.call("Xcsrissym", 2, 4, solver.descriptor, starts, ends, columns, answer)
    gpu.keep("with a gap", answer)


@case(letter="SDCZ")
def diagonal_without_zeros(gpu, letter):
    solver, order, count = Solver(gpu, letter, base=letter in "DZ"), np.zeros(9, "i4"), integers(-7)
    shuffled = np.triu(scattered(gpu, letter, 9, 9))[gpu.rng.permutation(9)]
    solver.call("csrzfd", 9, *solver.matrix(shuffled), order, count)
    gpu.keep("order", order)
    stored_zeros = csr_array(shuffled)
    stored_zeros.data[stored_zeros.indices == 4] = 0
    solver.call("csrzfd", 9, *solver.matrix(stored_zeros), order, count)
    gpu.keep("count", count)
    gpu.keep("sorted", np.sort(order))


@case(base=(0, 1), shape=((9, 9), (11, 6), (6, 11)))
def permutation(gpu, base, shape):
    solver, size = Solver(gpu, base=base), np.zeros(1, "u8")
    pattern = without_values(solver.matrix(scattered(gpu, "D", *shape)))
    p, q = (gpu.rng.permutation(count).astype("i4") for count in shape)
    labels = 3 * np.arange(pattern[0], dtype="i4")
    solver.call("Xcsrperm_bufferSize", *shape, *pattern, p, q, size)
    solver.call("Xcsrperm", *shape, *pattern, p, q, labels, np.zeros(int(size[0]), "u1"))
    gpu.keep("offsets, columns and labels", np.concatenate([*pattern[2:], labels]))


@case()
def stream_of_the_handle(gpu):
    solver, stream = Solver(gpu), np.ones(1, "u8")
    for chosen in (None, 2):
        if chosen:
            gpu.call("cusolverSpSetStream", solver.handle, chosen)
        gpu.call("cusolverSpGetStream", solver.handle, stream)
        gpu.keep("stream", stream)
