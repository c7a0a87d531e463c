"""Threads of ours that call functions in a stream's order, where Level Zero's own cannot."""

from __future__ import annotations

import _thread

from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.streams.event_pool import Mark
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import unlocked
from cuze.generated import zec
from cuze.generated._native import lib
from cuze.messages import say_once
from cuze.ze.base import ZeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A call that is stuck behind an endless kernel must not hold up the exit.
_SECONDS_TO_LEAVE = 2

_relays: dict[Stream, _Relay] = {}
_relays_lock = _thread.allocate_lock()


class _Call:
    def __init__(self, before: Mark, function: Callable[[], None], is_callback: bool, after: Mark) -> None:
        self.before, self.function, self.is_callback, self.after = before, function, is_callback, after


class _Relay:
    """Works through one stream's calls, and ends when none is left."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.calls: list[_Call] = []
        #: Held while the thread may be in Level Zero. A signal wakes the program before its call has returned.
        self.in_level_zero = _thread.allocate_lock()

    def _next_call(self) -> _Call | None:
        with _relays_lock:
            if self.calls:
                return self.calls.pop(0)
            del _relays[self.stream]
            return None

    def _call_back(self, function: Callable[[], None]) -> None:
        """The program's code may never return, so nothing waits for it."""
        self.in_level_zero.release()
        try:
            function()
        finally:
            self.in_level_zero.acquire()

    def _make(self, call: _Call) -> None:
        while not call.before.event.wait(lib.CUZE_SLICE_NANOSECONDS):
            if system.is_closed:
                return
        if call.is_callback:
            self._call_back(call.function)
        else:
            call.function()
        if not system.is_closed:
            call.after.event.signal()

    def run(self) -> None:
        with self.in_level_zero:
            while not system.is_closed and (call := self._next_call()):
                try:
                    self._make(call)
                except ZeError as error:
                    if error.status != zec.RESULT_ERROR_DEVICE_LOST:  # the program's next wait reports that
                        say_once(
                            f"a host function cannot run, and its stream stays blocked: Level Zero answered {error}"
                        )


def call_on_own_thread(stream: Stream, function: Callable[[], None], is_callback: bool = False) -> None:
    """Later commands wait until the function returns. It runs without the driver's lock, and unless it is a
    callback, it may use Level Zero."""
    with stream.turn() as commands:
        before, after = stream.events.take(), stream.events.take(signalled_by_host=True)
        commands.signal(before.event)
        stream.append_wait(after)
    with _relays_lock:
        if stream not in _relays:
            _relays[stream] = _Relay(stream)
            _thread.start_new_thread(_relays[stream].run, ())
        _relays[stream].calls.append(_Call(before, function, is_callback, after))


def wait_for_relays(context: Context) -> None:
    """Until they have left Level Zero, which they do once the context is idle or the driver is closed."""
    for relay in list(_relays.values()):
        if relay.stream.context is context and unlocked(relay.in_level_zero.acquire, True, _SECONDS_TO_LEAVE):
            relay.in_level_zero.release()
