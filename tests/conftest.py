import os

import pytest
from hypothesis import settings

from support.driver import Driver
from support.tools import BUILT, LIBRARIES

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")

for name in [name for name in os.environ if name.startswith(("CUZE_", "CUDA_", "ZE_"))]:
    del os.environ[name]
os.environ.update(CUZE_CACHE_DIR=str(BUILT / "cache"), CUZE_DEVICE="cpu")


def pytest_addoption(parser):
    parser.addoption("--whole-corpus", action="store_true", help="replay every recording on cpu-spirv, which is slow")


@pytest.fixture(scope="session")
def driver():
    """The CPU device, in the test process itself. Its driver can tell only one runtime of hot kernels."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUZE_TIER", "native")
        return Driver(LIBRARIES / "libcuda.so.1")


@pytest.fixture(scope="module", params=["interpreter", "native"])
def each_tier(request):
    """A driver for `run`, in the tests' own Python."""
    from support.in_process import OnTier

    driver = OnTier(request.param)
    yield driver
    driver.close()


@pytest.fixture(params=["interpreter", "native"])
def on_each_tier(request, monkeypatch):
    """For the programs that a test starts."""
    monkeypatch.setenv("CUZE_TIER", request.param)


@pytest.fixture
def in_process():
    """The runtime in the tests' own Python, with a new context."""
    from support.in_process import InProcess

    driver = InProcess()
    yield driver
    driver.close()
