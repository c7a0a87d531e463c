from itertools import product

import ml_dtypes
import numpy as np

from maths.harness import case
from maths.routines import NEGATIVE_SIZES, NULLS_WITHOUT_WORK, UNUSUAL_CALLS, Routine, names

PLAIN = [*names("SDCZH", "gemm"), *names("CZ", "gemm3m"), "SgemmEx", "CgemmEx", "Cgemm3mEx", "GemmEx"]
BATCHED = [*names("SDCZH", "gemmBatched", "gemmStridedBatched"), "Cgemm3mBatched", "Cgemm3mStridedBatched"]
BATCHED += ["GemmBatchedEx", "GemmStridedBatchedEx"]
GROUPED = ["SgemmGroupedBatched", "DgemmGroupedBatched", "GemmGroupedBatchedEx"]
ANY_TYPE = ["GemmEx", "GemmBatchedEx", "GemmStridedBatchedEx"]
FORMS = ["Sgemm", "Hgemm", "Zgemm", "Cgemm3m", "SgemmEx", "CgemmEx", "DgemmBatched", "CgemmStridedBatched", *ANY_TYPE]

BFLOAT16 = ml_dtypes.bfloat16
COMPLEX_INT8 = np.dtype([("real", "i1"), ("imag", "i1")])
DATA_TYPES = {0: "f4", 1: "f8", 2: "f2", 3: "i1", 4: "c8", 5: "c16", 7: COMPLEX_INT8, 10: "i4", 14: BFLOAT16}
ALL_DATA_TYPES = [*range(16), 28, 29]
ALL_COMPUTE_TYPES = [0, 1, 2, 3, 4, 5, 10, 14, *range(63, 81)]
# The data types of the factors, of the result and of the scalars, and the compute type.
PRECISIONS = [
    *[(2, 2, 2, compute) for compute in (64, 65, 2)],
    *[(3, 10, 10, compute) for compute in (72, 73, 10)],
    *[(each, each, each, compute) for each in (1, 5) for compute in (70, 71, each)],
    *[(each, each, each, compute) for each in (0, 4) for compute in (68, 69, 74, 75, 77, each)],
    *[(factors, result, 0, 68) for factors, result in ((2, 2), (2, 0), (14, 14), (14, 0), (3, 0))],
    (7, 4, 4, 68),
]


@case(name=PLAIN + BATCHED)
def operations(gpu, name):
    routine = Routine(gpu, name)
    for transa, transb in product(range(3), range(3)) if name in PLAIN else ((0, 0), (1, 2), (2, 1)):
        routine.run(transa=transa, transb=transb)


@case(name=PLAIN + BATCHED)
def wide_sizes_and_scalars_on_the_device(gpu, name):
    routine = Routine(gpu, f"{name}_64")
    routine.run(transb=2, **routine.scalars_on_device())


@case(name=FORMS, on_device=[False, True])
def what_is_not_needed_is_not_read(gpu, name, on_device):
    for spoiled, changes in (
        ("C", {"beta": 0}),
        ("AB", {"alpha": 0}),
        ("AB", {"k": 0}),
        ("ABC", {"alpha": 0, "beta": 0}),
    ):
        routine = Routine(gpu, name, **changes)
        for label in spoiled:
            routine.inputs[label][...] = np.nan
        # NVIDIA's library skips A and B only if it sees the zero in time.
        if "alpha" not in changes or not (on_device or name in ("DgemmBatched", "GemmBatchedEx")):
            routine.run(**routine.scalars_on_device() if on_device else {})


@case(name=["SgemmStridedBatched", "ZgemmStridedBatched", "HgemmStridedBatched"])
def strides(gpu, name):
    routine = Routine(gpu, name)
    routine.run(strideA=0)
    routine.run(strideB=0)
    routine.run(strideA=1, strideB=2)
    routine.run(m=4, strideC=4)
    routine.run(A=routine.place("A")[0] + 35, strideA=-35)
    routine.run(count=1, strideC=0)
    routine.run(count=0)


@case(name=["Sgemm", "Zgemm"])
def a_matrix_times_itself(gpu, name):
    routine = Routine(gpu, name)
    a = routine.place("A")[0]
    routine.run(A=a, B=a, ldb=7, transb=2)


@case(name=GROUPED, end=["", "_64"])
def groups(gpu, name, end):
    routine = Routine(gpu, name + end, count=5)
    sizes = {"m": [5, 2, 1, 4], "n": [3, 5, 1, 1], "k": [4, 3, 1, 5], "count": [2, 1, 0, 2]}
    layouts = {
        "transa": [0, 1, 0, 2],
        "transb": [1, 0, 0, 0],
        "lda": [7, 6, 1, 5],
        "ldb": [6, 3, 1, 5],
        "ldc": [8, 2, 1, 7],
    }
    scalars = {"alpha": np.array([1, -2, 3, 0.5], routine.type), "beta": np.array([0, 1, 2, -1], routine.type)}
    routine.run(groups=4, **sizes, **layouts, **scalars)
    routine.run(groups=4, **sizes | {"n": [3, 5, 1, -1]}, **layouts, **scalars)
    routine.run(**routine.scalars_on_device())


@case(name=GROUPED)
def groups_with_nothing_to_multiply(gpu, name):
    routine = Routine(gpu, name, count=3)
    sizes = {"m": [5, 0, 5], "n": [3, 3, 3], "k": [0, 4, 4], "count": [1, 1, 1]}
    layouts = {label: [routine.arguments[label]] * 3 for label in ("transa", "transb", "lda", "ldb", "ldc")}
    routine.run(groups=3, **sizes, **layouts, alpha=np.array([1, 1, 0], routine.type), beta=np.full(3, 2, routine.type))


def _exact_values(gpu, data_type, *shape):
    """Every precision holds them, so that its tensor cores lose nothing."""
    type = np.dtype(DATA_TYPES[data_type])
    if type == COMPLEX_INT8:
        return gpu.rng.randint(-128, 128, (*shape, 2)).astype("i1").view(type)[..., 0]
    if type.kind == "i":
        return gpu.rng.randint(-128, 128, shape).astype(type)
    return (np.round(gpu.random("c16" if type.kind == "c" else "f8", *shape) * 8) / 8).astype(type)


def _typed(gpu, name, precision):
    factors, result, scalars, compute = precision
    layout = {"m": 4, "n": 3, "k": 8, "lda": 12, "ldb": 8, "ldc": 8, "strideA": 96, "strideB": 64, "strideC": 24}
    routine = Routine(gpu, name, Atype=factors, Btype=factors, Ctype=result, compute=compute, **layout)
    routine.arguments |= {"alpha": np.array([3], DATA_TYPES[scalars]), "beta": np.array([-2], DATA_TYPES[scalars])}
    shapes = {"A": (factors, 12, 8), "B": (factors, 8, 8), "C": (result, 8, 3)}
    count = 2 if "Batched" in name else 1
    routine.inputs = {label: _exact_values(gpu, *shape, count) for label, shape in shapes.items()}
    return routine


@case(name=ANY_TYPE)
def precisions(gpu, name):
    for precision in PRECISIONS:
        gpu.keep("precision", str(precision))
        routine = _typed(gpu, name, precision)
        routine.run(transa=2)
        if name == "GemmEx":
            routine.run(**routine.scalars_on_device())


@case()
def precisions_of_other_forms(gpu):
    for name, precision in product(["SgemmEx", "GemmGroupedBatchedEx"], [(2, 2, 0, 68), (14, 14, 0, 68)]):
        _typed(gpu, name, precision).run()
    for name, precision in (("SgemmEx", (3, 0, 0, 68)), ("CgemmEx", (7, 4, 4, 68)), ("Cgemm3mEx", (7, 4, 4, 68))):
        _typed(gpu, name, precision).run(transa=2)


@case()
def results_out_of_range(gpu):
    routine = _typed(gpu, "GemmEx", (3, 10, 10, 72))
    routine.run(transa=1, alpha=np.array([1 << 20], "i4"), beta=np.array([(1 << 30) + 1], "i4"))
    routine = _typed(gpu, "GemmEx", (2, 2, 0, 68))
    routine.run(alpha=np.array([1e5], "f4"))


@case(name=[*ANY_TYPE, "GemmGroupedBatchedEx", "SgemmEx", "CgemmEx", "Cgemm3mEx"])
def accepted_types(gpu, name):
    routine = _typed(gpu, name, (5, 5, 5, 70))
    arguments = {label: routine.place(label)[1] for label in "ABC"} | {"alpha": np.full(16, 60, "u1"), "transa": 1}
    with routine.without_running():
        for compute in ALL_COMPUTE_TYPES if "compute" in routine.parameters else [68]:
            statuses = [
                [
                    routine.status(Atype=factors, Btype=factors, Ctype=result, compute=compute, **arguments)
                    for result in ALL_DATA_TYPES
                ]
                for factors in ALL_DATA_TYPES
            ]
            gpu.keep(f"compute type {compute}", np.array(statuses, "i1"))


@case(name=["GemmEx", "GemmStridedBatchedEx"])
def alignments(gpu, name):
    for precision in ((0, 0, 0, 68), (2, 2, 2, 64), (5, 5, 5, 70), (3, 10, 10, 72), (3, 0, 0, 68), (7, 4, 4, 68)):
        routine = _typed(gpu, name, precision)
        places = {label: routine.place(label)[0].address for label in "ABC"}
        calls = [{label: places[label] + shift} for label in "ABC" for shift in (1, 2, 4, 8)]
        calls += [
            {"lda": 13},
            {"ldb": 10},
            {"ldc": 9},
            {"strideA": 98},
            {"strideB": 65},
            {"strideC": 25},
            {"k": 3, "m": 3},
        ]
        calls += [{"lda": 13, "k": 0}, {"lda": 13, "m": 0}, {"strideA": 97, "count": 1}]
        with routine.without_running():
            gpu.keep(str(precision), [routine.status(**places | each, transa=1) for each in calls])


@case(name=FORMS)
def statuses(gpu, name):
    nulls = [
        {label: None} | other for label in "ABC" for other in ({}, {"alpha": 0}, {"k": 0}, {"alpha": 0, "beta": 1})
    ]
    types = [{"Btype": 1}, {"Atype": 1, "n": 0}, {"Atype": 1, "lda": 0}, {"Atype": 40}, {"Ctype": 40}]
    algorithms = [{"algo": each} for each in (-2, 0, 23, 24, 98, 99, 115, 116, 999)]
    counts = [{"count": 0, "A": None}, {"count": 0, "lda": 0}, *[{"count": -1}] * (not name.endswith("Ex"))]
    Routine(gpu, name).note_statuses(
        [*UNUSUAL_CALLS, *NEGATIVE_SIZES, *NULLS_WITHOUT_WORK, *nulls, *types, *algorithms, *counts]
    )


@case()
def statuses_for_null_scalars(gpu):
    Routine(gpu, "Sgemm").note_statuses([{"alpha": None}, {"beta": None}, {"k": 0, "alpha": None}])


@case(name=GROUPED)
def statuses_of_groups(gpu, name):
    others = [{"groups": -1}, {"groups": 0}, {"count": -1}, {"count": 0}, {"alpha": None}, {"n": 0, "beta": None}]
    Routine(gpu, name).note_statuses([*UNUSUAL_CALLS, *NEGATIVE_SIZES, *others])
