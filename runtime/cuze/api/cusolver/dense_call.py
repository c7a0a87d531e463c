"""What a dense routine is written with: its call, its matrices, and the checks that name a bad argument in `info`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from cuze.api.cusolver.dense_objects import Handle
from cuze.generated import cusolver
from cuze.math.elements import Array, Element
from cuze.math.errors import NotSupported
from cuze.math.memory import Memory
from cuze.math.openblas import LARGEST_INDEX
from cuze.math.operands import Data, Tensor

#: Returns what `info` receives: a number, or one for each member of a batch.
Solve = Callable[[Memory], "int | Array"]

#: What a query for a workspace answers, in elements or bytes. The routines work in memory of their own.
WORKSPACE = 64

_LETTERS = {
    "uplo": {cusolver.CUBLAS_FILL_MODE_LOWER: "L", cusolver.CUBLAS_FILL_MODE_UPPER: "U"},
    "side": {cusolver.CUBLAS_SIDE_LEFT: "L", cusolver.CUBLAS_SIDE_RIGHT: "R"},
    "diag": {cusolver.CUBLAS_DIAG_NON_UNIT: "N", cusolver.CUBLAS_DIAG_UNIT: "U"},
    "trans": {cusolver.CUBLAS_OP_N: "N", cusolver.CUBLAS_OP_T: "T", cusolver.CUBLAS_OP_C: "C"},
    "jobz": {cusolver.CUSOLVER_EIG_MODE_NOVECTOR: "N", cusolver.CUSOLVER_EIG_MODE_VECTOR: "V"},
}


class Refusal(Exception):
    """The call returns the status, and `info` receives the position of the parameter, if one is named."""

    def __init__(self, parameter: str = "", status: int = cusolver.CUSOLVER_STATUS_INVALID_VALUE) -> None:
        self.parameter, self.status = parameter, status


def check(condition: object, parameter: str = "", status: int = cusolver.CUSOLVER_STATUS_INVALID_VALUE) -> None:
    if not condition:
        raise Refusal(parameter, status)


def check_sizes(**sizes: int) -> None:
    for name, size in sizes.items():
        check(size >= 0, name)
        if size > LARGEST_INDEX:
            raise NotSupported("a size or a leading dimension of 2^31 or more")


def letter(**argument: int) -> str:
    """`letter(uplo=uplo)` checks the constant, and gives LAPACK's letter for it."""
    ((name, value),) = argument.items()
    check(value in _LETTERS[name], name)
    return _LETTERS[name][value]


@contextmanager
def refused_as(status: int, names_parameter: bool = True) -> Iterator[None]:
    """Around checks for which NVIDIA has another status, or leaves `info` alone."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.parameter if names_parameter else "", status) from None


class Matrix(NamedTuple):
    """A parameter together with its leading dimension."""

    data: Data
    leading: int
    name: str

    @property
    def element(self) -> Element:
        return self.data.element

    def of(self, element: Element) -> Matrix:
        return self._replace(data=self.data.of(element))

    def sized(self, rows: int, columns: int) -> Tensor:
        check(self.leading >= max(rows, 1), f"ld{self.name}")
        check_sizes(leading=self.leading)
        return self.data.matrix(rows, columns, self.leading)

    def stacked(self, rows: int, columns: int, count: int = 1, stride: int | None = None) -> Tensor:
        """The first index is the member. By default each follows the last column of the one before."""
        self.sized(rows, columns)
        stride = self.leading * columns if stride is None else stride
        return self.data.tensor((count, rows, columns), (stride, 1, self.leading))


class Call:
    def __init__(self, name: str, handle: Handle, info: Data) -> None:
        self.name, self.handle, self._info = name, handle, info

    def submit(self, solve: Solve, cost: int, waits: bool = False) -> None:
        """`waits` is for a routine that has results on the host."""
        place = self._info

        def compute(memory: Memory) -> None:
            infos = np.atleast_1d(solve(memory))
            if place:
                memory.write(place.vector(len(infos)))[...] = infos

        (self.handle.complete if waits else self.handle.submit)(compute, cost)

    def report(self, info: int, count: int = 1) -> None:
        """For a call that has nothing to compute."""
        if self._info:
            self.submit(lambda memory: np.full(count, info), cost=count)
