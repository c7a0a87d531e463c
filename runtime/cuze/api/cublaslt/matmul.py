"""The product."""

from __future__ import annotations

from cuze.api.cublaslt.descriptions import Algorithm, Layout, Matmul
from cuze.api.cublaslt.operands import NOT_SUPPORTED, scalar_at
from cuze.api.cublaslt.problem import Problem
from cuze.api.cublaslt.product_types import NUMBERS
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.errors import NotSupported
from cuze.math.multiplication import multiply
from cuze.math.operands import Data, Scalar
from cuze.math.products import GRADIENTS, Epilogue, Matrices, Product
from cuze.math.session import Session

_WORKSPACE_ALIGNMENT = 256


def _for_each_row(vector: Data, problem: Problem, stride: int) -> Matrices:
    expect(vector)
    return Matrices(vector.tensor(problem.d.first.shape, (1, 0)), stride * vector.element.itemsize)


def _scalars(description: Matmul, problem: Problem, alpha: Data, beta: Data) -> tuple[Scalar, Scalar, Epilogue]:
    """A vector of them becomes a factor of the epilogue."""
    mode, epilogue = description.pointer_mode, problem.epilogue
    if mode in (lt.CUBLASLT_POINTER_MODE_HOST, lt.CUBLASLT_POINTER_MODE_DEVICE):
        return scalar_at(alpha, mode), scalar_at(beta, mode), epilogue
    one = 1 if alpha.element.kind == "i" else 1.0
    has_host_beta = mode == lt.CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST
    alphas = _for_each_row(alpha, problem, description.alpha_stride)
    epilogue = epilogue._replace(sum_factors=(*epilogue.sum_factors, alphas))
    if mode == lt.CUBLASLT_POINTER_MODE_DEVICE_VECTOR:
        return one, one, epilogue._replace(c_factors=(*epilogue.c_factors, _for_each_row(beta, problem, 0)))
    return one, scalar_at(beta, lt.CUBLASLT_POINTER_MODE_HOST) if has_host_beta else 0, epilogue


def _check_addresses(description: Matmul, problem: Problem, product: Product) -> None:
    a, b, c, d = (each.first for each in (product.a, product.b, product.c, product.d))
    expect(d.address and (c.address or not product.beta))
    expect((a.address and b.address) or a.is_empty or not (product.alpha or problem.kind.summed in ("A", "B")))
    expect(c.address != d.address or c.strides == d.strides or not product.beta)
    expect(description.bias or not problem.kind.has_vector)
    if problem.kind.has_aux:
        expect(
            description.aux, lt.CUBLAS_STATUS_INVALID_VALUE if problem.kind.activation in GRADIENTS else NOT_SUPPORTED
        )


def cublasLtMatmul(
    handle: Session,
    description: Matmul,
    alpha: Data,
    A: int,
    Adesc: Layout,
    B: int,
    Bdesc: Layout,
    beta: Data,
    C: int,
    Cdesc: Layout | None,
    D: int,
    Ddesc: Layout,
    algo: Algorithm | None,
    workspace: int,
    workspace_size: int,
    stream: int,
) -> None:
    problem = Problem(description, Adesc, Bdesc, Cdesc, Ddesc, (A, B, C, D))
    types = problem.types
    expect(not algo or algo.types == NUMBERS[types], NOT_SUPPORTED)
    expect(not workspace_size or (workspace and workspace % _WORKSPACE_ALIGNMENT == 0))
    first, second, epilogue = _scalars(description, problem, alpha.of(types.scalars), beta.of(types.scalars))
    c = problem.d if problem.c == problem.d else problem.c
    product = Product(problem.a, problem.b, c, problem.d, first, second, types.arithmetic, Ddesc.count, epilogue)
    if product.cost:
        _check_addresses(description, problem, product)
        multiply(handle.stream_for(stream), product)
    elif problem.kind.summed and product.count:
        raise NotSupported("the gradient of a bias for an empty product")
