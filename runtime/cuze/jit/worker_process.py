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

_LAUNCHER = "import sys; sys.path.append(sys.argv[1]); from cuze.jit.worker import main; main()"
#: The worker's descriptor of a pipe that nothing is written to.
LIFELINE = 3


def subject_of(args: tuple[object, ...]) -> str:
    """What a request is about, for messages. One about a kernel has its name as the first argument."""
    return f"kernel {args[0]}" if args else "a module"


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
    It ends with the program."""

    def __init__(self) -> None:
        self._channel, theirs = _socket.socketpair()
        self._output = os.memfd_create("cuze-worker-output")
        their_lifeline, self._lifeline = os.pipe()
        os.register_at_fork(after_in_child=self.close)
        site_packages = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
        streams = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0), *((os.POSIX_SPAWN_DUP2, self._output, n) for n in (1, 2))]
        streams.append((os.POSIX_SPAWN_DUP2, their_lifeline, LIFELINE))
        command = [sys.executable, "-I", "-c", _LAUNCHER, site_packages]
        environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
        try:
            child = os.posix_spawn(command[0], command, environment, file_actions=streams, setsid=True, setsigmask=())
        except OSError as error:
            self.close()
            raise CompileError(f"cannot start the compiler with {command[0]}: {error.strerror}", "internal") from None
        finally:
            theirs.close()
            os.close(their_lifeline)
        try:
            os.waitpid(child, 0)
        except ChildProcessError:  # the host reaps children itself
            pass

    def close(self) -> None:
        if self._channel.fileno() >= 0:
            self._channel.close()
            os.close(self._output)
            os.close(self._lifeline)

    def is_alive(self) -> bool:
        """Between requests there is nothing to read, unless the worker has gone."""
        try:
            self._channel.recv(1, _socket.MSG_DONTWAIT)
        except BlockingIOError:
            return True
        except OSError:
            pass
        self.close()
        return False

    def exchange(self, request: tuple[str, bytes, object, tuple[object, ...]]) -> Any:
        """A request is an action, a module's digest, its contents or None, and the action's arguments."""
        try:
            send(self._channel, request)
            return receive(self._channel)
        except (EOFError, OSError):
            last_words = os.pread(self._output, 1 << 16, 0).decode(errors="replace").strip().splitlines()[-1:]
            self.close()
            reason = last_words[0] if last_words else "it was killed, perhaps for want of memory"
            message = f"the compiler process ended while it worked on {subject_of(request[-1])}: {reason}"
            raise CompileError(message, "internal") from None
