"""The ways in which users install cuze, each into a new environment outside the checkout."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import yaml

from support.bundles import assert_right, program, recipe
from support.processors import runnable
from support.sandbox import newer_debian, on_bundle, sandboxed
from support.tools import ROOT, execute, needed

(WHEEL,) = (ROOT / "dist").glob("cuze-*.whl")


def installed(folder, requirement, *options, **variables):
    """Returns the `cuze` command."""
    execute(sys.executable, "-m", "venv", folder / "venv", check=True)
    pip = (folder / "venv/bin/pip", "install", "--no-compile", *options, requirement)
    done = execute(*pip, env=os.environ | variables, cwd=folder, timeout=1200)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder / "venv/bin/cuze"


def create_conda(prefix, *packages):
    micromamba = needed("micromamba", "micromamba")
    execute(micromamba, "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", *packages, check=True, timeout=1200)


def assert_runs_programs(cuze, folder):
    variables = {"HOME": str(folder), "CUZE_TIER": "native"}
    assert execute(cuze, "path").stdout.startswith(str(folder))
    for name in ("demo", "cublas"):
        assert_right(execute(cuze, "run", "--", shutil.copy(program(name), folder), env=variables, cwd=folder), name)


def test_the_wheel_is_for_many_systems_and_holds_nothing_of_nvidias():
    names = zipfile.ZipFile(WHEEL).namelist()
    assert "manylinux" in WHEEL.name and not [name for name in names if name.endswith(".h") or ".libs/" in name]


def test_the_wheel_installs_without_a_compiler_and_makes_a_bundle(tmp_path):
    cuze = installed(tmp_path, WHEEL, "--only-binary=:all:", PATH="/absent", CC="/absent")
    assert_runs_programs(cuze, tmp_path)
    done = execute(cuze, "bundle", tmp_path / "bundle", env={"PATH": os.defpath})
    assert (done.returncode, done.stderr) == (0, "")
    shutil.rmtree(tmp_path / "venv")
    assert_runs_programs(tmp_path / "bundle/bin/cuze", tmp_path)


def test_the_wheel_serves_conda_forges_python_and_names_the_remedy_if_that_has_no_shared_library(tmp_path):
    """That Python is linked statically, and lacks the functions of newer systems."""
    prefix = tmp_path / "conda"
    create_conda(prefix, "python={}.{}".format(*sys.version_info), "pip")
    execute(prefix / "bin/python", "-m", "pip", "install", "--no-compile", WHEEL, check=True)
    assert_runs_programs(prefix / "bin/cuze", tmp_path)
    done = execute(prefix / "bin/cuze", "bundle", tmp_path / "bundle")
    assert (done.returncode, done.stderr) == (0, "")
    assert_right(on_bundle(tmp_path / "bundle", program("cublas")), "cublas")

    for library in prefix.glob("lib/libpython*"):
        library.unlink()
    done = sandboxed([*newer_debian(), "--ro-bind", prefix, prefix], prefix / "bin/cuze", "doctor")
    assert done.returncode == 1 and "this Python has no shared library" in done.stdout
    assert "--enable-shared" in done.stdout and "CUZE_PYTHON_HOME" in done.stdout


def test_an_install_from_a_git_url(tmp_path):
    """Of a new repository, which has all that git does not ignore. The compiler is that of newer systems."""
    create_conda(tmp_path / "gcc", "gcc_linux-64=14", "sysroot_linux-64=2.34")
    origin = tmp_path / "origin"
    execute("git", "init", "--bare", origin, check=True)
    git = ("git", f"--git-dir={origin}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=")
    execute(*git, "add", "--all", check=True)
    execute(*git, "commit", "--message=All", check=True)
    cuze = installed(tmp_path, f"git+{origin.as_uri()}", CC=str(tmp_path / "gcc/bin/x86_64-conda-linux-gnu-gcc"))
    assert_runs_programs(cuze, tmp_path)
    interpreted = os.environ | {"CUZE_TIER": "interpreter"}
    done = execute(cuze, "doctor", "--full", env=interpreted, cwd=tmp_path)
    assert done.returncode == 0, done.stdout


def test_the_ci_job_keeps_its_cache(tmp_path):
    """The second job, on a new machine, may start no compiler."""
    job = yaml.safe_load(recipe("A CI job"))
    runnable(job["env"]["CUZE_CPU_LEVEL"])
    (tmp_path / "dist").symlink_to(WHEEL.parent)
    shutil.copy(program("demo"), tmp_path / "app")
    cache_step, *steps = job["steps"]
    homes = [tmp_path / "first", tmp_path / "second"]
    caches = [home / cache_step["with"]["path"].removeprefix("~/") for home in homes]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("CUZE_", "XDG_CACHE"))}
    inherited |= job["env"] | {"PATH": f"{Path(sys.base_prefix, 'bin')}:{os.defpath}", "CUZE_TIER": "native"}
    for home, processes in zip(homes, "10"):
        if caches[0].exists():
            shutil.copytree(*caches)
        variables = inherited | {"HOME": str(home), "CUZE_PROCESSES": processes}
        outcomes = [execute(needed("bash", "bash"), "-ec", step["run"], env=variables, cwd=tmp_path) for step in steps]
        assert_right(outcomes[-1], "demo")
