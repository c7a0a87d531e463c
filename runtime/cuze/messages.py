"""Lines for the user, on standard error."""

from __future__ import annotations

import os

_said: set[str] = set()


def say(text: str) -> None:
    try:
        os.write(2, f"{text}\n".encode(errors="replace"))
    except OSError:
        pass


def say_once(text: str) -> None:
    if text not in _said:
        _said.add(text)
        say(f"cuze: {text}")
