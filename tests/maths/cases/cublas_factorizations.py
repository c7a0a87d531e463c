import numpy as np

from maths.harness import TOLERANCES, case
from maths.routines import NEGATIVE_SIZES, NULLS_WITHOUT_WORK, UNUSUAL_CALLS, Routine, names

COUNT = 3


def _routine(gpu, name, **given):
    """Its A needs exchanges of rows, and is well conditioned."""
    routine = Routine(gpu, name, count=COUNT, **{"n": 5} | given)
    a = routine.inputs["A"]
    a += gpu.random(a.dtype, *a.shape) / 64
    for member in range(COUNT):
        a[:5, :, member] = a[gpu.rng.permutation(5), :, member]
    return routine


def _integers(gpu, *shape):
    return gpu.upload(np.full(shape, 77, "i4"))


def _factorized(gpu, letter, pivots, n=5):
    routine = (
        _routine(gpu, f"{letter}getrfBatched", n=n)
        if pivots
        else Routine(gpu, f"{letter}getrfBatched", n=n, count=COUNT)
    )
    (factors, pointers), infos = routine.place("A"), _integers(gpu, COUNT + 1)
    gpu.keep("getrf", routine.status(A=pointers, pivots=pivots, infos=infos))
    gpu.keep("factors", factors)
    gpu.keep("infos", infos)
    return pointers


@case(letter="SDCZ", n=[1, 5], has_pivots=[True, False])
def lu_and_its_uses(gpu, letter, n, has_pivots):
    pivots = _integers(gpu, n, COUNT + 1) if has_pivots else None
    factors, info, infos = _factorized(gpu, letter, pivots, n), np.full(1, 77, "i4"), _integers(gpu, COUNT + 1)
    if has_pivots:
        gpu.keep("pivots", pivots)
    solver = Routine(gpu, f"{letter}getrsBatched", n=n, count=COUNT)
    for trans, width in ((0, 4), (1, 1), (2, 2)):
        solver.run("B", trans=trans, k=width, A=factors, pivots=pivots, info=info)
        gpu.keep("info", info)
    Routine(gpu, f"{letter}getriBatched", n=n, count=COUNT).run(A=factors, pivots=pivots, infos=infos)
    gpu.keep("infos of getri", infos)


@case(letter="SCZ", n=[17, 40, 70])
def pivots_of_larger_matrices(gpu, letter, n):
    routine = Routine(gpu, f"{letter}getrfBatched", n=n, lda=n, count=1)
    routine.inputs["A"] = gpu.random(routine.type, n, n, 1)
    (factors, pointers), pivots = routine.place("A"), _integers(gpu, n)
    gpu.keep("getrf", routine.status(A=pointers, pivots=pivots, infos=_integers(gpu, 1)))
    gpu.keep("pivots", pivots)
    gpu.keep("diagonal", factors.get()[..., 0].diagonal(), 10 * TOLERANCES[np.empty(0, routine.type).real.dtype.name])


@case(letter="SZ", n=[12, 24, 40, 70])
def first_pivots_among_equals(gpu, letter, n):
    """Smaller matrices may start with a column of zeros, after which NVIDIA's pivots are not the largest."""
    routine = Routine(gpu, f"{letter}getrfBatched", n=n, lda=n, count=8)
    routine.inputs["A"] = gpu.rng.randint(-1, 2, (n, n, 8)).astype(routine.type)
    pivots = _integers(gpu, n, 8)
    routine.run("", pivots=pivots, infos=_integers(gpu, 8))
    gpu.keep("pivots", pivots.get()[:2])


@case(letter="SZ", n=[5, 40])
def a_zero_pivot_that_is_not_exchanged(gpu, letter, n):
    routine, infos = Routine(gpu, f"{letter}getrfBatched", n=n, lda=n, count=1), _integers(gpu, 1)
    routine.inputs["A"] = np.identity(n, routine.type)[..., np.newaxis]
    routine.inputs["A"][:2, :2, 0] = [[0, 2], [3, 4]]
    factors, pointers = routine.place("A")
    routine.run("", A=pointers, pivots=None, infos=infos)
    gpu.keep("infos", infos)
    gpu.keep("first column", factors.get()[:2, 0])


@case(letter="SZ", shape=[(40, 40), (90, 35)])
def qr_of_larger_matrices(gpu, letter, shape):
    routine = Routine(gpu, f"{letter}geqrfBatched", m=shape[0], n=shape[1], lda=shape[0], count=1)
    routine.inputs |= {"A": gpu.random(routine.type, *shape, 1), "C": np.zeros((shape[1], 1, 1), routine.type)}
    factors, pointers = routine.place("A")
    routine.run("C", A=pointers, info=np.zeros(1, "i4"))
    gpu.keep("diagonal", factors.get()[..., 0].diagonal())


def _with_singular_members(routine):
    routine.inputs["A"][:, 2, 1] = 0
    routine.inputs["A"][..., 2] = 0
    return routine


@case(letter="SZ", has_pivots=[True, False])
def singular_lu(gpu, letter, has_pivots):
    routine = _with_singular_members(Routine(gpu, f"{letter}getrfBatched", n=5, count=COUNT))
    (factors, pointers), infos = routine.place("A"), _integers(gpu, COUNT)
    pivots = _integers(gpu, 5, COUNT) if has_pivots else None
    gpu.keep("getrf", routine.status(A=pointers, pivots=pivots, infos=infos))
    gpu.keep("infos", infos)
    gpu.keep("factors up to the zero", factors.get()[:, :3])
    if has_pivots:
        gpu.keep("pivots", pivots)
    inverter, infos = Routine(gpu, f"{letter}getriBatched", n=5, count=COUNT), _integers(gpu, COUNT)
    inverses, results = inverter.place("C")
    gpu.keep("getri", inverter.status(A=pointers, pivots=pivots, C=results, infos=infos))
    gpu.keep("infos of getri", infos)
    gpu.keep("the regular inverse", inverses.get()[..., 0])
    gpu.keep("are finite", np.isfinite(inverses.get()).all(axis=(0, 1)))


@case(letter="SDCZ", n=[1, 2, 5])
def inverses(gpu, letter, n):
    infos = _integers(gpu, COUNT + 1)
    (_routine if n == 5 else Routine)(gpu, f"{letter}matinvBatched", n=n).run("AC", infos=infos)
    gpu.keep("infos", infos)


@case(letter="SZ")
def singular_inverses(gpu, letter):
    routine, infos = _with_singular_members(_routine(gpu, f"{letter}matinvBatched")), _integers(gpu, COUNT)
    inverses, results = routine.place("C")
    routine.run("", C=results, infos=infos)
    gpu.keep("the regular inverse", inverses.get()[..., 0])
    gpu.keep("infos", infos)


@case(letter="SDCZ", shape=[(6, 3), (5, 5), (3, 5), (1, 1)])
def qr(gpu, letter, shape):
    _routine(gpu, f"{letter}geqrfBatched").run("AC", m=shape[0], n=shape[1], info=np.zeros(1, "i4"))


@case(letter="SZ")
def qr_with_nothing_to_eliminate(gpu, letter):
    routine = _with_singular_members(Routine(gpu, f"{letter}geqrfBatched", count=COUNT))
    routine.inputs["A"][..., 0] = np.triu(routine.inputs["A"][..., 0])
    routine.run("AC", m=6, n=4, info=np.zeros(1, "i4"))


@case(letter="SDCZ", shape=[(7, 5, 2), (5, 5, 1), (6, 5, 0)])
def least_squares(gpu, letter, shape):
    infos, (m, n, k) = _integers(gpu, COUNT + 1), shape
    _routine(gpu, f"{letter}gelsBatched").run("AC", m=m, n=n, k=k, info=np.zeros(1, "i4"), infos=infos)
    gpu.keep("infos", infos)


@case(letter="SZ")
def singular_least_squares(gpu, letter):
    routine, infos = _with_singular_members(_routine(gpu, f"{letter}gelsBatched")), _integers(gpu, COUNT)
    routine.run("C", m=7, info=np.zeros(1, "i4"), infos=infos)
    gpu.keep("infos", infos)
    routine.run("", m=7, info=np.zeros(1, "i4"), infos=None)


@case(name=names("S", "getrfBatched", "getriBatched", "matinvBatched", "geqrfBatched", "gelsBatched"))
def empty_matrices(gpu, name):
    infos = _integers(gpu, COUNT)
    Routine(gpu, name).run("", n=0, infos=infos, pivots=_integers(gpu, 1), info=np.zeros(1, "i4"))
    gpu.keep("infos", infos)


@case(name=names("SZ", "getrfBatched", "getrsBatched", "getriBatched", "matinvBatched", "geqrfBatched", "gelsBatched"))
def statuses(gpu, name):
    calls = [
        *UNUSUAL_CALLS,
        *NEGATIVE_SIZES,
        *NULLS_WITHOUT_WORK,
        {"m": 2},
        {"trans": 1},
        {"n": -1, "lda": 0, "count": -1},
    ]
    calls += [{"n": n, "lda": 40, "ldc": 40} for n in (32, 33)]
    if "getrs" not in name:
        calls += [{"count": -1}, {"count": 0}, {"count": 0, "lda": 0}, {"info": None}]
    Routine(gpu, name).note_statuses(calls)
