"""Products of general matrices and vectors, as products of matrices.

NVIDIA's routines check less than BLAS does: a negative size means no work, an increment may be zero, and
CUBLAS_OP_CONJG conjugates without transposing.
"""

from __future__ import annotations

from dataclasses import replace

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import operand
from cuze.binding.arguments import repeated_in_c
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math import host_products
from cuze.math.memory import Memory
from cuze.math.multiplication import multiply
from cuze.math.operands import Data, Pointers
from cuze.math.products import Matrices, Product

# An operand's place, its leading dimension or increment, and the stride between the members of a batch.
_Operand = tuple[Data | Pointers, int, int]


def _columns(length: int, place: Data | Pointers, increment: int, stride: int) -> Matrices:
    data = Data(0, place.element) if isinstance(place, Pointers) else place
    vector = data.vector(length, increment)
    column = vector._replace(shape=(length, 1), strides=(*vector.strides, length * place.element.itemsize))
    return Matrices(column, place if isinstance(place, Pointers) else stride * place.element.itemsize)


def _members(memory: Memory, matrices: Matrices, count: int) -> list[Matrices]:
    assert isinstance(matrices.step, Pointers)
    first, places = matrices.first, memory.pointers(matrices.step, count)
    return [matrices._replace(first=first.at(first.address + each.address), step=0) for each in places]


def _multiply_in_turn(memory: Memory, product: Product) -> None:
    """For vectors with negative increments, which do not start at the addresses in their arrays."""
    for a, b, c in zip(*[_members(memory, each, product.count) for each in (product.a, product.b, product.c)]):
        host_products.compute(memory, replace(product, a=a, b=b, c=c, d=c, count=1))


def _multiply(
    handle: Handle,
    trans: int,
    m: int,
    n: int,
    alpha: Data,
    A: _Operand,
    x: _Operand,
    beta: Data,
    y: _Operand,
    count: int,
) -> None:
    if m <= 0 or n <= 0 or not count:
        return
    factor, weight = handle.scalar(alpha), handle.scalar(beta)
    may_be_zero = not handle.has_scalars_on_host or factor == 0
    expect(y[0] and (may_be_zero or (A[0] and x[0])))
    place, leading, stride = A
    if trans in (cublas.CUBLAS_OP_N, cublas.CUBLAS_OP_CONJG):
        a = operand(place, cublas.CUBLAS_OP_N, m, n, leading, stride)
        a = a._replace(is_conjugated=trans == cublas.CUBLAS_OP_CONJG)
    else:
        a = operand(place, trans, n, m, leading, stride)
    expect(count > 0, cublas.CUBLAS_STATUS_EXECUTION_FAILED)
    rows, columns = a.first.shape
    b, c = _columns(columns, *x), _columns(rows, *y)
    product = Product(a, b, c, c, factor, weight, alpha.element, count)
    if isinstance(place, Pointers) and (b.first.address or c.first.address):
        handle.submit(lambda memory: _multiply_in_turn(memory, product), product.cost)
    else:
        multiply(handle.stream, product)


def cublasTgemvStridedBatched(
    handle: Handle,
    trans: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    strideA: int,
    x: Data,
    incx: int,
    stridex: int,
    beta: Data,
    y: Data,
    incy: int,
    stridey: int,
    count: int,
) -> None:
    _multiply(handle, trans, m, n, alpha, (A, lda, strideA), (x, incx, stridex), beta, (y, incy, stridey), count)


def cublasTgemvBatched(
    handle: Handle,
    trans: int,
    m: int,
    n: int,
    alpha: Data,
    A: Pointers,
    lda: int,
    x: Pointers,
    incx: int,
    beta: Data,
    y: Pointers,
    incy: int,
    count: int,
) -> None:
    _multiply(handle, trans, m, n, alpha, (A, lda, 0), (x, incx, 0), beta, (y, incy, 0), count)


@repeated_in_c("cuze_direct_blas")
def cublasTgemv(
    handle: Handle,
    trans: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    x: Data,
    incx: int,
    beta: Data,
    y: Data,
    incy: int,
) -> None:
    _multiply(handle, trans, m, n, alpha, (A, lda, 0), (x, incx, 0), beta, (y, incy, 0), 1)
