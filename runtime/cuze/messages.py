"""Lines for the user, on standard error."""

from __future__ import annotations

import _signal
import os

_RAISED_BY_WRITES = {_signal.SIGPIPE, _signal.SIGXFSZ}
_said: set[str] = set()


def printable(text: str) -> str:
    """Names and paths from a binary must not steer the terminal, or pass for lines of ours."""
    return text if text.isprintable() else "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def write_whole(number: int, data: bytes) -> None:
    """A reader that has gone, or a file at its limit, gives an error here and no signal to the program."""
    mask = _signal.pthread_sigmask(_signal.SIG_BLOCK, _RAISED_BY_WRITES)
    try:
        while data:
            data = data[os.write(number, data) :]
    except OSError:
        _signal.sigtimedwait(_RAISED_BY_WRITES, 0)
        raise
    finally:
        _signal.pthread_sigmask(_signal.SIG_SETMASK, mask)


def say(text: str) -> None:
    try:
        write_whole(2, f"{text}\n".encode(errors="backslashreplace"))
    except OSError:
        pass


def say_once(text: str) -> None:
    if text not in _said:
        _said.add(text)
        say("cuze: " + "\n".join(map(printable, text.split("\n"))))
