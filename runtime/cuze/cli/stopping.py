"""Holds back the signals that end a command, for a command that must tidy up first."""

from __future__ import annotations

import signal
from collections.abc import Callable

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Stopped(KeyboardInterrupt):
    """Python's own compiler would swallow any other exception, if a signal comes while it folds constants."""

    def __init__(self, number: int) -> None:
        self.number = number


def ignore_stopping_signals() -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _stop(number: int, _frame: object) -> None:
    ignore_stopping_signals()
    raise Stopped(number)


def handle_stopping_signals(handler: Callable[[int, object], None]) -> None:
    """Those that the caller ignores stay ignored."""
    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def raise_at_stopping_signals() -> None:
    """Once."""
    handle_stopping_signals(_stop)


def obey(number: int) -> None:
    """Lets the signal do what it would have done without a handler."""
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
