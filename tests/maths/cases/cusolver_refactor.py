import ctypes

import numpy as np
import scipy.linalg
from scipy.sparse import csr_array

from maths.harness import case
from maths.sparse_operands import integers, scattered

STORED_L, STORED_U, ASSUMED_L, ASSUMED_U = range(4)
free = ctypes.CDLL(None).free


def new_handle(gpu):
    return gpu.create("cusolverRfCreate", "cusolverRfDestroy")


def compressed(entries, by_columns=False):
    matrix = csr_array(entries.T if by_columns else entries)
    return matrix.nnz, matrix.indptr, matrix.indices, matrix.data


def uploaded(gpu, arguments):
    return [gpu.upload(each) if isinstance(each, np.ndarray) else each for each in arguments]


def factors_of(dominant, unit_diagonal=STORED_L):
    _, lower, upper = scipy.linalg.lu(dominant)
    if unit_diagonal in (STORED_U, ASSUMED_U):
        lower, upper = lower * upper.diagonal(), upper / upper.diagonal()[:, None]
    return np.tril(lower, -(unit_diagonal == ASSUMED_L)), np.triu(upper, unit_diagonal == ASSUMED_U)


def shuffled(gpu, dominant):
    """A matrix, and the orders that make it the one given."""
    p, q = (gpu.rng.permutation(len(dominant)).astype("i4") for _ in range(2))
    matrix = np.empty_like(dominant)
    matrix[np.ix_(p, q)] = dominant
    return matrix, p, q


def keep_extracted(gpu, handle, kind, n):
    places = np.zeros((1 + (kind == "Split"), 4, 1), "u8")
    gpu.call(f"cusolverRfExtract{kind}FactorsHost", handle, *places.reshape(-1, 1))
    for nnz, *addresses in places[:, :, 0].tolist():
        sizes = zip(addresses, (4 * (n + 1), 4 * nnz, 8 * nnz), ("i4", "i4", "f8"))
        offsets, indices, values = (np.frombuffer(ctypes.string_at(at, size), type) for at, size, type in sizes)
        gpu.keep(kind, csr_array((values, indices, offsets), (n, n)).toarray())
        gpu.keep("nnz", nnz)
        for address in addresses:
            free(ctypes.c_void_p(address))


def solution(gpu, handle, p, q):
    n = len(p)
    side = gpu.upload(gpu.random("f8", n + 1))
    gpu.call("cusolverRfSolve", handle, gpu.upload(p), gpu.upload(q), 1, gpu.upload(np.zeros(n)), n, side, n)
    return side


@case(by_columns=(0, 1), unit_diagonal=range(4), side=("Host", "Device"))
def new_values(gpu, by_columns, unit_diagonal, side):
    handle, n = new_handle(gpu), 9
    dominant = scattered(gpu, "D", n, n)
    matrix, p, q = shuffled(gpu, dominant)
    parts = [compressed(each, by_columns) for each in (matrix, *factors_of(dominant, unit_diagonal))]
    arguments = [*parts[0], *parts[1], *parts[2], p, q]
    gpu.call("cusolverRfSetMatrixFormat", handle, by_columns, unit_diagonal)
    gpu.call("cusolverRfSetResetValuesFastMode", handle, unit_diagonal % 2)
    gpu.call(f"cusolverRfSetup{side}", n, *(arguments if side == "Host" else uploaded(gpu, arguments)), handle)
    gpu.call("cusolverRfAnalyze", handle)
    gpu.call("cusolverRfRefactor", handle)
    gpu.keep("x", solution(gpu, handle, p, q))
    changed = compressed(matrix * (1 + gpu.random("f8", n, n) / 4), by_columns)
    gpu.call("cusolverRfResetValues", n, *uploaded(gpu, [*changed, p, q]), handle)
    gpu.call("cusolverRfRefactor", handle)
    gpu.keep("x", solution(gpu, handle, p, q))
    keep_extracted(gpu, handle, "Bundled", n)
    keep_extracted(gpu, handle, "Split", n)


def tridiagonal(gpu, handle, middle):
    """Its second pivot is `middle` less one."""
    matrix, order = np.array([[1, 1, 0], [1, middle, 1], [0, 1, 3]], "f8"), integers(0, 1, 2)
    patterns = *compressed(np.tril(matrix != 0) * 1.0), *compressed(np.triu(matrix != 0) * 1.0)
    gpu.call("cusolverRfSetupHost", 3, *compressed(matrix), *patterns, order, order, handle)
    gpu.call("cusolverRfAnalyze", handle)
    return order


@case(pivot=(0, 0.0625, -0.0625, 0.125, 2), zero=(0, 0.125), boost=(0, 0.5))
def small_pivot(gpu, pivot, zero, boost):
    handle, report = new_handle(gpu), integers(-7)
    gpu.call("cusolverRfSetNumericProperties", handle, ctypes.c_double(zero), ctypes.c_double(boost))
    order = tridiagonal(gpu, handle, 1 + pivot)
    if gpu.call("cusolverRfRefactor", handle) == 0:
        # After a boost, NVIDIA's x satisfies only the rows up to the pivot's.
        x = solution(gpu, handle, order, order).get()
        gpu.keep("two rows", [x[0] + x[1], x[0] + (1 + (boost if abs(pivot) <= zero else pivot)) * x[1] + x[2]])
    gpu.call("cusolverRfGetNumericBoostReport", handle, report)
    gpu.keep("report", report)


@case()
def bad_sizes(gpu):
    handle = new_handle(gpu)
    order, work, side = gpu.upload(tridiagonal(gpu, handle, 4)), gpu.upload(np.zeros(9)), gpu.upload(np.ones(9))
    gpu.call("cusolverRfRefactor", handle)
    for nrhs, ldw, leading in ((0, 3, 3), (-1, 3, 3), (2, 3, 3), (1, 2, 3), (1, 3, 2)):
        gpu.call("cusolverRfSolve", handle, order, order, nrhs, work, ldw, side, leading)
        gpu.keep("side", side)
    for n, nnz in ((0, 7), (-1, 7)):
        gpu.call("cusolverRfResetValues", n, nnz, order, order, side, order, order, handle)


@case()
def settings(gpu):
    handle, doubles = new_handle(gpu), [ctypes.c_double(each) for each in (-1, 0, 0.5)]
    tried = {
        "MatrixFormat": [(2, 0), (0, 4), (-1, 0), (1, 3)],
        "Algs": [(3, 1), (1, 1), (2, 1), (1, 2), (2, 3), (0, 3)],
        "ResetValuesFastMode": [(2,), (1,)],
        "NumericProperties": [doubles[:2], doubles[1::-1], doubles[1:]],
    }
    for name, choices in tried.items():
        for choice in choices:
            gpu.call(f"cusolverRfSet{name}", handle, *choice)
            values = np.zeros((len(choice), 1), "f8" if name == "NumericProperties" else "i4")
            gpu.call(f"cusolverRfGet{name}", handle, *values)
            gpu.keep(name, values)
