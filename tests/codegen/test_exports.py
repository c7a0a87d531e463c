"""Each library exports NVIDIA's symbols and nothing else, and the entry points fit their declarations."""

import pytest

from cuze.binding.library import imported
from cuze.binding.signature import bind
from cuze.generated import cuda_table, nvml_table
from support.tools import LIBRARIES, execute


@pytest.mark.parametrize(
    ("file", "table", "count"), [("libcuda.so.1", cuda_table, 725), ("libnvidia-ml.so.1", nvml_table, 398)]
)
def test_only_the_api_is_exported(file, table, count):
    symbols = [line.split()[-1] for line in execute("nm", "-D", "--defined-only", LIBRARIES / file).stdout.splitlines()]
    assert len(symbols) == count and set(symbols) == {row.partition("|")[0] for row in table.ROWS[: table.SYMBOL_COUNT]}


@pytest.mark.parametrize("table", [cuda_table, nvml_table])
def test_every_variant_fits_the_function_that_implements_it(table):
    library = imported(f"cuze.api.{table.NAME}.boundary").Boundary(table)
    entries = [library.entry(index) for index in range(len(table.ROWS) + table.SLOT_COUNT)]
    assert all(callable(bind(library, entry)) for entry in entries)
    assert [entry.name for entry in entries[: len(table.ROWS)]] == [row.partition("|")[0] for row in table.ROWS]
