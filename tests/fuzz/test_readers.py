import pytest

from fuzz.readers import READERS
from fuzz.seeds import SEEDS
from support.tools import ROOT


@pytest.mark.parametrize("reader", READERS)
def test_the_seeds_are_valid(reader):
    assert all(READERS[reader](seed) for seed in SEEDS[reader]()[:8])


@pytest.mark.parametrize("finding", sorted((ROOT / "tests/data/findings").iterdir()), ids=lambda path: path.name)
def test_what_the_fuzzer_found_is_refused_or_read(finding):
    assert isinstance(READERS[finding.name.partition("-")[0]](finding.read_bytes()), list)
