"""Programs that GCC offloads to NVIDIA's GPUs. Their cases fail if a region runs on the host instead."""

import os
import subprocess

import pytest

from support.tools import PROGRAMS, assert_passes_silently, cases_in, needed, run


def run_offloaded(standard, level, folder, **options):
    needed("x86_64-linux-gnu-accel-nvptx-none-gcc", "gcc-offload-nvptx")
    source, program = f"offload/{standard}.c", folder / standard
    flags = [level, f"-f{standard}", "-foffload=nvptx-none", "-foffload-options=-lm -latomic", "-no-pie"]
    # GCC has any ptxas on the PATH check its PTX, and current ones no longer know its architecture.
    subprocess.run(["gcc", *flags, PROGRAMS / source, "-lm", "-o", program], env={"PATH": os.defpath}, check=True)
    return run(program, *cases_in(source), OMP_TARGET_OFFLOAD="mandatory", ACC_DEVICE_TYPE="nvidia", **options)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.usefixtures("on_each_tier")
def test_openmp(level, tmp_path):
    done = run_offloaded("openmp", level, tmp_path)
    assert_passes_silently(done)
    assert done.stdout == "device 720 1.00\n"


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.usefixtures("on_each_tier")
def test_openacc(level, tmp_path):
    assert_passes_silently(run_offloaded("openacc", level, tmp_path))
