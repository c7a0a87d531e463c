"""Lines for the user, on standard error."""

from __future__ import annotations

import os

_said: set[str] = set()


def printable(text: str) -> str:
    """Names and paths from a binary must not steer the terminal, or pass for lines of ours."""
    return text if text.isprintable() else "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def say(text: str) -> None:
    try:
        os.write(2, f"{text}\n".encode(errors="replace"))
    except OSError:
        pass


def say_once(text: str) -> None:
    if text not in _said:
        _said.add(text)
        say("cuze: " + "\n".join(map(printable, text.split("\n"))))
