"""Bad arguments, empty problems, and the objects that hold options."""

import ctypes

import numpy as np

from maths.dense_calls import BY_INDEX, BY_VALUE, PARAMETERS, PRECISIONS, Dense
from maths.harness import case

#: Tried for each routine that has the parameter.
ODD_VALUES = {
    **{"m": [-1, 0, 4], "n": [-1, 0, 8], "k": [-1, 0, 8], "nrhs": [-1, 0], "one": [0, 2], "batch": [0]},
    **{"p": [-1, 3], "niters": [-1]},
    **{"uplo": [2], "trans": [2, 3], "side": [2], "diag": [2], "storev": [1], "itype": [0, 4], "jobz": [2]},
    **{"jobvl": [1], "range": [0]},
    **{"jobu": "Xs", "jobvt": "X", "strideA": [0], "strideW": [0], "strideU": [0], "strideV": [0]},
    **{"params": [None], "lwork": [0]},
    **{"lda": [4], "ldb": [4], "ldu": [0], "ldv": [4], "ldx": [4], "type": [2], "typeB": [0], "real": [0]},
    **{"compute": [0], "typeV": [0]},
}
#: NVIDIA's faults on these, goes on with overlapping columns, or leaves an error behind for its next call.
UNCHECKED = {
    "getrf": ("m=-1", "n=-1", "m=0", "n=0", "lda=4"),
    "Xgetrf": ("m=-1", "n=-1", "m=0", "n=0", "lda=4"),
    "gebrd": ("m=0", "n=0"),
    "Xlarft": ("lda=4",),
    "Xgesvdr": ("type=2",),
}
# NVIDIA's sytri returns at once, whatever it is given.
ROUTINES = [name for name in PARAMETERS if name != "sytri"]


def keep_outcome(dense, routine, **given):
    result = dense.run(routine, **given)
    info = min(int(result.info[0]), 0) if hasattr(result, "info") else 0
    operands = [name for name in result.before if name[0].isupper()]
    is_untouched = all(np.array_equal(getattr(result, name), result.before[name]) for name in operands)
    dense.gpu.keep(
        f"{routine} {given}", f"{result.sizing_status}, {result.status}, info {info}, untouched: {is_untouched}"
    )


@case(routine=ROUTINES)
def odd_values(gpu, routine):
    dense = Dense(gpu, "D")
    for name in PARAMETERS[routine][0]:
        for value in ODD_VALUES.get(name, ()):
            if f"{name}={value}" not in UNCHECKED.get(routine, ()):
                keep_outcome(dense, routine, **{name: value})


@case(routine=("syevdx", "Xsyevdx", "sygvdx"))
def ranges(gpu, routine):
    dense = Dense(gpu, "D")
    for n, il, iu in ((5, 0, 2), (5, 3, 2), (5, 2, 6), (5, 6, 6), (0, 1, 0), (0, 1, 1)):
        keep_outcome(dense, routine, range=BY_INDEX, n=n, il=il, iu=iu)
    keep_outcome(dense, routine, range=BY_VALUE, vl=1.0, vu=1.0)


@case()
def combinations(gpu):
    dense = Dense(gpu, "Z")
    keep_outcome(dense, "ormqr", trans=1)
    keep_outcome(dense, "ormqr", side=1, k=6)
    keep_outcome(dense, "orgbr", side=1)
    keep_outcome(dense, "gesvd", jobu="O", jobvt="O")
    keep_outcome(dense, "gesvdj", jobz=0, ldu=1)
    keep_outcome(dense, "gesvdjBatched", m=33, lda=33, ldu=33)
    keep_outcome(dense, "Xgeev", typeW=1)
    dense.check("potrfBatched", uplo=2)
    dense.check("potrsBatched", ldb=4)


@case(routine=("IRSXgesv", "IRSXgels"))
def refinements(gpu, routine):
    dense = Dense(gpu, "D", "S")
    irs = dense.objects["irs"]
    for refinement in (1100, 1101, 1104, 1106):
        gpu.call("cusolverDnIRSParamsSetRefinementSolver", irs, refinement)
        for nrhs in (1, 2):
            result = dense.run(routine, nrhs=nrhs)
            gpu.keep(f"{refinement}, {nrhs}", [result.sizing_status, result.status])
    gpu.call("cusolverDnIRSParamsSetRefinementSolver", irs, 1102)
    for precision, lowest in ("SD", "DC"):
        gpu.call("cusolverDnIRSParamsSetSolverMainPrecision", irs, PRECISIONS[precision])
        gpu.call("cusolverDnIRSParamsSetSolverLowestPrecision", irs, PRECISIONS[lowest])
        keep_outcome(dense, routine)


def keep_result(gpu, name, *arguments):
    result = np.full(1, 77, "i4")
    gpu.call(name, *arguments, result)
    gpu.keep(name, result)


@case()
def refinement_options(gpu):
    dense = Dense(gpu, "D", "S")
    irs, infos, history = dense.objects["irs"], dense.objects["infos"], ctypes.c_void_p()
    keep_result(gpu, "cusolverDnIRSParamsGetMaxIters", irs)
    for name in ("Niters", "OuterNiters", "MaxIters"):
        keep_result(gpu, f"cusolverDnIRSInfosGet{name}", infos)
    gpu.call("cusolverDnIRSInfosGetResidualHistory", infos, ctypes.byref(history))
    without_precision = gpu.create("cusolverDnIRSParamsCreate", "cusolverDnIRSParamsDestroy")
    for options, tolerance in ((without_precision, 1e-6), (irs, -1), (irs, 7), (irs, 1e-15)):
        gpu.call("cusolverDnIRSParamsSetTol", options, ctypes.c_double(tolerance))
        gpu.call("cusolverDnIRSParamsSetTolInner", options, ctypes.c_double(tolerance))
    for name in ("SetMaxIters", "SetMaxItersInner"):
        gpu.call(f"cusolverDnIRSParams{name}", irs, 20)
    for name in ("DisableFallback", "EnableFallback"):
        gpu.call(f"cusolverDnIRSParams{name}", irs)
    gpu.call("cusolverDnIRSInfosRequestResidual", infos)
    dense.check("IRSXgesv", "X", nrhs=1)
    keep_result(gpu, "cusolverDnIRSInfosGetMaxIters", infos)
    gpu.call("cusolverDnIRSInfosGetResidualHistory", infos, ctypes.byref(history))
    gpu.keep("first residual is small", 0 <= ctypes.cast(history, ctypes.POINTER(ctypes.c_double))[21] < 1e-4)
    keep_outcome(dense, "IRSXgesv", infos=None)


@case()
def settings(gpu):
    dense = Dense(gpu, "D")
    keep_result(gpu, "cusolverGetVersion")
    for kind in range(4):
        keep_result(gpu, "cusolverGetProperty", kind)
    for setting in ("DeterministicMode", "MathMode", "EmulationStrategy"):
        keep_result(gpu, f"cusolverDnGet{setting}", None)
        for value in range(4):
            keep_result(gpu, f"cusolverDnGet{setting}", dense.handle)
            gpu.call(f"cusolverDnSet{setting}", dense.handle, value)
    for function, algorithm in ((0, 1), (1, 2), (0, 3), (3, 0)):
        gpu.call("cusolverDnSetAdvOptions", dense.objects["params"], function, algorithm)
    stream, found = gpu.create("cuStreamCreate", "cuStreamDestroy_v2", 0), ctypes.c_uint64()
    gpu.call("cusolverDnSetStream", dense.handle, stream)
    gpu.call("cusolverDnGetStream", dense.handle, ctypes.byref(found))
    gpu.keep("is the stream", found.value == stream)
    dense.check("potrf", "A")


@case()
def empty_lu(gpu):
    """It comes last, since NVIDIA's next call in the process may fail."""
    dense = Dense(gpu, "D")
    for sizes in ({"m": 0}, {"n": 0}, {"m": 0, "lda": 0}):
        keep_outcome(dense, "getrf", **sizes)
