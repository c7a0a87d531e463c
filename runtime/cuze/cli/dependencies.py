"""The packages that cuze runs on."""

from __future__ import annotations

#: By distribution, the name that it is imported by.
_PACKAGES = {"cffi": "_cffi_backend", "llvmlite": "llvmlite", "lz4": "lz4", "zstandard": "zstandard"}
MATHS_PACKAGES = {"numpy": "numpy", "scipy": "scipy"}


def dependencies(with_maths: bool) -> dict[str, str]:
    return _PACKAGES | MATHS_PACKAGES if with_maths else _PACKAGES
