"""Runs a file of pytest cases with a client's own Python, under `cuze run`."""

from support.tools import run


def pytest_words(file, chosen=""):
    """A client's Python takes nothing from this project's configuration."""
    return [
        "-m",
        "pytest",
        "--noconftest",
        "-c",
        "/dev/null",
        "-p",
        "no:cacheprovider",
        "--capture=sys",
        "-k",
        chosen,
        file,
    ]


def assert_cases_pass_in(python, file, chosen="", **variables):
    """Returns what they printed on stderr."""
    done = run(python, *pytest_words(file, chosen), **variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stderr
