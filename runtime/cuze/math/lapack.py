"""Calls LAPACK's routines, for one matrix or for each of many, with workspaces of their own.

A routine is named as for real numbers, without the letter for the type: "orgqr" is `zungqr` for COMPLEX128. It takes
its Fortran arguments as `openblas.named` does, but for the last, `info`, which is returned:

    info = call("geqrf", a.dtype, m, n, *matrix(a), tau, WORK, cost=m * n * n)
    infos = call_for_each("getrf", a.dtype, count, n, n, Each(matrices), n, Each(pivots), cost=n**3)
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from cuze.generated._native import ffi, lib
from cuze.math import cores, openblas
from cuze.math.elements import ADDRESS, INT32, LETTERS, Array, Element, real_part_of

_HERMITIAN = ("syev", "sygv", "sygst", "sytrd")
_MOST_ARGUMENTS = ffi.sizeof("cuze_fortran_call") // ADDRESS.itemsize
# So many members of a batch share a workspace and a thread.
_MOST_IN_A_PART = 2048
# From this many operations on, the members of a small batch take turns, and each gets all the cores.
_LEAST_ALONE = 1 << 28


class Workspace(NamedTuple):
    """Stands for an array to work in. Without a length, it stands for two arguments, and the routine is asked."""

    kind: str
    length: int | None = None

    def element_for(self, element: Element) -> Element:
        return {"work": element, "rwork": real_part_of(element), "iwork": INT32}[self.kind]


#: Routines for real numbers have no "rwork", so for them it is left out.
WORK, REAL_WORK, INTEGER_WORK = Workspace("work"), Workspace("rwork"), Workspace("iwork")


class Each(NamedTuple):
    """An array of its own for each member of a batch: in a list, or along the first axis of one array."""

    arrays: Array | Sequence[Array]

    def addresses(self) -> Array:
        if isinstance(self.arrays, np.ndarray):
            offsets: Array = np.arange(len(self.arrays)) * self.arrays.strides[0]
            return offsets.astype(ADDRESS) + np.uint64(self.arrays.ctypes.data)
        return np.array([each.ctypes.data for each in self.arrays], ADDRESS)


def name_of(family: str, element: Element) -> str:
    if element.kind == "c" and family.startswith("or"):
        family = "un" + family[2:]
    elif element.kind == "c" and family.startswith(_HERMITIAN):
        family = "he" + family[2:]
    return LETTERS[element] + family


def _spelled_out(arguments: Sequence[Any], element: Element, lengths: dict[str, int]) -> list[Any]:
    """A length that is not known becomes -1, which asks the routine for it."""
    spelled = []
    for each in arguments:
        if not isinstance(each, Workspace):
            spelled.append(each)
        elif each.kind != "rwork" or element.kind == "c":
            length = lengths.get(each.kind, -1) if each.length is None else each.length
            spelled.append(np.empty(max(length, 1), each.element_for(element)))
            if each.length is None:
                spelled.append(length)
    return spelled


def _workspace_lengths(name: str, element: Element, arguments: Sequence[Any]) -> dict[str, int]:
    asking, answers = [], {}
    for each in arguments:
        spelled = _spelled_out([each.arrays[0] if isinstance(each, Each) else each], element, {})
        if isinstance(each, Workspace) and each.length is None and spelled:
            answers[each.kind] = spelled[0]
        asking += spelled
    if answers:
        openblas.named(name)(*asking, np.zeros(1, INT32))
    # A length that comes as a float may have been rounded down.
    lengths = {kind: int(float(answer[0].real) * (1 + 2**-22)) for kind, answer in answers.items()}
    if not all(0 <= length <= openblas.LARGEST_INDEX for length in lengths.values()):
        raise MemoryError
    return {kind: max(length, 1) for kind, length in lengths.items()}


def call(family: str, element: Element, *arguments: Any, cost: int = 0) -> int:
    """`cost` is a rough count of operations. Leave it out under `cores.share`, where the cores are already in use."""
    name, info = name_of(family, element), np.zeros(1, INT32)
    spelled = _spelled_out(arguments, element, _workspace_lengths(name, element, arguments))
    with openblas.threaded(cost):
        openblas.named(name)(*spelled, info)
    return int(info[0])


def _in_memory(argument: Any) -> Array:
    if isinstance(argument, np.ndarray):
        return argument
    return np.array(argument, "S1" if isinstance(argument, str) else INT32)


def call_for_each(family: str, element: Element, count: int, *arguments: Any, cost: int = 0) -> Array:
    """The loop runs in C. `cost` is that of one member. Numbers among the arguments must be integers."""
    infos = np.zeros(count, INT32)
    if not count:
        return infos
    name = name_of(family, element)
    lengths = _workspace_lengths(name, element, arguments)
    addresses = {id(each): each.addresses() for each in arguments if isinstance(each, Each)}

    def call_for(members: slice) -> None:
        spelled = _spelled_out(arguments, element, lengths)
        held = [each if isinstance(each, Each) else _in_memory(each) for each in spelled]
        table = np.zeros((members.stop - members.start, _MOST_ARGUMENTS), ADDRESS)
        for column, each in enumerate(held):
            table[:, column] = addresses[id(each)][members] if isinstance(each, Each) else each.ctypes.data
        table[:, len(held)] = Each(infos[members]).addresses()
        lib.cuze_call_each(openblas.address_of(name), ffi.from_buffer("cuze_fortran_call[]", table), len(table))

    if count == 1 or (count < cores.COUNT and cost >= _LEAST_ALONE):
        with openblas.threaded(cost):
            call_for(slice(0, count))
    else:
        # Even a tiny matrix takes as long as some thousands of operations.
        total = count * max(cost, 1 << 11)
        parts = cores.slices(count, max(-(-count // _MOST_IN_A_PART), cores.worth_using(total)))
        cores.share(len(parts), lambda number: call_for(parts[number]), total)
    return infos


def _eliminate(a: Array, skips_zeros: bool) -> None:
    rows, columns = a.shape
    if min(rows, columns) == 1:
        if a[0, 0] or not skips_zeros:
            a[1:, 0] /= a[0, 0]
        return
    half = min(rows, columns) // 2
    corner, right, below, rest = a[:half, :half], a[:half, half:], a[half:, :half], a[half:, half:]
    trsm, gemm, matrix = openblas.routine("trsm", a.dtype), openblas.routine("gemm", a.dtype), openblas.matrix
    _eliminate(a[:, :half], skips_zeros)
    trsm("L", "L", "N", "U", *right.shape, 1, *matrix(corner), *matrix(right))
    gemm("N", "N", *rest.shape, half, -1, *matrix(below), *matrix(right), 1, *matrix(rest))
    _eliminate(rest, skips_zeros)


def lu_without_pivoting(a: Array, cost: int = 0, skips_zeros: bool = False) -> int:
    """What getrf would do if it exchanged no rows; LAPACK has no such routine. `skips_zeros` is about dividing."""
    if a.size:
        with openblas.threaded(cost):
            _eliminate(a, skips_zeros)
    zeros = np.flatnonzero(a.diagonal() == 0)
    return int(zeros[0]) + 1 if zeros.size else 0
