"""Self-checking programs for Hopper, which an H200 passes too."""

import pytest

from support.tools import CUZE, assert_passes_silently, build, cases_in, execute, run

SOURCES = {
    "clusters.cu": ("-arch=compute_90",),
    "pipelines.cu": ("-gencode=arch=compute_90a,code=compute_90a", "-l:libcuda.so.1"),
}
CASES = [(source, case) for source in SOURCES for case in cases_in(source)]
HOPPER = {"CUZE_COMPUTE_CAPABILITY": "9.0"}


def program(source):
    return build(*SOURCES[source], "-lineinfo", source)


@pytest.mark.parametrize(("source", "case"), CASES)
@pytest.mark.usefixtures("on_each_tier")
def test_on_cpu(source, case):
    assert_passes_silently(run(program(source), case, **HOPPER))


@pytest.mark.parametrize("threads", ["1", "5"])
@pytest.mark.parametrize("source", SOURCES)
def test_on_any_number_of_threads(source, threads):
    assert_passes_silently(run(program(source), CUZE_THREADS=threads, **HOPPER))


@pytest.mark.parametrize("capability", ["8.0", "12.0"])
def test_at_other_capabilities(capability):
    assert_passes_silently(run(program("pipelines.cu"), CUZE_COMPUTE_CAPABILITY=capability))


@pytest.mark.parametrize("source", SOURCES)
def test_the_checker_finds_nothing(source, monkeypatch):
    monkeypatch.setenv("CUZE_COMPUTE_CAPABILITY", "9.0")
    assert_passes_silently(execute(CUZE, "run", "--check", program(source)))


@pytest.mark.parametrize(
    ("source", "case"),
    [
        ("clusters.cu", "copies_that_a_barrier_waits_for"),
        ("clusters.cu", "a_shared_address_is_the_low_half_of_a_generic_one"),
        ("clusters.cu", "dependent_launches"),
        ("pipelines.cu", "a_product_waits_for_its_warpgroup"),
        ("pipelines.cu", "sums_of_streamed_rows"),
    ],
)
def test_single_blocks_on_spirv(source, case):
    assert_passes_silently(run(program(source), case, device="cpu-spirv", **HOPPER))
