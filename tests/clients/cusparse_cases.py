"""NVIDIA's cuSPARSE agrees with dense arithmetic. These run under `cuze run`, with it on the loader's path."""

import ctypes
from functools import cache

import numpy
import pytest

from support.by_soname import Library, OnDevice

each = pytest.mark.parametrize
DATA_TYPES = {"f": 0, "d": 1, "e": 2, "F": 4, "D": 5, "b": 3, "i": 10}
LETTERS = {"f": "S", "d": "D", "F": "C", "D": "Z"}
INDEX_TYPES = {"i": 2, "l": 3}
ORDERS = {"columns": 1, "rows": 2}
OPERATIONS = {"N": 0, "T": 1, "H": 2}
ALPHA, BETA = 2, -3
M, K, N = 300, 212, 37


@cache
def library():
    return Library("libcusparse.so.12", "cusparse")


@cache
def handle():
    return library().create("Create")


def call(name, *arguments):
    library()(name, handle(), *arguments)


def answer(name, *arguments, then=()):
    """For a function that writes a size or a count to the host."""
    number = numpy.zeros(1, "l")
    call(name, *arguments, number, *then)
    return int(number[0])


def workspace(name, *arguments):
    return OnDevice.unset(answer(name, *arguments))


def scalar(value, dtype):
    return numpy.array([value], dtype)


def dense(shape, dtype, seed=0):
    """Small whole numbers, other than zero, so that products are exact in any order."""
    real, imaginary = numpy.random.default_rng(seed).choice([-2, -1, 1, 2], (2, *numpy.atleast_1d(shape)))
    return (real + 1j * imaginary if dtype in "FD" else real).astype(dtype)


def sparse(shape, dtype, seed=1):
    """With a full row and an empty one."""
    is_kept = numpy.random.default_rng(seed).random(shape) < 0.06
    is_kept[3], is_kept[5] = True, False
    return dense(shape, dtype, seed) * is_kept


def dominant(size, dtype):
    """Hermitian and positive definite, with no triangle near to singular."""
    lower = numpy.tril(sparse((size, size), dtype), -1)
    matrix = lower + lower.conj().T
    return (matrix + numpy.diag(abs(matrix).sum(axis=1) + 1)).astype(dtype)


def applied(operation, matrix):
    return {"N": matrix, "T": matrix.T, "H": matrix.conj().T}[operation]


def assert_close(actual, expected):
    numpy.testing.assert_allclose(actual, expected, atol=1e-4 if actual.dtype.char in "fF" else 1e-11)


def csr_of(matrix, index="i"):
    rows, columns = matrix.nonzero()
    return matrix[rows, columns], numpy.searchsorted(rows, range(len(matrix) + 1)).astype(index), columns.astype(index)


def blocks_of(matrix, size):
    return matrix.reshape(len(matrix) // size, size, -1, size).swapaxes(1, 2)


def bsr_of(matrix, size):
    blocks = blocks_of(matrix, size)
    is_used = blocks.any(axis=(2, 3))
    return blocks[is_used], *csr_of(is_used)[1:]


def sent(arrays):
    return [OnDevice(array) for array in arrays]


def unset_like(arrays):
    return [OnDevice.unset(array.shape, array.dtype) for array in arrays]


def assert_arrays(actual, expected):
    for ours, theirs in zip(actual, expected, strict=True):
        numpy.testing.assert_array_equal(ours.get(), theirs)


class Sparse:
    """A matrix's descriptor in the generic interface."""

    def __init__(self, matrix, layout="csr", index="i"):
        types = INDEX_TYPES[index], INDEX_TYPES[index], 0, DATA_TYPES[matrix.dtype.char]
        if layout == "coo":
            self.arrays = [matrix[matrix != 0], *(indices.astype(index) for indices in matrix.nonzero())]
        elif layout == "bsr":
            self.arrays = bsr_of(matrix, 4)
        else:
            self.arrays = csr_of(matrix.T if layout == "csc" else matrix, index)
        self.values, *self.indices = sent(self.arrays)
        sizes = [*matrix.shape, len(self.arrays[0])]
        if layout == "bsr":
            sizes, types = [sizes[0] // 4, sizes[1] // 4, sizes[2], 4, 4], (*types, ORDERS["rows"])
        types = types[1:] if layout == "coo" else types
        self.handle = library().create(f"Create{layout.title()}", *sizes, *self.indices, self.values, *types)


class Dense:
    """A vector's or a matrix's descriptor in the generic interface."""

    def __init__(self, array, order="rows"):
        self._is_transposed = order == "columns"
        self._stored = stored = OnDevice(array.T if self._is_transposed else array)
        kind = DATA_TYPES[array.dtype.char]
        if array.ndim == 1:
            self.handle = library().create("CreateDnVec", len(array), stored, kind)
        else:
            self.handle = library().create("CreateDnMat", *array.shape, stored.shape[1], stored, kind, ORDERS[order])

    def get(self):
        return self._stored.get().T if self._is_transposed else self._stored.get()


def multiply(name, operations, a, b, c, dtype, algorithm, prepares=False):
    codes = [OPERATIONS[operation] for operation in operations]
    factors = scalar(ALPHA, dtype), a, b, scalar(BETA, dtype), c
    arguments = *codes, *factors, DATA_TYPES[dtype], algorithm
    buffer = workspace(f"{name}_bufferSize", *arguments)
    if prepares:
        call(f"{name}_preprocess", *arguments, buffer)
    call(name, *arguments, buffer)


@each(("dtype", "index"), ["fi", "di", "Fl", "Di"])
@each("operation", "NH")
@each(("layout", "algorithm"), [("csr", 0), ("csr", 3), ("csc", 0), ("coo", 1), ("coo", 4)])
def test_spmv(layout, algorithm, operation, dtype, index):
    operation = "T" if operation == "H" and dtype in "fd" else operation
    a = sparse((M, K), dtype)
    rows, columns = applied(operation, a).shape
    x, y = dense(columns, dtype), dense(rows, dtype, 2)
    result = Dense(y)
    multiply("SpMV", operation, Sparse(a, layout, index).handle, Dense(x).handle, result.handle, dtype, algorithm)
    assert_close(result.get(), ALPHA * applied(operation, a) @ x + BETA * y)


@each(("stored", "computed"), ["ef", "bi", "bf"])
def test_spmv_of_narrow_types(stored, computed):
    a, x, y = sparse((M, K), stored), dense(K, stored), dense(M, computed)
    result = Dense(y)
    multiply("SpMV", "N", Sparse(a).handle, Dense(x).handle, result.handle, computed, 0, prepares=True)
    assert_close(result.get(), ALPHA * a.astype("d") @ x + BETA * y)


@each("dtype", "fD")
def test_spmv_of_sliced_rows(dtype):
    a, x, y, height = sparse((M, K), dtype), dense(K, dtype), dense(M, dtype), 4
    columns, values, offsets = [], [], [0]
    for rows in a.reshape(-1, height, K):
        order = numpy.argsort(rows == 0, axis=1, kind="stable")[:, : (rows != 0).sum(axis=1).max()]
        chosen = numpy.take_along_axis(rows, order, axis=1)
        columns += list(numpy.where(chosen != 0, order, -1).T.flat)
        values += list(chosen.T.flat)
        offsets.append(len(values))
    arrays = OnDevice(offsets, "i"), OnDevice(columns, "i"), OnDevice(values, dtype)
    sizes = M, K, int(numpy.count_nonzero(a)), len(values), height
    matrix, result = library().create("CreateSlicedEll", *sizes, *arrays, 2, 2, 0, DATA_TYPES[dtype]), Dense(y)
    multiply("SpMV", "N", matrix, Dense(x).handle, result.handle, dtype, 0)
    assert_close(result.get(), ALPHA * a @ x + BETA * y)


SPMM = [("csr", 0), ("csr", 4), ("csr", 6), ("csc", 0), ("coo", 1), ("coo", 2), ("coo", 3), ("coo", 5)]


@each("dtype", "fD")
@each("order", ORDERS)
@each(
    ("layout", "algorithm", "operations"),
    [*((*choice, operations) for choice in SPMM for operations in ("NN", "TT")), ("csr", 12, "NN"), ("bsr", 0, "NN")],
)
def test_spmm(layout, algorithm, operations, order, dtype):
    a = sparse((M, K), dtype)
    left = applied(operations[0], a)
    right, c = dense((left.shape[1], N), dtype), dense((len(left), N), dtype, 2)
    b, result = Dense(applied(operations[1], right), order), Dense(c, order)
    multiply("SpMM", operations, Sparse(a, layout).handle, b.handle, result.handle, dtype, algorithm, algorithm == 12)
    assert_close(result.get(), ALPHA * left @ right + BETA * c)


@each("layout", ["csr", "bsr"])
def test_spmm_of_halves(layout):
    a, b, c = sparse((M, K), "e"), dense((K, 64), "e"), dense((M, 64), "f")
    result = Dense(c)
    multiply("SpMM", "NN", Sparse(a, layout).handle, Dense(b).handle, result.handle, "f", 0)
    assert_close(result.get(), ALPHA * a.astype("d") @ b + BETA * c)


def multiply_blocked_ell():
    """Its kernels have no PTX, so it ends the context, and needs a process of its own."""
    square, arrays = dense((32, 32), "e"), (OnDevice([0, 1, 0, 1], "i"), OnDevice(dense((32, 32), "e")))
    matrix, result = library().create("CreateBlockedEll", 32, 32, 16, 32, *arrays, 2, 0, DATA_TYPES["e"]), Dense(square)
    multiply("SpMM", "NN", matrix, Dense(square).handle, result.handle, "f", 0)
    return result.get()


@each("dtype", "fD")
@each("order", ORDERS)
@each("layout", ["csr", "bsr"])
def test_sddmm(layout, order, dtype):
    a, b, c = dense((M, 36), dtype), dense((36, K), dtype, 2), sparse((M, K), dtype)
    result, whole = Sparse(c, layout), ALPHA * a @ b + BETA * c
    multiply("SDDMM", "NN", Dense(a, order).handle, Dense(b, order).handle, result.handle, dtype, 0, prepares=True)
    expected = whole[c != 0] if layout == "csr" else blocks_of(whole, 4)[blocks_of(c, 4).any(axis=(2, 3))]
    assert_close(result.values.get(), expected)


class SparseProduct:
    """The operands of SpGEMM, and what it should give."""

    def __init__(self, dtype):
        a, b = sparse((M, K), dtype), sparse((K, M), dtype, 2)
        pattern = abs(a) @ abs(b) != 0
        self.expected = (ALPHA * a @ b)[pattern], *csr_of(pattern)[1:]
        self.outputs = unset_like(self.expected)
        self.c = library().create("CreateCsr", M, M, 0, self.outputs[1], 0, 0, 2, 2, 0, DATA_TYPES[dtype])
        self.a, self.b, self.plan = Sparse(a).handle, Sparse(b).handle, library().create("SpGEMM_createDescr")
        self.operands = 0, 0, scalar(ALPHA, dtype), self.a, self.b, scalar(0, dtype), self.c, DATA_TYPES[dtype]

    def attach_outputs(self):
        sizes = numpy.zeros((3, 1), "l")
        library()("SpMatGetSize", self.c, *sizes)
        assert sizes[2] == len(self.expected[0])
        library()("CsrSetPointers", self.c, *self.outputs[1:], self.outputs[0])


def with_buffers(name, *arguments, count=1):
    """The first call asks for the sizes."""
    sizes = numpy.zeros((count, 1), "l")
    call(name, *arguments, *(word for size in sizes for word in (size, 0)))
    call(name, *arguments, *(word for size in sizes for word in (size, OnDevice.unset(size))))


@each("dtype", "fD")
@each("algorithm", [0, 4, 5])
def test_spgemm(algorithm, dtype):
    product = SparseProduct(dtype)
    arguments = *product.operands, algorithm, product.plan
    with_buffers("SpGEMM_workEstimation", *arguments)
    if algorithm:
        size, needed, fraction = *numpy.zeros((2, 1), "l"), ctypes.c_float(0.3)
        call("SpGEMM_estimateMemory", *arguments, fraction, size, 0, 0)
        call("SpGEMM_estimateMemory", *arguments, fraction, size, OnDevice.unset(size), needed)
        call("SpGEMM_compute", *arguments, needed, OnDevice.unset(needed))
    else:
        with_buffers("SpGEMM_compute", *arguments)
    product.attach_outputs()
    call("SpGEMM_copy", *arguments)
    assert_arrays(product.outputs, product.expected)


@each("algorithm", [1, 2])
def test_spgemm_that_reuses_its_pattern(algorithm):
    product = SparseProduct("d")
    arguments = 0, 0, product.a, product.b, product.c, algorithm, product.plan
    with_buffers("SpGEMMreuse_workEstimation", *arguments)
    with_buffers("SpGEMMreuse_nnz", *arguments, count=3)
    product.attach_outputs()
    with_buffers("SpGEMMreuse_copy", *arguments)
    call("SpGEMMreuse_compute", *product.operands, algorithm, product.plan)
    assert_arrays(product.outputs, product.expected)


@each("dtype", "fD")
@each(("layout", "operation", "is_upper"), [("csr", "N", 0), ("csr", "T", 1), ("coo", "N", 1), ("coo", "T", 0)])
@each(("name", "shape"), [("SpSV", M), ("SpSM", (M, N))], ids=["spsv", "spsm"])
def test_triangular_solve(name, shape, layout, operation, is_upper, dtype):
    a, b = (numpy.triu if is_upper else numpy.tril)(dominant(M, dtype)), dense(shape, dtype)
    matrix, result = Sparse(a, layout).handle, Dense(0 * b)
    library()("SpMatSetAttribute", matrix, 0, scalar(is_upper, "i"), 4)
    operations = [OPERATIONS[operation], 0][: b.ndim]
    plan = library().create(f"{name}_createDescr")
    arguments = *operations, scalar(ALPHA, dtype), matrix, Dense(b).handle, result.handle, DATA_TYPES[dtype], 0, plan
    call(f"{name}_analysis", *arguments, workspace(f"{name}_bufferSize", *arguments))
    call(f"{name}_solve", *arguments)
    assert_close(result.get(), numpy.linalg.solve(applied(operation, a), ALPHA * b))


@each("dtype", "fD")
def test_sparse_vectors(dtype):
    x, y = sparse((8, 5000), dtype)[0], dense(5000, dtype)
    (places,), values = x.nonzero(), OnDevice(x[x != 0])
    types = 2, 0, DATA_TYPES[dtype]
    vector = library().create("CreateSpVec", len(x), len(places), OnDevice(places, "i"), values, *types)
    other, dot = Dense(y), scalar(0, dtype)
    arguments = 0, vector, other.handle, dot, DATA_TYPES[dtype]
    call("SpVV", *arguments, workspace("SpVV_bufferSize", *arguments))
    call("Axpby", scalar(ALPHA, dtype), vector, scalar(BETA, dtype), other.handle)
    assert dot[0] == x @ y and (other.get() == ALPHA * x + BETA * y).all()
    call("Gather", Dense(y).handle, vector)
    call("Scatter", vector, other.handle)
    assert (values.get() == y[places]).all() and (other.get() == numpy.where(x != 0, y, BETA * y)).all()


@each(("dtype", "order"), [("f", "rows"), ("D", "columns")])
@each("layout", ["csr", "csc", "coo"])
def test_to_and_from_dense(layout, dtype, order):
    a = sparse((M, K), dtype)
    matrix, copy = Sparse(a, layout), Dense(dense((M, K), dtype), order)
    arguments = matrix.handle, copy.handle, 0
    scratch = workspace("SparseToDense_bufferSize", *arguments)
    call("SparseToDense", *arguments, scratch)
    assert (copy.get() == a).all()
    outputs, arguments = unset_like(matrix.arrays), (copy.handle, matrix.handle, 0)
    library()(f"{layout.title()}SetPointers", matrix.handle, *outputs[1:], outputs[0])
    buffer = workspace("DenseToSparse_bufferSize", *arguments)
    call("DenseToSparse_analysis", *arguments, buffer)
    call("DenseToSparse_convert", *arguments, buffer)
    # The order within a row is open.
    assert_arrays(outputs[1:2], matrix.arrays[1:2])
    again = Dense(dense((M, K), dtype), order)
    call("SparseToDense", matrix.handle, again.handle, 0, scratch)
    assert (again.get() == a).all()


@each("dtype", "fD")
def test_csr_to_csc(dtype):
    a = sparse((M, K), dtype)
    expected = csr_of(a.T)
    outputs = unset_like(expected)
    arguments = M, K, len(expected[0]), *sent(csr_of(a)), *outputs, DATA_TYPES[dtype], 1, 0, 1
    call("Csr2cscEx2", *arguments, workspace("Csr2cscEx2_bufferSize", *arguments))
    assert_arrays(outputs, expected)


def test_rows_to_and_from_offsets():
    a = sparse((M, K), "f")
    expected = rows, offsets = a.nonzero()[0].astype("i"), csr_of(a)[1]
    outputs = unset_like(expected)
    call("Xcsr2coo", OnDevice(offsets), len(rows), M, outputs[0], 0)
    call("Xcoo2csr", OnDevice(rows), len(rows), M, outputs[1], 0)
    assert_arrays(outputs, expected)


def general():
    return library().create("CreateMatDescr")


@each("name", ["coosortByRow", "coosortByColumn", "csrsort", "cscsort"])
def test_sort(name):
    a = sparse((M, M), "f")
    major, minor = (indices.astype("i") for indices in a.nonzero())
    order = numpy.random.default_rng(3).permutation(len(major))
    if is_compressed := "coo" not in name:
        order = order[major[order].argsort(kind="stable")]
    first, second = sent([csr_of(a)[1] if is_compressed else major[order], minor[order]])
    indices = (second, first) if name.endswith("Column") else (first, second)
    permutation = OnDevice(order, "i")
    buffer = workspace(f"X{name[:7]}_bufferSizeExt", M, M, len(order), *indices)
    call(f"X{name}", M, M, len(order), *[general()] * is_compressed, *indices, permutation, buffer)
    assert_arrays([second, permutation], [minor, range(len(order))])


@each("dtype", "fD")
def test_csrgeam2(dtype):
    a, b, kind = sparse((M, K), dtype), sparse((M, K), dtype, 2), general()
    pattern = (a != 0) | (b != 0)
    expected = (ALPHA * a + BETA * b)[pattern], *csr_of(pattern)[1:]
    outputs = unset_like(expected)
    left, right = ((kind, int(numpy.count_nonzero(matrix)), *sent(csr_of(matrix))) for matrix in (a, b))
    arguments = M, K, scalar(ALPHA, dtype), *left, scalar(BETA, dtype), *right, kind, *outputs
    buffer = workspace(f"{LETTERS[dtype]}csrgeam2_bufferSizeExt", *arguments)
    patterns = *left[:2], *left[3:], *right[:2], *right[3:]
    assert answer("Xcsrgeam2Nnz", M, K, *patterns, kind, outputs[1], then=[buffer]) == pattern.sum()
    call(f"{LETTERS[dtype]}csrgeam2", *arguments, buffer)
    assert_arrays(outputs, expected)


@each("dtype", "fD")
@each("policy", [0, 1])
@each("name", ["csrilu02", "csric02", "bsrilu02", "bsric02"])
def test_incomplete_factors_give_the_matrix_on_its_pattern(name, policy, dtype):
    a, size = dominant(M, dtype), 3 if name.startswith("b") else 1
    values, *indices = sent(bsr_of(a, size))
    matrix = M // size, values.shape[0], general(), values, *indices
    arguments = *((0, *matrix, size) if size > 1 else matrix), library().create(f"Create{name.title()}Info")
    function = LETTERS[dtype] + name
    buffer = workspace(f"{function}_bufferSize", *arguments)
    call(f"{function}_analysis", *arguments, policy, buffer)
    call(function, *arguments, policy, buffer)
    factors, is_used = 0 * a, blocks_of(a, size).any(axis=(2, 3))
    blocks_of(factors, size)[is_used] = values.get()
    lower = numpy.tril(factors)
    product = lower @ lower.conj().T if "ic" in name else (numpy.tril(lower, -1) + numpy.eye(M)) @ numpy.triu(factors)
    assert_close(blocks_of(product.astype(dtype) - a, size)[is_used] / 10, 0)


def banded(size, width, dtype, seed=0):
    """A matrix, and its diagonals from the lowest, each with an element for each row."""
    diagonals = dense((2 * width + 1, size), dtype, seed)
    diagonals[width] += 20
    matrix = numpy.zeros((size, size), dtype)
    for offset, diagonal in enumerate(diagonals, -width):
        is_inside = numpy.isin(numpy.arange(size) + offset, range(size))
        diagonal[~is_inside] = 0
        matrix += numpy.diag(diagonal[is_inside], offset)
    return matrix, diagonals


@each("dtype", "fD")
@each("size", [50, 1500])
@each("name", ["gtsv2", "gtsv2_nopivot"])
def test_tridiagonal_solve(name, size, dtype):
    (a, diagonals), b = banded(size, 1, dtype), dense((3, size), dtype)
    result = OnDevice(b)
    function, arguments = LETTERS[dtype] + name, (size, 3, *sent(diagonals), result, size)
    call(function, *arguments, workspace(f"{function}_bufferSizeExt", *arguments))
    assert_close(result.get() @ a.T, b)


@each("dtype", "fD")
@each(
    ("name", "algorithm"),
    [("gtsv2Strided", None), *(("gtsvInterleaved", algorithm) for algorithm in range(3)), ("gpsvInterleaved", 0)],
)
def test_batches_of_banded_solves(name, algorithm, dtype):
    size, count, is_strided = 70, 5, algorithm is None
    matrices, diagonals = zip(*(banded(size, 2 if "gpsv" in name else 1, dtype, seed) for seed in range(count)))
    b = dense((count, size), dtype)
    arrays = sent(array if is_strided else array.T for array in (*numpy.stack(diagonals, axis=1), b))
    function = f"{LETTERS[dtype]}{name}Batch"
    arguments = (size, *arrays, count, size) if is_strided else (algorithm, size, *arrays, count)
    call(function, *arguments, workspace(f"{function}_bufferSizeExt", *arguments))
    x = arrays[-1].get() if is_strided else arrays[-1].get().T
    assert_close(numpy.einsum("bij,bj->bi", numpy.array(matrices), x), b)


@each("dtype", "fD")
@each("size", [2, 5, 20])
def test_blocks_convert_and_multiply(size, dtype):
    a, letter, kind, count = sparse((M, M), dtype), LETTERS[dtype], general(), M // size
    csr, expected = sent(csr_of(a)), bsr_of(a, size)
    bsr = unset_like(expected)
    assert answer("Xcsr2bsrNnz", 0, M, M, kind, *csr[1:], size, kind, bsr[1]) == len(expected[0])
    call(f"{letter}csr2bsr", 0, M, M, kind, *csr, size, kind, *bsr)
    assert_arrays(bsr, expected)
    x, y = dense((N, M), dtype), dense((N, M), dtype, 2)
    vector, columns = OnDevice(y[0]), OnDevice(y)
    matrix = count, len(expected[0]), scalar(ALPHA, dtype), kind, *bsr, size
    call(f"{letter}bsrmv", 0, 0, count, *matrix, OnDevice(x[0]), scalar(BETA, dtype), vector)
    call(f"{letter}bsrmm", 0, 0, 0, count, N, *matrix, OnDevice(x), M, scalar(BETA, dtype), columns, M)
    assert_close(vector.get(), ALPHA * a @ x[0] + BETA * y[0])
    assert_close(columns.get(), ALPHA * x @ a.T + BETA * y)


@each("dtype", "fD")
@each("policy", [0, 1])
def test_triangular_solve_of_blocks(policy, dtype):
    a, b, function = numpy.tril(dominant(M, dtype)), dense(M, dtype), f"{LETTERS[dtype]}bsrsv2"
    bsr, result = sent(bsr_of(a, 3)), OnDevice(b)
    sizes, matrix = (0, 0, M // 3, bsr[0].shape[0]), (general(), *bsr, 3, library().create("CreateBsrsv2Info"))
    buffer = workspace(f"{function}_bufferSize", *sizes, *matrix)
    call(f"{function}_analysis", *sizes, *matrix, policy, buffer)
    call(f"{function}_solve", *sizes, scalar(ALPHA, dtype), *matrix, OnDevice(b), result, policy, buffer)
    assert_close(a @ result.get(), ALPHA * b)


@each("policy", [0, 1])
def test_triangular_solves_of_blocks(policy):
    a, b = numpy.tril(dominant(M, "d")), dense((N, M), "d")
    bsr, result = sent(bsr_of(a, 3)), OnDevice(b)
    sizes, matrix = (0, 0, 0, M // 3, N, bsr[0].shape[0]), (general(), *bsr, 3, library().create("CreateBsrsm2Info"))
    buffer = workspace("Dbsrsm2_bufferSize", *sizes, *matrix)
    call("Dbsrsm2_analysis", *sizes, *matrix, policy, buffer)
    call("Dbsrsm2_solve", *sizes, scalar(ALPHA, "d"), *matrix, OnDevice(b), M, result, M, policy, buffer)
    assert_close(result.get() @ a.T, ALPHA * b)


def test_small_elements_are_dropped():
    """With negative elements, NVIDIA's routine goes wrong on a GPU too."""
    a, kind, limit = abs(sparse((M, K), "d")), general(), 1.5
    (values, offsets, columns), expected = sent(csr_of(a)), csr_of(a * (abs(a) > limit))
    outputs, counts = unset_like(expected), OnDevice.unset(M, "i")
    assert answer("Dnnz_compress", M, kind, values, offsets, counts, then=[limit]) == len(expected[0])
    inputs = values, columns, offsets, values.shape[0], counts
    call("Dcsr2csr_compress", M, K, kind, *inputs, outputs[0], outputs[2], outputs[1], limit)
    assert_arrays(outputs, expected)


def test_pruning():
    a, kind, limit = sparse((M, K), "d"), general(), scalar(1.5, "d")
    expected = csr_of(a * (abs(a) > limit))
    csr = sent(csr_of(a))
    for name, inputs in {"Csr2csr": (csr[0].shape[0], kind, *csr), "Dense2csr": (OnDevice(a.T), M)}.items():
        outputs, arguments = unset_like(expected), (M, K, *inputs, limit, kind)
        buffer = workspace(f"Dprune{name}_bufferSizeExt", *arguments, *outputs)
        assert answer(f"Dprune{name}Nnz", *arguments, outputs[1], then=[buffer]) == len(expected[0])
        call(f"Dprune{name}", *arguments, *outputs, buffer)
        assert_arrays(outputs, expected)


@each("direction", [0, 1])
def test_counting(direction):
    a = sparse((M, K), "f")
    expected = numpy.count_nonzero(a, axis=1 - direction)
    counts = OnDevice.unset(expected.shape, "i")
    assert answer("Snnz", direction, M, K, general(), OnDevice(a.T), M, counts) == expected.sum()
    assert_arrays([counts], [expected])


def test_general_blocks_convert():
    size = 2
    a, kind, count = sparse((M, M), "f"), general(), M // size
    csr, expected = sent(csr_of(a)), bsr_of(a, size)
    bsr = unset_like(expected)
    buffer = workspace("Scsr2gebsr_bufferSize", 0, M, M, kind, *csr, size, size)
    assert answer("Xcsr2gebsrNnz", 0, M, M, kind, *csr[1:], kind, bsr[1], size, size, then=[buffer]) == len(expected[0])
    call("Scsr2gebsr", 0, M, M, kind, *csr, kind, *bsr, size, size, buffer)
    assert_arrays(bsr, expected)
    pattern = numpy.kron(blocks_of(a, size).any(axis=(2, 3)), numpy.ones((size, size), bool))
    filled = a[pattern], *csr_of(pattern)[1:]
    outputs = unset_like(filled)
    call("Sbsr2csr", 0, count, count, kind, *bsr, size, kind, *outputs)
    assert_arrays(outputs, filled)
    larger, source = bsr_of(a, 6), (0, count, count, len(expected[0]), kind)
    outputs, buffer = unset_like(larger), workspace("Sgebsr2gebsr_bufferSize", *source, *bsr, size, size, 6, 6)
    assert answer("Xgebsr2gebsrNnz", *source, *bsr[1:], size, size, kind, outputs[1], 6, 6, then=[buffer])
    call("Sgebsr2gebsr", *source, *bsr, size, size, kind, *outputs, 6, 6, buffer)
    assert_arrays(outputs, larger)


def test_neighbours_get_different_colours():
    a, count = dominant(M, "f"), scalar(0, "i")
    csr, colours, order = sent(csr_of(a)), OnDevice.unset(M, "i"), OnDevice.unset(M, "i")
    outputs = count, colours, order, library().create("CreateColorInfo")
    call("Scsrcolor", M, csr[0].shape[0], general(), *csr, scalar(1, "f"), *outputs)
    rows, columns = numpy.tril(a, -1).nonzero()
    assert (colours.get()[rows] != colours.get()[columns]).all() and sorted(order.get()) == list(range(M))


def test_a_dense_matrix_times_a_sparse_vector():
    a, x, y = dense((M, K), "d"), sparse((8, K), "d")[0], dense(M, "d")
    (places,), result = x.nonzero(), OnDevice(y)
    vector = len(places), OnDevice(x[places]), OnDevice(places, "i")
    buffer = workspace("Dgemvi_bufferSize", 0, M, K, len(places))
    call("Dgemvi", 0, M, K, scalar(ALPHA, "d"), OnDevice(a.T), M, *vector, scalar(BETA, "d"), result, 0, buffer)
    assert_close(result.get(), ALPHA * a @ x + BETA * y)
