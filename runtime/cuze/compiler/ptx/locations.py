"""Finds the place in the user's source that a line of PTX came from."""

from __future__ import annotations

import re
from bisect import bisect_right

from cuze.compiler.ptx.unit import Routine

_LOCATION = re.compile(
    r"\.loc\s+(\d{1,9})\s+(\d{1,9})\s+(\d+)(?:\s*,\s*function_name[^,]*,\s*inlined_at\s+(\d{1,9})\s+(\d{1,9})\s+(\d+))?"
)
_MOST_FRAMES = 8
_ESCAPE = re.compile(rb"\\([0-3][0-7]{2}|.)")


def _unescaped(path: str) -> str:
    data = _ESCAPE.sub(lambda match: bytes([int(match[1], 8)]) if match[1][1:] else match[1], path.encode())
    return data.decode(errors="replace")


class Locations:
    def __init__(self, routine: Routine) -> None:
        assert routine.body
        text, files = routine.text, routine.unit.files
        self._lines: list[int] = []
        self._frames: list[tuple[str, ...]] = []
        latest: dict[tuple[str, ...], tuple[str, ...]] = {}
        line, position = routine.unit.line_at(routine.body.start), 0

        def frames_of(file: str, number: str, column: str) -> tuple[str, ...]:
            return (f"{_unescaped(files[int(file)])}:{number}",) if int(file) in files and int(number) else ()

        for found in _LOCATION.finditer(text):
            line, position = line + text.count("\n", position, found.start()), found.start()
            own, caller = found.groups()[:3], found.groups()[3:]
            frames = frames_of(*own) + ((latest.get(caller) or frames_of(*caller)) if caller[0] else ())
            latest[own] = frames[:1] + frames[1:][1 - _MOST_FRAMES :]
            self._lines.append(line)
            self._frames.append(latest[own])

    def at(self, line: int) -> tuple[str, ...]:
        """A file and line, and then each call that it was inlined at."""
        index = bisect_right(self._lines, line)
        return (self._frames[index - 1] if index else ()) or (f"PTX line {line}",)
