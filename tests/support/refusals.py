"""Checks that the `cuze` command refuses an input quickly, with little memory."""

import resource

import pytest

from support.tools import CUZE, execute

_MEMORY, _SECONDS = 1 << 30, 60

each_command = pytest.mark.parametrize("command", [["inspect"], ["compile", "--emit", "ir"]], ids=" ".join)


def _cap():
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_SECONDS, _SECONDS))


def assert_refused(content, message, command, folder):
    (folder / "input").write_bytes(content if isinstance(content, bytes) else content.encode())
    done = execute(CUZE, *command, "input", cwd=folder, preexec_fn=_cap)
    output = done.stdout + done.stderr
    assert done.returncode in (1, 2) and message in output and "Traceback" not in output and len(output) < 1000
