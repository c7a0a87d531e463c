import ctypes

import pytest

from cuze.api.cuda import handshake
from cuze.binding import dispatch
from cuze.generated.entry_table import ROWS
from support.tools import LIBRARIES, execute


def test_only_the_driver_api_is_exported():
    symbols = [
        line.split()[-1]
        for line in execute("nm", "-D", "--defined-only", LIBRARIES / "libcuda.so.1").stdout.splitlines()
    ]
    assert len(symbols) == 674 and set(symbols) == {row.partition("|")[0] for row in ROWS}


def test_every_variant_fits_the_function_that_implements_it():
    assert [dispatch.load_entry(index).name for index in range(len(ROWS))] == [row.partition("|")[0] for row in ROWS]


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


def test_md2_follows_its_specification():
    assert handshake.md2(b"abc").hex() == "da853b0d3f88d99b30283a69e6ded6bb"


def test_the_handshake_gives_an_answer_that_cudart_accepted():
    addresses, device = [0x7FE964215E20, 0x7FE964216320, 0x7FE9641E0876], (bytes(range(16, 32)), 1, 3, 7)
    reply = handshake.answer(13002, 1798186202, 13000, 1899, 0x64644000, addresses, [device])
    assert reply.hex() == "401163a6305926b3a7edf6190ac1720e"
