"""Null pointers, in those routines of levels 1 and 2 where NVIDIA's library does not crash on them."""

from maths.blas_routines import Routine, new_handle
from maths.harness import case


@case(name=["Snrm2", "Sasum", "Isamax", "Sgbmv", "Ssbmv", "Sspmv", "Sger", "Ssyr", "Sspr", "Ssyr2", "Sspr2"])
def scalars(gpu, name):
    routine = Routine(gpu, name)
    for scalar in filter(routine.takes, ("alpha", "beta", "result", "index")):
        routine.call(**{scalar: None})
        routine.call(**{scalar: None}, m=0, n=0)


@case(operand=("x", "y", "A"), alpha=(1, 0))
def operands_of_gemv(gpu, operand, alpha):
    Routine(gpu, "Sgemv").call(**{operand: None}, alpha=alpha)


@case()
def settings(gpu):
    for name in ("MathMode", "AtomicsMode", "SmCountTarget", "EmulationStrategy", "PointerMode_v2", "Stream_v2"):
        gpu.call(f"cublasGet{name}", new_handle(gpu), None)
