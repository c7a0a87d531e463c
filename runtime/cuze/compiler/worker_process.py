"""Starts the worker, and carries messages to and from it."""

from __future__ import annotations

import _socket
import marshal
import os
import sys

from cuze.compiler.errors import CompileError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LAUNCHER = "import sys; sys.path.append(sys.argv[1]); from cuze.compiler.worker import main; main()"


def send(channel: _socket.socket, message: Any) -> None:
    data = marshal.dumps(message)
    channel.sendall(len(data).to_bytes(8, "little") + data, _socket.MSG_NOSIGNAL)


def _read(channel: _socket.socket, size: int) -> bytearray:
    data = bytearray()
    while len(data) < size:
        part = channel.recv(min(size - len(data), 1 << 20))
        if not part:
            raise EOFError
        data += part
    return data


def receive(channel: _socket.socket) -> Any:
    return marshal.loads(_read(channel, int.from_bytes(_read(channel, 8), "little")))


class WorkerProcess:
    """The worker detaches at once, so that a program that waits for all its children never waits for it.
    It ends when its end of the socket closes."""

    def __init__(self) -> None:
        self._channel, theirs = _socket.socketpair()
        self._output = os.memfd_create("cuze-worker-output")
        self.is_alive = True
        site_packages = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
        streams = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0), *((os.POSIX_SPAWN_DUP2, self._output, n) for n in (1, 2))]
        command = [sys.executable, "-I", "-c", _LAUNCHER, site_packages]
        environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
        try:
            child = os.posix_spawn(command[0], command, environment, file_actions=streams, setsid=True, setsigmask=())
        except OSError as error:
            raise CompileError(f"cannot start the compiler with {command[0]}: {error.strerror}", "internal") from None
        finally:
            theirs.close()
        try:
            os.waitpid(child, 0)
        except ChildProcessError:  # the host reaps children itself
            pass

    def exchange(self, request: Any) -> Any:
        try:
            send(self._channel, request)
            return receive(self._channel)
        except (EOFError, OSError):
            self.is_alive = False
            self._channel.close()
            last_words = os.pread(self._output, 1 << 16, 0).decode(errors="replace").strip().splitlines()[-1:]
            os.close(self._output)
            reason = last_words[0] if last_words else "it may have run out of memory"
            raise CompileError(f"the compiler process ended ({reason})", "internal") from None
