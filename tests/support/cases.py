"""Runs a file of pytest cases with a client's own Python, under `cuze run`."""

from support.tools import run


def assert_cases_pass_in(python, file, chosen="", **variables):
    """Returns what they printed on stderr."""
    options = ["--noconftest", "-c", "/dev/null", "-p", "no:cacheprovider", "--capture=sys", "-k", chosen]
    done = run(python, "-m", "pytest", *options, file, **variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stderr
