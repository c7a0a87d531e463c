"""A Python process that answers the runtime's requests. It is no child of the program, and ends with it."""

from __future__ import annotations

import _socket
import errno
import os

from cuze.generated._native import ffi, lib
from cuze.host.descriptors import Descriptor, DescriptorLost, memory_file
from cuze.host.messaging import ADOPTED, receive, send
from cuze.host.python import python_command
from cuze.settings import may_start_processes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

# A program that closes our descriptors so often during one request will go on doing so.
_MOST_LOSSES = 8

#: Of all helpers. A forked child must not keep them alive, nor talk to them.
_held: set[Descriptor] = set()


class HelperEnded(Exception):
    """Its text is the last line that the process printed, if any."""


def _close(descriptors: Sequence[Descriptor]) -> None:
    for descriptor in descriptors:
        descriptor.close()
        _held.discard(descriptor)


os.register_at_fork(after_in_child=lambda: _close(list(_held)))


def _spawn(command: Sequence[str], environment: Sequence[str], descriptors: Sequence[Descriptor]) -> None:
    words = [ffi.new("char[]", os.fsencode(word)) for word in command]
    variables = [ffi.new("char[]", os.fsencode(variable)) for variable in environment]
    numbers = [descriptor.fileno() for descriptor in descriptors]
    if error := lib.cuze_host_spawn([*words, ffi.NULL], [*variables, ffi.NULL], numbers, len(numbers)):
        raise OSError(error, os.strerror(error), command[0])


class _Channel:
    """Checks its descriptor for each transfer, since the program goes on during a request in the background."""

    def __init__(self, descriptor: Descriptor) -> None:
        self._descriptor = descriptor

    def _call(self, method: Callable[..., Any], *args: Any) -> Any:
        socket = _socket.socket(fileno=self._descriptor.fileno())
        try:
            return method(socket, *args)
        finally:
            socket.detach()

    def sendall(self, data: bytes, flags: int, /) -> None:
        self._call(_socket.socket.sendall, data, flags)

    def recv(self, size: int, /) -> bytes:
        return bytes(self._call(_socket.socket.recv, size))


class Helper:
    """Runs the `main` of a module, which passes a function to `serving.serve`. For one thread at a time."""

    def __init__(self, module: str, python_options: Sequence[str] = ()) -> None:
        self._command = python_command(module, *python_options)
        self._descriptors: list[Descriptor] = []

    def _hold(self, number: int) -> Descriptor:
        descriptor = Descriptor(number)
        self._descriptors.append(descriptor)
        _held.add(descriptor)
        return descriptor

    def _start(self) -> None:
        self.close()
        if not may_start_processes():
            raise OSError(errno.EPERM, "CUZE_PROCESSES is 0")
        our_channel, their_channel = (self._hold(end.detach()) for end in _socket.socketpair())
        self._channel = _Channel(our_channel)
        their_lifeline, _ = (self._hold(end) for end in os.pipe())
        self._output = self._hold(memory_file("cuze-worker-output"))
        command = [*self._command, ADOPTED] if lib.cuze_host_adopts_orphans() else self._command
        environment = [f"{name}={value}" for name, value in os.environ.items() if name != "LD_PRELOAD"]
        _spawn(command, environment, [their_channel, self._output, self._output, their_lifeline])
        for theirs in (their_channel, their_lifeline):
            _close([theirs])
            self._descriptors.remove(theirs)

    @property
    def _has_lost_descriptors(self) -> bool:
        return not all(descriptor.is_ours for descriptor in self._descriptors)

    def _try_to_send(self, request: Any) -> bool:
        """False if the process has gone, or if the program has closed a descriptor that leads to it."""
        if not self._descriptors or self._has_lost_descriptors:
            return False
        try:
            send(self._channel, request)
        except ConnectionError:
            return False
        return True

    def _exchange(self, request: Any) -> Any:
        try:
            if not self._try_to_send(request):
                self._start()
                send(self._channel, request)
            return receive(self._channel)
        except (EOFError, OSError) as error:
            failure = self._cause_of(error)
            self.close()
            raise failure from None

    def _cause_of(self, error: Exception) -> Exception:
        """The loss of a descriptor can show as any error, and as the end of the process."""
        if self._has_lost_descriptors:
            return DescriptorLost()
        if isinstance(error, EOFError | ConnectionError):
            printed = os.pread(self._output.fileno(), 1 << 16, 0)
            return HelperEnded(printed.decode(errors="replace").strip().rpartition("\n")[2])
        return error

    def ask(self, *request: Any) -> Any:
        """Starts a process if none listens, and raises OSError if it cannot. A request may be carried out twice."""
        for _ in range(_MOST_LOSSES - 1):
            try:
                return self._exchange(request)
            except DescriptorLost:
                continue
        return self._exchange(request)

    def close(self) -> None:
        _close(self._descriptors)
        self._descriptors = []
