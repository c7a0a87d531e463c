"""Lets C repeat small matrix products, without Python."""

from __future__ import annotations

from functools import cache

from cuze.driver import lifecycle
from cuze.driver.device.system import system
from cuze.generated import zec
from cuze.generated._native import lib
from cuze.math import openblas
from cuze.math.computation import computes_in_place

_TYPES = {"s": lib.CUZE_TYPE_S, "d": lib.CUZE_TYPE_D, "c": lib.CUZE_TYPE_C, "z": lib.CUZE_TYPE_Z}


def _forbid() -> None:
    for type in _TYPES.values():
        lib.cuze_set_gemm(type, 0)


@cache
def allow_products() -> None:
    """Once OpenBLAS is loaded anyway."""
    has_host_functions = system.ze_context.driver.api_version >= zec.API_VERSION_1_17
    needs_python = system.settings.launch_blocking or system.is_exiting
    if has_host_functions and all(map(computes_in_place, system.devices)) and not needs_python:
        for letter, type in _TYPES.items():
            lib.cuze_set_gemm(type, openblas.address_of(f"{letter}gemm"))
        lifecycle.before_exit.insert(0, _forbid)
