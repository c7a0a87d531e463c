"""Finds the tools that tests need, builds CUDA programs, and runs them under the installed cuze."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from cuze.cli.environment import preloaded
from cuze.settings import LIBRARY_FOLDER

ROOT = Path(__file__).parents[2]
PROGRAMS = ROOT / "tests/programs"
LIBRARIES = Path(LIBRARY_FOLDER)
ENVIRONMENT = Path(sys.prefix)
CUZE = ENVIRONMENT / "bin/cuze"
TOOLKIT = Path(sysconfig.get_path("purelib"), "nvidia/cu13")
DRIVER_HEADERS = ENVIRONMENT / "headers/nvidia/cu13/include"
BUILT = ROOT / "build/tests"


def needed(path, package):
    """A missing tool skips a test on a developer's machine, and fails it in CI."""
    found = path if Path(path).exists() else shutil.which(path)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{path} is missing; install {package}")
    return Path(found)


def nvidia_files(cuda, pattern):
    """From the wheels of NVIDIA's maths libraries for CUDA 12 or 13, or from that of "cudnn"."""
    folder = needed(ENVIRONMENT / f"nvidia/{cuda}", "NVIDIA's maths libraries with `make test`")
    return sorted(folder.glob(f"nvidia/*/{pattern}"))


def build(*words):
    """Runs nvcc in the folder of test programs, once for each distinct command and state of its sources."""
    sources = [
        *sorted(PROGRAMS.glob("*.h")),
        *(PROGRAMS / word for word in words if str(word).endswith((".cu", ".cpp"))),
    ]
    key = hashlib.sha256(repr(words).encode() + b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    output = BUILT / key / sources[-1].stem
    output.parent.mkdir(parents=True, exist_ok=True)
    with (BUILT / f"{key}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not output.exists():
            command = [TOOLKIT / "bin/nvcc", "-w", "-L", TOOLKIT / "lib", "-L", LIBRARIES, *words, "-o", output]
            subprocess.run([*command, f"-Xlinker=-rpath-link={LIBRARIES}"], cwd=PROGRAMS, check=True)
    return output


def build_with_maths(source, *libraries):
    """Against NVIDIA's headers and libraries for CUDA 13, as users do."""
    files = [f"-l:{path.name}" for name in libraries for path in nvidia_files(13, f"lib/lib{name}.so.*")]
    (headers,), (folder,) = nvidia_files(13, "include"), nvidia_files(13, "lib")
    return build(f"-I{headers}", f"-L{folder}", *files, "-l:libcuda.so.1", source)


def cases_in(source):
    return re.findall(r"^CASE\((\w+)\)", (PROGRAMS / source).read_text(), re.M)


def execute(*command, env=None, timeout=300, **options):
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=timeout, **options)


def run(*command, device="cpu", cwd=None, **variables):
    return execute(*command, env=preloaded(device) | variables, cwd=cwd)


def assert_passes_silently(done):
    assert (done.returncode, done.stderr) == (0, "")


def python(source, *args, **options):
    """Runs a script with `driver`, a client of cuze, and `kernel_text` at hand."""
    prelude = "import sys; from support.driver import *; driver = Driver()\n"
    variables = {"PYTHONPATH": str(ROOT / "tests"), "TEST_PROGRAM": os.urandom(8).hex()}
    return run(sys.executable, "-c", prelude + source, *args, **variables, **options)


def through_loader(version):
    """Variables that put our CPU driver behind a real loader with its validation layer on."""
    folder = Path("/usr/lib/x86_64-linux-gnu") if version == "debian" else ENVIRONMENT / "level-zero/lib"
    needed(folder / "libze_validation_layer.so.1", "libze1" if version == "debian" else "level-zero from conda-forge")
    checks = ("ZE_ENABLE_VALIDATION_LAYER", "ZE_ENABLE_PARAMETER_VALIDATION", "ZE_ENABLE_HANDLE_LIFETIME")
    variables = dict.fromkeys((*checks, "ZEL_ENABLE_BASIC_LEAK_CHECKER"), "1")
    return variables | {"ZE_ENABLE_ALT_DRIVERS": str(LIBRARIES / "libcuze_cpu.so"), "LD_LIBRARY_PATH": str(folder)}
