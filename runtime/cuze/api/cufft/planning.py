"""Making plans, and asking for the size of their work areas, in all the forms that describe a problem."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.api.cufft.plan import Plan
from cuze.api.cufft.problem import Layout, Problem
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math.elements import BY_DATA_TYPE, COMPLEX64, COMPLEX128, FLOAT32, FLOAT64, Element

_ELEMENTS: dict[int, tuple[Element, Element]] = {
    cufft.CUFFT_C2C: (COMPLEX64, COMPLEX64),
    cufft.CUFFT_R2C: (FLOAT32, COMPLEX64),
    cufft.CUFFT_C2R: (COMPLEX64, FLOAT32),
    cufft.CUFFT_Z2Z: (COMPLEX128, COMPLEX128),
    cufft.CUFFT_D2Z: (FLOAT64, COMPLEX128),
    cufft.CUFFT_Z2D: (COMPLEX128, FLOAT64),
}
_REAL_TYPES = {
    cufft.CUDA_C_16F: cufft.CUDA_R_16F,
    cufft.CUDA_C_16BF: cufft.CUDA_R_16BF,
    cufft.CUDA_C_32F: cufft.CUDA_R_32F,
    cufft.CUDA_C_64F: cufft.CUDA_R_64F,
}


def _elements(type: int) -> tuple[Element, Element]:
    expect(type in _ELEMENTS, cufft.CUFFT_INVALID_TYPE)
    return _ELEMENTS[type]


def _typed_elements(input: int, output: int, execution: int) -> tuple[Element, Element]:
    expect(execution in _REAL_TYPES, cufft.CUFFT_INVALID_TYPE)
    real = _REAL_TYPES[execution]
    expect((input, output) in ((execution, execution), (real, execution), (execution, real)), cufft.CUFFT_INVALID_TYPE)
    return BY_DATA_TYPE[input], BY_DATA_TYPE[output]


def _basic(lengths: Sequence[int], elements: tuple[Element, Element], batch: int = 1) -> Problem:
    expect(min(*lengths, batch) > 0, cufft.CUFFT_INVALID_SIZE)
    return Problem(tuple(lengths), batch, *elements)


def _many(
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    elements: tuple[Element, Element],
    batch: int,
) -> Problem:
    expect(1 <= rank <= 3, cufft.CUFFT_INVALID_SIZE)
    problem = _basic(array_of(n, rank), elements, batch)
    if not (inembed and onembed):
        return problem
    layouts = Layout(array_of(inembed, rank), istride, idist), Layout(array_of(onembed, rank), ostride, odist)
    return problem._replace(layouts=layouts)


def _estimate(problem: Problem, size: Out[int]) -> None:
    size.value = 0


def _get_size(plan: Plan, problem: Problem, size: Out[int]) -> None:
    size.value = 0


def _make(plan: Plan, problem: Problem, size: Out[int]) -> None:
    plan.problem = problem
    size.value = 0


def cufftGetSize(plan: Plan, workSize: Out[int]) -> None:
    _get_size(plan, plan.made(), workSize)


def cufftPlan1d(plan: Out[Plan], nx: int, type: int, batch: int) -> None:
    plan.value = Plan(_basic([nx], _elements(type), batch))


def cufftMakePlan1d(plan: Plan, nx: int, type: int, batch: int, workSize: Out[int]) -> None:
    _make(plan, _basic([nx], _elements(type), batch), workSize)


def cufftGetSize1d(plan: Plan, nx: int, type: int, batch: int, workSize: Out[int]) -> None:
    _get_size(plan, _basic([nx], _elements(type), batch), workSize)


def cufftEstimate1d(nx: int, type: int, batch: int, workSize: Out[int]) -> None:
    _estimate(_basic([nx], _elements(type), batch), workSize)


def cufftPlan2d(plan: Out[Plan], nx: int, ny: int, type: int) -> None:
    plan.value = Plan(_basic([nx, ny], _elements(type)))


def cufftMakePlan2d(plan: Plan, nx: int, ny: int, type: int, workSize: Out[int]) -> None:
    _make(plan, _basic([nx, ny], _elements(type)), workSize)


def cufftGetSize2d(plan: Plan, nx: int, ny: int, type: int, workSize: Out[int]) -> None:
    _get_size(plan, _basic([nx, ny], _elements(type)), workSize)


def cufftEstimate2d(nx: int, ny: int, type: int, workSize: Out[int]) -> None:
    _estimate(_basic([nx, ny], _elements(type)), workSize)


def cufftPlan3d(plan: Out[Plan], nx: int, ny: int, nz: int, type: int) -> None:
    plan.value = Plan(_basic([nx, ny, nz], _elements(type)))


def cufftMakePlan3d(plan: Plan, nx: int, ny: int, nz: int, type: int, workSize: Out[int]) -> None:
    _make(plan, _basic([nx, ny, nz], _elements(type)), workSize)


def cufftGetSize3d(plan: Plan, nx: int, ny: int, nz: int, type: int, workSize: Out[int]) -> None:
    _get_size(plan, _basic([nx, ny, nz], _elements(type)), workSize)


def cufftEstimate3d(nx: int, ny: int, nz: int, type: int, workSize: Out[int]) -> None:
    _estimate(_basic([nx, ny, nz], _elements(type)), workSize)


def cufftPlanMany(
    plan: Out[Plan],
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
) -> None:
    plan.value = Plan(_many(rank, n, inembed, istride, idist, onembed, ostride, odist, _elements(type), batch))


def cufftMakePlanMany(
    plan: Plan,
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
    workSize: Out[int],
) -> None:
    _make(plan, _many(rank, n, inembed, istride, idist, onembed, ostride, odist, _elements(type), batch), workSize)


def cufftGetSizeMany(
    plan: Plan,
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
    workSize: Out[int],
) -> None:
    _get_size(plan, _many(rank, n, inembed, istride, idist, onembed, ostride, odist, _elements(type), batch), workSize)


def cufftEstimateMany(
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
    workSize: Out[int],
) -> None:
    _estimate(_many(rank, n, inembed, istride, idist, onembed, ostride, odist, _elements(type), batch), workSize)


def cufftXtMakePlanMany(
    plan: Plan,
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    inputtype: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    outputtype: int,
    batch: int,
    workSize: Out[int],
    executiontype: int,
) -> None:
    elements = _typed_elements(inputtype, outputtype, executiontype)
    _make(plan, _many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements, batch), workSize)


def cufftXtGetSizeMany(
    plan: Plan,
    rank: int,
    n: Pointer,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    inputtype: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    outputtype: int,
    batch: int,
    workSize: Out[int],
    executiontype: int,
) -> None:
    elements = _typed_elements(inputtype, outputtype, executiontype)
    _get_size(plan, _many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements, batch), workSize)
