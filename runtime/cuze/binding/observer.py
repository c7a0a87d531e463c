"""Watches each call under --trace and --check."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from cuze.binding.decoding import Decoder
from cuze.binding.entry import Entry
from cuze.binding.library import Library
from cuze.driver.threads import lock
from cuze.messages import say
from cuze.tools.attached import checker, timeline

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words
    from cuze.tools.trace_file import Draft


def _begin(entry: Entry) -> Draft | None:
    if not timeline:
        return None
    with lock:
        return timeline.begin_call(entry.name)


def observed(library: Library, entry: Entry, run: Run) -> Run:
    if not entry.is_exported:
        return run
    decoder = Decoder(library.table)

    def observe(words: Words) -> int:
        draft = _begin(entry)
        start = time.monotonic_ns()
        try:
            status = run(words) or 0
        except Exception as error:
            status = library.status_for(entry, error, words[-1])
        end = time.monotonic_ns()
        is_misuse = library.is_misuse(entry, status)
        if timeline or is_misuse:
            with lock:
                text = decoder.call_text(entry, words, status)
                if timeline:
                    say(f"cuze: {text} ({(end - start) / 1e3:.0f} us)")
                    timeline.end_call(draft, entry.name, start, end, decoder.status_name(status))
                if checker and is_misuse:
                    checker.report(entry.name, f"{entry.name} was given an invalid argument", [text])
        return status

    return observe
