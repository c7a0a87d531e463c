"""The life of a helper process, from its own side."""

from __future__ import annotations

import _socket
import fcntl
import os
import select
import sys

from cuze.host.messaging import ADOPTED, CHANNEL, LIFELINE, receive, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

_ADOPTED_IDLE_SECONDS = 2


def _end_with_program() -> None:
    """The program holds the other end of a pipe. Its closing raises SIGIO, which ends this process even within LLVM."""
    fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(LIFELINE, fcntl.F_SETFL, os.O_ASYNC)
    if select.select([LIFELINE], [], [], 0)[0]:
        os._exit(0)


def serve(answer: Callable[..., Any], tidy: Callable[[], None] = lambda: None) -> NoReturn:
    """`tidy` runs after each answer is sent, while the program goes on."""
    os.closerange(LIFELINE + 1, os.sysconf("SC_OPEN_MAX"))
    _end_with_program()
    channel = _socket.socket(fileno=CHANNEL)
    # The first process of a container adopts all orphans, and may wait until it has no child left.
    patience = _ADOPTED_IDLE_SECONDS if ADOPTED in sys.argv else None
    try:
        while True:
            send(channel, answer(*receive(channel)))
            tidy()
            if not select.select([channel], [], [], patience)[0]:
                channel.shutdown(_socket.SHUT_RD)  # a request is either still read, or fails to be sent
    except (EOFError, ConnectionError):
        os._exit(0)
