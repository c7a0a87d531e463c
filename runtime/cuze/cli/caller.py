"""The variables and signals that the command's caller meant for the program, from the notes of launcher.c."""

from __future__ import annotations

import os
import signal
from collections.abc import Mapping

_SET_ASIDE, _IGNORED_SIGNALS = "CUZE_CALLERS_", "CUZE_IGNORED_SIGNALS"
# Those that the launcher sets aside. Under their plain names, Python or pytest has added them since.
_STARTS, _NAMES = ("PYTHON", "PYTEST_"), ("__PYVENV_LAUNCHER__", "LC_CTYPE")


def without_its_variables(variables: Mapping[str, str]) -> dict[str, str]:
    """Without those that would steer a Python of ours."""
    return {name: value for name, value in variables.items() if not (name.startswith(_STARTS) or name in _NAMES)}


def environment() -> dict[str, str]:
    if _IGNORED_SIGNALS not in os.environ:  # no launcher has run
        return dict(os.environ)
    variables = without_its_variables(os.environ)
    del variables[_IGNORED_SIGNALS]
    # Python cannot pass on a variable without a name.
    return {name.removeprefix(_SET_ASIDE): value for name, value in variables.items() if name}


def restore_signals() -> None:
    ignored = os.environ.get(_IGNORED_SIGNALS, "").split()
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_IGN if number.name in ignored else signal.SIG_DFL)
