"""C programs that use the CPU driver directly: from many threads under sanitizers, and beside signal handlers."""

import pytest

from codegen.generate import render
from codegen.meanings import LEVELS, all_steps
from cuze.compiler.cpu import backend
from cuze.compiler.interpreted import backend as interpreted
from cuze.compiler.ptx.kernel import Kernel as Lowered
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Target
from support.driver import kernel_text
from support.tools import LIBRARIES, ROOT, assert_passes_silently, execute

HERE = ROOT / "tests/cpu_driver"
DRIVER = ROOT / "runtime/cpu_driver"


@pytest.fixture(scope="module", params=["interpreted", "native"])
def image(request, tmp_path_factory):
    text = kernel_text("red.add.u32 [input], 1; bar.sync 0; red.add.u32 [input], 1;")
    path = tmp_path_factory.mktemp("kernel") / "image"
    kernel, is_native = Lowered(Program([text]), "test"), request.param == "native"
    path.write_bytes(
        backend.build(kernel, Target("cpu"), (64, 1, 1)) if is_native else interpreted.build(kernel)["image"]
    )
    return path


def compile_to(program, *words):
    flags = ["-O1", "-g", "-D_GNU_SOURCE", f"-I{ROOT}/include", f"-I{DRIVER}", "-pthread"]
    assert_passes_silently(execute("cc", *flags, *words, "-o", program, "-ldl", "-lm"))
    return program


@pytest.fixture(scope="module", params=["address,undefined", "thread"])
def stress(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stress")
    (folder / "lane_steps.c").write_text(render("lane_steps.c", {"steps": all_steps(), "levels": LEVELS}))
    # With the sanitizers, these would take minutes to compile.
    steps = compile_to(folder / "lane_steps.o", "-c", "-O0", folder / "lane_steps.c")
    # The program runs no matrix instruction, so one level of those routines stands for all.
    routines = DRIVER / "tensor/routines.c"
    tuned = compile_to(folder / "routines.o", "-c", "-O0", "-msse4.2", "-DROUTINES=routines_v2", routines)
    aliases = [f"-Wl,--defsym=routines_{level}=routines_v2" for level in ("v3", "v4", "vnni")]
    sources = [*(path for path in DRIVER.glob("*/*.c") if path != routines), HERE / "stress.c"]
    return compile_to(folder / "stress", f"-fsanitize={request.param}", *sources, steps, tuned, *aliases)


def test_the_driver_is_clean_under_sanitizers(stress, image):
    # Older sanitizers cannot cope with all of a newer kernel's address randomisation.
    assert_passes_silently(execute("setarch", "-R", stress, image))


@pytest.mark.parametrize("when", ["before_the_append", "in_a_host_function", "during_a_wait"])
def test_a_kernels_fault_is_caught_after_the_host_installs_a_handler(when, image, tmp_path):
    program = compile_to(tmp_path / "handlers", HERE / "handlers.c", LIBRARIES / "libcuze_cpu.so")
    assert_passes_silently(execute(program, when, image))
