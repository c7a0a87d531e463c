"""A bundle runs programs in a root that holds only it, the program and the C and C++ libraries."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from maths.recordings import MODULES
from support.bundles import RIGHT_ANSWERS, assert_right, program, small_bundle, whole_bundle
from support.sandbox import BUNDLE, command_of, like_dockers_filter, newer_debian, on_bundle, sandboxed, this_system
from support.tools import ROOT, assert_passes_silently, build, execute, needed, run

CUZE_RUN = (f"{BUNDLE}/bin/cuze", "run")
SANDBOXES = {
    "this system": dict,
    "newer Debian": lambda: {"system": newer_debian},
    "Docker's filter": lambda: {"rules": like_dockers_filter()},
}


@pytest.mark.parametrize("sandbox", SANDBOXES)
@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_programs_run_from_a_cold_cache(name, sandbox):
    """Native code, since an interpreter would hide that the compiler's process is broken."""
    assert_right(on_bundle(whole_bundle(), program(name), CUZE_TIER="native", **SANDBOXES[sandbox]()), name)


@pytest.mark.parametrize("sandbox", SANDBOXES)
def test_the_checker_finds_a_bug(sandbox):
    before = (*CUZE_RUN, "--check")
    done = on_bundle(small_bundle(), build("bugs.cu"), "use_after_free", before=before, **SANDBOXES[sandbox]())
    assert done.returncode == 1 and done.stderr.startswith("cuze: check: use after free")


def test_cuze_run_needs_no_variable():
    assert_right(on_bundle(whole_bundle(), program("cublas"), before=CUZE_RUN, LD_LIBRARY_PATH=""), "cublas")


def test_a_preload_needs_no_other_variable():
    bundle = whole_bundle()
    driver, all_of_cuze = (execute(bundle / "bin/cuze", "path", *words).stdout.strip() for words in ([], ["--preload"]))
    assert driver == str(bundle / "lib/libcuda.so.1")
    mounts = [*this_system(), "--ro-bind", bundle, bundle]
    for name, preload in (("demo", driver), ("cublas", all_of_cuze)):
        assert_right(sandboxed([*mounts, "--ro-bind", program(name), "/app"], "/app", LD_PRELOAD=preload), name)


def test_the_programs_own_python_and_libraries_are_not_used(tmp_path):
    for name in os.listdir(whole_bundle() / "python/lib"):
        (tmp_path / name).write_text("not a library")
    variables = {"LD_LIBRARY_PATH": f"{tmp_path}:{whole_bundle()}/lib", "CUZE_TIER": "native"}
    variables |= dict.fromkeys(("PYTHONHOME", "PYTHONPATH", "CUZE_PYTHON_HOME", "CUZE_CACHE_DIR"), os.devnull)
    assert_right(execute(program("cublas"), env=variables), "cublas")
    assert_right(execute(program("demo"), env=variables), "demo")


@pytest.mark.parametrize("module", MODULES)
def test_the_maths_libraries_lack_no_module(module):
    variables = {"CUZE_HOME": str(whole_bundle() / "lib"), "PYTHONPATH": str(ROOT / "tests")}
    done = run(sys.executable, "-m", "maths.recordings", module, **variables)
    assert done.returncode == 0, done.stdout + done.stderr


def test_four_libraries_of_the_system_are_enough_and_a_missing_one_is_named():
    doctor = command_of(whole_bundle(), "cuze", "doctor", "--device", "cpu")
    assert doctor.returncode == 0 and doctor.stdout.count("cuBLAS product: ok") == 2
    mounts = [*this_system(["libc.so.6", "libm.so.6", "libgcc_s.so.1"]), "--ro-bind", whole_bundle(), BUNDLE]
    doctor = sandboxed(mounts, f"{BUNDLE}/bin/cuze", "doctor", "--device", "cpu")
    assert doctor.returncode == 1 and "libstdc++.so.6: cannot open" in doctor.stdout
    assert "show it in the sandbox" in doctor.stdout and "reinstall" not in doctor.stdout


def test_the_commands_work():
    bundle = small_bundle()
    assert "cuze cpu" in command_of(bundle, "nvidia-smi").stdout
    assert re.fullmatch(r"cuze \d[\d.]+\n", command_of(bundle, "cuze", "--version").stdout)
    assert "--no-maths" in command_of(bundle, "cuze", "bundle", "--help").stdout
    doctor = command_of(bundle, "cuze", "doctor")
    assert doctor.returncode == 0 and f"bundle: {BUNDLE} (without" in doctor.stdout and "MISSING" not in doctor.stdout
    report = on_bundle(bundle, program("demo"), before=(f"{BUNDLE}/bin/cuze", "inspect", "--json"))
    assert json.loads(report.stdout)["can_run"] == 1
    traced = on_bundle(bundle, program("driver"), before=(*CUZE_RUN, "--trace-file", "/dev/null"))
    assert traced.returncode == 0 and "cuLaunchKernel(" in traced.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["path", "--maths"], "without --no-maths"),
        (["doctor", "--full"], "without --no-maths"),
        (["regress", "/"], "a bundle has no pytest"),
        (["bundle", "/other"], "a bundle cannot make another"),
    ],
)
def test_what_a_bundle_lacks_is_named(words, message):
    done = command_of(small_bundle(), "cuze", *words)
    assert done.returncode == 2 and message in done.stderr and done.stderr.count("\n") == 1


def test_inspect_knows_that_the_maths_libraries_were_left_out():
    done = on_bundle(small_bundle(), program("cublas"), before=(f"{BUNDLE}/bin/cuze", "inspect"))
    assert "cuBLAS (libcublas.so.13): this bundle has no maths libraries" in done.stdout + done.stderr


def test_included_kernels_need_no_compiler_whoever_could_have_written_them(tmp_path):
    bundle = Path(shutil.copytree(small_bundle(), tmp_path / "copy"))
    shutil.rmtree(next(bundle.glob("python/lib/*/site-packages/cuze/compiler/ptx")))
    for entry in (bundle / "kernels").iterdir():
        entry.chmod(0o666)
    for tier in ("auto", "native", "interpreter"):
        assert_passes_silently(on_bundle(bundle, build("basics.cu"), CUZE_TIER=tier))


@pytest.mark.parametrize("processor", ["Nehalem", "Haswell-noTSX"])
def test_included_kernels_run_on_older_processors(processor):
    """QEMU refuses the instructions that its processor lacks."""
    qemu = needed("qemu-x86_64", "qemu-user")
    variables = {"LD_LIBRARY_PATH": f"{small_bundle()}/lib", "CUZE_CACHE_DIR": os.devnull, "CUZE_PROCESSES": "0"}
    done = execute(qemu, "-cpu", processor, build("basics.cu"), env=variables | {"CUZE_TIER": "native"})
    assert done.returncode == 0 and "cuze:" not in done.stderr, done.stderr
