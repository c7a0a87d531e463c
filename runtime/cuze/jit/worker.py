"""The compiler's own process, which keeps LLVM and its crashes out of the user's."""

from __future__ import annotations

import _socket
import fcntl
import gc
import os
import select
import signal
import sys
from typing import TYPE_CHECKING, Any

from cuze.binary.errors import DamagedImage
from cuze.binary.payload import Payload, text_of
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Fields, Shape, Target
from cuze.jit.worker_process import LIFELINE, receive, send, subject_of

if TYPE_CHECKING:
    from cuze.compiler.ptx.kernel import Kernel

_KEPT_PROGRAMS = 16
#: A module's units, and whether its kernels are checked.
Contents = tuple[list[Payload], bool]


def build(kernel: Kernel, target: Target, shape: Shape) -> bytes:
    if target.format == "cpu":
        from cuze.compiler.cpu import backend

        return backend.build(kernel, target, shape)
    from cuze.compiler.spirv import backend as spirv

    return spirv.build(kernel, target, shape)


class Worker:
    def __init__(self) -> None:
        self._programs: dict[bytes, Program] = {}
        #: A kernel is usually described and then built, and building uses it up.
        self._described: Kernel | None = None

    def _program(self, digest: bytes, source: Contents | None) -> Program | None:
        """Keeps those that were used last."""
        program = self._programs.pop(digest, None)
        if program is None:
            if source is None:
                return None
            units, is_checked = source
            program = Program([text_of(unit) for unit in units], is_checked)
        self._programs[digest] = program
        if len(self._programs) > _KEPT_PROGRAMS:
            del self._programs[next(iter(self._programs))]
        return program

    def _lower(self, program: Program, name: str) -> Kernel:
        from cuze.compiler.ptx.kernel import Kernel

        kernel, self._described = self._described, None
        return kernel if kernel and kernel.source is program.kernels[name] else Kernel(program, name)

    def describe_module(self, program: Program) -> Any:
        return program.describe()

    def describe_kernel(self, program: Program, name: str) -> Any:
        self._described = self._lower(program, name)
        return self._described.describe()

    def build(self, program: Program, name: str, target: Fields, shape: Shape) -> bytes:
        return build(self._lower(program, name), Target(*target), shape)

    def answer(self, action: str, digest: bytes, source: Contents | None, args: tuple[Any, ...]) -> tuple[str, Any]:
        subject = subject_of(args)
        try:
            program = self._program(digest, source)
            if program is None:
                return "unknown", None
            return "done", getattr(self, action)(program, *args)
        except CompileError as error:
            is_named = not args or str(error).startswith("kernel ")
            return error.kind, str(error) if is_named else f"{subject}: {error}"
        except MemoryError:
            return "internal", f"the compiler ran out of memory on {subject}; allow it more"
        except DamagedImage as error:
            return "invalid", f"the PTX cannot be read: {error}"
        except Exception as error:
            return "internal", f"cuze's compiler failed on {subject} ({error!r:.300}); please report this"


def _end_with_program() -> None:
    """The program holds the other end of a pipe. Its closing raises SIGIO, which ends this process even within LLVM."""
    signal.signal(signal.SIGIO, signal.SIG_DFL)
    fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(LIFELINE, fcntl.F_SETFL, os.O_ASYNC)
    if select.select([LIFELINE], [], [], 0)[0]:
        os._exit(0)


def main() -> None:
    if os.fork():
        os._exit(0)
    os.closerange(LIFELINE + 1, 1 << 16)
    _end_with_program()
    os.chdir("/")
    sys.setrecursionlimit(20000)
    gc.set_threshold(200_000, 20, 20)  # the IR is many small objects that all stay alive
    channel, worker = _socket.socket(fileno=0), Worker()
    try:
        while True:
            send(channel, worker.answer(*receive(channel)))
    except (EOFError, OSError):
        os._exit(0)
