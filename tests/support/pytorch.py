"""Runs conda-forge's PyTorch, from the environment that `make test-pytorch` installs, under `cuze run`."""

import os

from support.tools import CUZE, ENVIRONMENT, ROOT, execute, needed, run

PYTORCH = ENVIRONMENT / "pytorch"
SCRIPTS = ROOT / "tests/pytorch"


def run_pytorch(*arguments, **options):
    needed(PYTORCH / ".installed", "it with `make test-pytorch`")
    return run(PYTORCH / "bin/python", *arguments, **options)


def run_as_a_user(folder, *arguments, options=(), **variables):
    """Through the command, with the environment not activated. What PyTorch compiles goes into the folder."""
    needed(PYTORCH / ".installed", "it with `make test-pytorch`")
    caches = dict.fromkeys(("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR", "TORCH_EXTENSIONS_DIR"), str(folder))
    environment = os.environ | caches | {"PATH": "/usr/bin:/bin"} | variables
    command = [CUZE, "run", *options, "--", PYTORCH / "bin/python", *arguments]
    return execute(*command, env=environment, cwd=folder, timeout=900)


def pytest_words(cases, chosen=""):
    plain = ["--noconftest", "-c", "/dev/null", "-p", "no:cacheprovider", "--capture=sys"]
    return ["-m", "pytest", *plain, "-k", chosen, SCRIPTS / cases]


def assert_cases_pass(cases, chosen="", **options):
    """Those of a file in tests/pytorch, in one process. Returns what they printed on stderr."""
    done = run_pytorch(*pytest_words(cases, chosen), **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stderr
