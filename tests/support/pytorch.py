"""Runs conda-forge's PyTorch, from the environment that `make test-pytorch` installs, under `cuze run`."""

import os

from support.cases import assert_cases_pass_in
from support.tools import CUZE, ENVIRONMENT, ROOT, execute, needed, run

PYTORCH = ENVIRONMENT / "pytorch"
SCRIPTS = ROOT / "tests/pytorch"


def _python():
    needed(PYTORCH / ".installed", "it with `make test-pytorch`")
    return PYTORCH / "bin/python"


def run_pytorch(*arguments, **options):
    return run(_python(), *arguments, **options)


def run_as_a_user(folder, *arguments, options=(), **variables):
    """Through the command, with the environment not activated. What PyTorch compiles goes into the folder."""
    caches = dict.fromkeys(("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR", "TORCH_EXTENSIONS_DIR"), str(folder))
    environment = os.environ | caches | {"PATH": "/usr/bin:/bin"} | variables
    command = [CUZE, "run", *options, "--", _python(), *arguments]
    return execute(*command, env=environment, cwd=folder, timeout=900)


def assert_cases_pass(cases, chosen="", **options):
    """Those of a file in tests/pytorch, in one process. Returns what they printed on stderr."""
    return assert_cases_pass_in(_python(), SCRIPTS / cases, chosen, **options)
