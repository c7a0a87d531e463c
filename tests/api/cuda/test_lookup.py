"""cuGetProcAddress."""

import ctypes

import pytest


@pytest.mark.parametrize(
    ("name", "version", "flags", "symbol"),
    [
        ("cuMemAlloc", 2000, 0, "cuMemAlloc"),
        ("cuMemAlloc", 13000, 2, "cuMemAlloc_v2"),
        ("cuMemcpyHtoD", 7000, 2, "cuMemcpyHtoD_v2_ptds"),
        ("cuLaunchKernel", 12000, 1, "cuLaunchKernel"),
        ("cuCtxCreate", 12000, 0, "cuCtxCreate_v3"),
        ("cuCtxSynchronize", 13000, 0, "cuCtxSynchronize_v2"),
        ("", 0, 0, None),
    ],
)
def test_lookup_finds_the_variant_for_a_version(driver, name, version, flags, symbol):
    found = ctypes.c_void_p(1)
    assert driver.library.cuGetProcAddress(name.encode(), ctypes.byref(found), version, flags) == (0 if symbol else 500)
    assert found.value == (symbol and ctypes.cast(getattr(driver.library, symbol), ctypes.c_void_p).value)
