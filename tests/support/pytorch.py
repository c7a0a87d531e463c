"""Runs conda-forge's PyTorch, from the environment that `make test-pytorch` installs, under `cuze run`."""

from support.tools import ENVIRONMENT, ROOT, needed, run

PYTORCH = ENVIRONMENT / "pytorch"


def run_pytorch(*arguments, **options):
    needed(PYTORCH / ".installed", "it with `make test-pytorch`")
    return run(PYTORCH / "bin/python", *arguments, **options)


def assert_cases_pass(cases, chosen="", **options):
    """Those of a file in tests/pytorch, in one process. Returns what they printed on stderr."""
    words = ["--noconftest", "-c", "/dev/null", "-p", "no:cacheprovider", "--capture=sys", "-k", chosen]
    done = run_pytorch("-m", "pytest", *words, ROOT / "tests/pytorch" / cases, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stderr
