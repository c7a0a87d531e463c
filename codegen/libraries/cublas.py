"""cuBLAS, with cublasXt."""

from __future__ import annotations

import re

from codegen.record import Record, Soname, Statuses, undeclared_in, without_version

_DESCRIPTIONS = {
    "SUCCESS": "success",
    "NOT_INITIALIZED": "the library was not initialized",
    "ALLOC_FAILED": "the resource allocation failed",
    "INVALID_VALUE": "an unsupported value or parameter was passed to the function",
    "ARCH_MISMATCH": "the function requires an architectural feature absent from the device",
    "MAPPING_ERROR": "an access to GPU memory space failed",
    "EXECUTION_FAILED": "the function failed to launch on the GPU",
    "INTERNAL_ERROR": "an internal operation failed",
    "NOT_SUPPORTED": "the requested functionality is not supported",
    "LICENSE_ERROR": "the license check failed",
}
# Without `_v2`, the routines of the standard BLAS are those of cublas.h, which take no handle.
_LEGACY = re.compile(
    r"cublas(I[sdcz]am(ax|in)|[SDCZ][sdcz]?(nrm2|asum|scal|rot)"
    r"|[SDCZ](dot[uc]?|axpy|copy|swap|rotm?g?|ger[uc]?|(sy|he|sp|hp)r2?k?"
    r"|(ge|gb|sy|sb|sp|he|hb|hp|tr|tb|tp)[ms][vm]))"
)
# By a definition, the other routines that it serves. They have its parameters.
_ALSO_SERVES = {
    "Tdot": "Tdotu",
    "DotEx": "DotcEx",
    "Tsymv": "Themv",
    "Tsbmv": "Thbmv",
    "Tspmv": "Thpmv",
    "Ttrmv": "Ttrsv",
    "Ttbmv": "Ttbsv",
    "Ttpmv": "Ttpsv",
    "Tger": "Tgeru Tgerc",
    "Tsyr": "Ther",
    "Tspr": "Thpr",
    "Tsyr2": "Ther2",
    "Tspr2": "Thpr2",
    "Tsymm": "Themm",
    "Tsyrk": "Therk",
    "TsyrkEx": "TherkEx",
    "Tsyr2k": "Ther2k Tsyrkx Therkx",
    "XtTsymm": "XtThemm",
    "XtTsyrk": "XtTherk",
    "XtTsyr2k": "XtTher2k XtTsyrkx XtTherkx",
    "SetVector": "GetVector SetVectorAsync GetVectorAsync",
    "SetMatrix": "GetMatrix SetMatrixAsync GetMatrixAsync",
}
_SERVED_BY = {f"cublas{each}": f"cublas{name}" for name, others in _ALSO_SERVES.items() for each in others.split()}
_TYPE_LETTERS = ("[SDCZHsdcz]", "[SDCZ][sdcz]", "[HT]S[HST]")


def _served_by(symbol: str) -> list[str]:
    """`T` stands for the letters that give the types, so `cublasTnrm2` serves `cublasScnrm2_v2_64`."""
    if _LEGACY.fullmatch(symbol):
        return ["cublasLegacy"]
    # A `3m` form may give up accuracy to save time, so the usual form is as good an answer.
    name = without_version(symbol.removesuffix("_64")).replace("3m", "")
    families = (re.sub(rf"^(cublas(?:Xt|I)?){letters}", r"\1T", name) for letters in _TYPE_LETTERS)
    return [_SERVED_BY.get(each, each) for each in (symbol, name, *families)]


RECORD = Record(
    headers=[
        "maths/cublas/state.h",
        "maths/cublas/transfers.h",
        "maths/cublas/legacy.h",
        "maths/cublas/level1.h",
        "maths/cublas/level2.h",
        "maths/cublas/level3.h",
        "maths/cublas/factorizations.h",
        "maths/cublas/xt.h",
    ],
    sonames=[
        Soname("libcublas.so.13", version="libcublas.so.13", release=(13, 1, 0), brings="libcublasLt.so.13"),
        Soname("libcublas.so.12", version="libcublas.so.12", release=(12, 9, 1), brings="libcublasLt.so.12"),
    ],
    aliases=["libcublas.so"],
    statuses=Statuses(
        type="cublasStatus_t",
        not_started="CUBLAS_STATUS_NOT_INITIALIZED",
        not_supported="CUBLAS_STATUS_NOT_SUPPORTED",
        invalid_argument="CUBLAS_STATUS_INVALID_VALUE",
        internal_error="CUBLAS_STATUS_INTERNAL_ERROR",
        describe=lambda name: _DESCRIPTIONS[name.removeprefix("CUBLAS_STATUS_")],
    ),
    prefix="cublas[A-Z]",
    served_by=_served_by,
    read_exports=undeclared_in("maths/cublas"),
    is_maths=True,
)
