"""The CUDA driver API."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path

from codegen.record import Exports, Record, Soname, Statuses, Variant, without_version

_TYPEDEF_HEADERS = ("", "Profiler", "GL", "EGL", "VDPAU")
# Where NVIDIA's libcuda.so.1 and its headers disagree.
_EXPORTED_WITHOUT_DECLARATION = ("cuEGLApiInit", "cuMemGetAttribute", "cuMemGetAttribute_v2")
_DECLARED_WITHOUT_EXPORT = ("cuWGLGetDevice", "cuEventCreateFromEGLSync")
# The version whose `_v2` functions replaced those with 32-bit sizes and addresses.
_WIDE_ADDRESSES = 3020
# As in api/cuda/export_tables.py.
_EXPORT_TABLES, _SLOTS_PER_TABLE = 7, 32


def _read_variants(include: Path) -> list[Variant]:
    """The n-th version of a function is the symbol `_vn`; a per-thread typedef shares the version before it."""
    text = "".join((include / f"cuda{part}Typedefs.h").read_text() for part in _TYPEDEF_HEADERS)
    typedefs: dict[str, set[tuple[int, str]]] = defaultdict(set)
    for base, version, suffix in re.findall(r"\*PFN_(cu\w+?)_v(\d{4,})(_ptds|_ptsz)?\)", text):
        typedefs[base].add((int(version), suffix))
    variants = []
    for base in sorted(typedefs.keys() - set(_DECLARED_WITHOUT_EXPORT)):
        plain = [version for version, suffix in typedefs[base] if not suffix]
        for version, suffix in sorted(typedefs[base]):
            ordinal = sum(earlier <= version for earlier in plain)
            versioned = f"{base}_v{ordinal}" if ordinal > 1 else base
            variants.append(Variant(base, version, bool(suffix), versioned + suffix))
    return variants


def _read_exports(include: Path) -> Exports:
    variants = _read_variants(include)
    widened = [each for each in variants if each.version == _WIDE_ADDRESSES]
    return Exports(
        symbols=[*(each.symbol for each in variants), *_EXPORTED_WITHOUT_DECLARATION],
        variants=variants,
        unserved=[each.base for each in widened if each.symbol != each.base],
    )


def _served_by(symbol: str) -> tuple[str, str]:
    either_stream = re.sub(r"_pt(ds|sz)$", "", symbol)
    return either_stream, without_version(either_stream)


def _describe(status: str) -> str:
    if status == "CUDA_SUCCESS":
        return "no error"
    return status.removeprefix("CUDA_ERROR_").replace("_", " ").lower()


RECORD = Record(
    headers=["cuda.h"],
    package="nvidia-cuda-runtime",
    defines=["__CUDA_API_VERSION_INTERNAL"],
    sonames=[Soname("libcuda.so.1")],
    aliases=["libcuda.so"],
    statuses=Statuses(
        type="CUresult",
        not_started="CUDA_ERROR_NOT_INITIALIZED",
        not_supported="CUDA_ERROR_NOT_SUPPORTED",
        invalid_argument="CUDA_ERROR_INVALID_VALUE",
        internal_error="CUDA_ERROR_UNKNOWN",
        describe=_describe,
    ),
    prefix="cu[A-Z]",
    served_by=_served_by,
    read_exports=_read_exports,
    constants_module="cu",
    has_native_types=True,
    slot_count=_EXPORT_TABLES * _SLOTS_PER_TABLE,
    hooks=["prepare_for_exit"],
)
