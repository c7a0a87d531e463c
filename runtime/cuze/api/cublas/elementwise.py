"""Operations on matrices that take each element once: sums, scalings, and the packing of triangles."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import SIDES, TRIANGLES, expect_32_bits, letter, operand, packed, stored
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math import elementwise, lapack
from cuze.math.elementwise import COST_OF_AN_ELEMENT, Term
from cuze.math.memory import Memory
from cuze.math.openblas import matrix
from cuze.math.operands import Data


def cublasTgeam(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    beta: Data,
    B: Data,
    ldb: int,
    C: Data,
    ldc: int,
) -> None:
    """A null factor counts as zero."""
    a, b, c = operand(A, transa, m, n, lda), operand(B, transb, m, n, ldb), stored(C, m, n, ldc)
    if c.is_empty:
        return
    for data, operation, leading in ((A, transa, lda), (B, transb, ldb)):
        expect(data.address != C.address or (operation == cublas.CUBLAS_OP_N and leading == ldc))
    terms = [Term(handle.scalar(factor), addend) for factor, addend in ((alpha, a), (beta, b)) if factor]
    handle.submit(lambda memory: elementwise.add(memory, terms, c), m * n * COST_OF_AN_ELEMENT)


def cublasTdgmm(
    handle: Handle, side: int, m: int, n: int, A: Data, lda: int, x: Data, incx: int, C: Data, ldc: int
) -> None:
    axis = 0 if letter(SIDES, side) == "L" else 1
    a, c = stored(A, m, n, lda), stored(C, m, n, ldc)
    if not c.is_empty:
        factors = x.vector(c.shape[axis], incx)
        handle.submit(lambda memory: elementwise.scale(memory, a, factors, axis, c), m * n * COST_OF_AN_ELEMENT)


def cublasTtpttr(handle: Handle, uplo: int, n: int, AP: Data, A: Data, lda: int) -> None:
    triangle, source, square = letter(TRIANGLES, uplo), packed(AP, n), stored(A, n, n, lda)
    expect_32_bits(source)

    def unpack(memory: Memory) -> None:
        lapack.call("tpttr", A.element, triangle, n, memory.read(source), *matrix(memory.write(square)))

    if n:
        handle.submit(unpack, n * n)


def cublasTtrttp(handle: Handle, uplo: int, n: int, A: Data, lda: int, AP: Data) -> None:
    triangle, square, target = letter(TRIANGLES, uplo), stored(A, n, n, lda), packed(AP, n)
    expect_32_bits(target)

    def pack(memory: Memory) -> None:
        lapack.call("trttp", A.element, triangle, n, *matrix(memory.read(square, in_part=True)), memory.write(target))

    if n:
        handle.submit(pack, n * n)
