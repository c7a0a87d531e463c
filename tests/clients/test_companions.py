"""What frameworks look for beside the driver: a device file, PTX from their ptxas, and CUPTI."""

import shutil
import sys

import pytest

from support.driver import kernel_text
from support.tools import CUZE, TOOLKIT, assert_passes_silently, execute, run

SPAWN = "import os, sys; sys.exit(os.waitpid(getattr(os, sys.argv[1])(sys.argv[2], sys.argv[2:], os.environ), 0)[1])"


def test_python_finds_one_device_file_and_no_other():
    script = """import os, stat, sys
assert stat.S_ISCHR(os.stat("/dev/nvidia0").st_mode) and os.path.samefile(sys.executable, "/proc/self/exe")
assert not any(map(os.path.exists, ("/dev/nvidia0/x", "/dev/nvidia00", "dev/nvidia0", "")))"""
    assert_passes_silently(run(sys.executable, "-c", script))


def test_a_spawned_ptxas_keeps_the_ptx(tmp_path):
    (tmp_path / "k.ptx").write_text(kernel_text("ret;", target="sm_80"))
    words = [TOOLKIT / "bin/ptxas", "k.ptx", "-o", "k.cubin", "-arch=sm_80"]
    assert_passes_silently(run(sys.executable, "-c", SPAWN, "posix_spawn", *words, cwd=tmp_path))
    assert execute(CUZE, "inspect", tmp_path / "k.cubin").returncode == 0


@pytest.mark.parametrize("spawner", ["posix_spawn", "posix_spawnp"])
@pytest.mark.parametrize(
    ("name", "words", "seen"),
    [("ptxas", "", "-lineinfo"), ("ptxas", "a b", "-lineinfo a b"), ("ptxas", "a -g", "a -g"), ("xptxas", "a", "a")],
)
def test_only_a_ptxas_that_lacks_the_option_gets_it(spawner, name, words, seen, tmp_path):
    shutil.copy("/bin/echo", tmp_path / name)
    assert run(sys.executable, "-c", SPAWN, spawner, tmp_path / name, *words.split()).stdout == seen + "\n"


@pytest.mark.parametrize(("soname", "version"), [("libcupti.so.12", 28), ("libcupti.so.13", 130501)])
def test_cupti_gives_its_version_and_declines_to_profile(soname, version):
    script = f"""import ctypes
cupti, version, text = ctypes.CDLL("/any/folder/{soname}"), ctypes.c_uint(), ctypes.c_char_p()
assert (cupti.cuptiGetVersion(ctypes.byref(version)), version.value, cupti.cuptiGetVersion(None)) == (0, {version}, 1)
assert cupti.cuptiSubscribe(None, None, None) == cupti.cuptiActivityEnable(10) == 27
assert (cupti.cuptiGetResultString(27, ctypes.byref(text)), text.value) == (0, b"CUPTI_ERROR_NOT_SUPPORTED")
assert (cupti.cuptiGetErrorMessage(27, ctypes.byref(text)), text.value) == (0, b"not supported")
assert cupti.cuptiGetResultString(-5, ctypes.byref(text)) == cupti.cuptiGetErrorMessage(0, None) == 1"""
    done = run(sys.executable, "-c", script)
    assert done.returncode == 0 and done.stderr.count("\n") == 1 and "CUPTI is not supported" in done.stderr
