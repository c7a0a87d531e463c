"""C programs that use the CPU driver directly: from many threads under sanitizers, and beside signal handlers."""

import pytest

from cuze.compiler.cpu import backend
from cuze.compiler.ptx.kernel import Kernel as Lowered
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Target
from support.driver import kernel_text
from support.tools import LIBRARIES, ROOT, assert_passes_silently, execute

HERE = ROOT / "tests/cpu_driver"
DRIVER = ROOT / "runtime/cpu_driver"


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    text = kernel_text("red.add.u32 [input], 1; bar.sync 0; red.add.u32 [input], 1;")
    path = tmp_path_factory.mktemp("kernel") / "image"
    path.write_bytes(backend.build(Lowered(Program([text]), "test"), Target("cpu"), (64, 1, 1)))
    return path


def compile_to(program, *words):
    flags = ["-O1", "-g", "-D_GNU_SOURCE", f"-I{ROOT}/include", f"-I{DRIVER}", "-pthread"]
    assert_passes_silently(execute("cc", *flags, *words, "-o", program, "-ldl"))
    return program


@pytest.mark.parametrize("sanitizer", ["address,undefined", "thread"])
def test_the_driver_is_clean_under_sanitizers(sanitizer, image, tmp_path):
    program = compile_to(tmp_path / "stress", f"-fsanitize={sanitizer}", *DRIVER.glob("*/*.c"), HERE / "stress.c")
    # Older sanitizers cannot cope with all of a newer kernel's address randomisation.
    assert_passes_silently(execute("setarch", "-R", program, image))


@pytest.mark.parametrize("when", ["before_the_append", "in_a_host_function", "during_a_wait"])
def test_a_kernels_fault_is_caught_after_the_host_installs_a_handler(when, image, tmp_path):
    program = compile_to(tmp_path / "handlers", HERE / "handlers.c", LIBRARIES / "libcuze_cpu.so")
    assert_passes_silently(execute(program, when, image))
