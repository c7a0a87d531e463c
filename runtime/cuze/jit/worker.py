"""The compiler's own process, which keeps LLVM and its crashes out of the user's."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING, Any

from cuze.binary.errors import DamagedImage
from cuze.binary.payload import Payload, text_of
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.program import Program
from cuze.compiler.ptx.validation import validate
from cuze.compiler.target import Fields, Shape, Target
from cuze.host.serving import serve
from cuze.jit.worker_process import subject_of

if TYPE_CHECKING:
    from cuze.compiler.ptx.kernel import Kernel

_KEPT_PROGRAMS = 16
#: A module's units, whether its kernels are checked, whether it is alone, and the digest and contents of its base.
Contents = tuple[list[Payload], bool, bool, "tuple[bytes, Contents] | None"]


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

    def program(self, digest: bytes, source: Contents | None) -> Program | None:
        """Keeps those that were used last."""
        program = self._programs.pop(digest, None)
        if program is None:
            if source is None:
                return None
            units, is_checked, is_alone, base = source
            program = Program([text_of(unit) for unit in units], is_checked, is_alone, base and self.program(*base))
        self._programs[digest] = program
        if len(self._programs) > _KEPT_PROGRAMS:
            del self._programs[next(iter(self._programs))]
        return program

    def lower(self, program: Program, name: str) -> Kernel:
        from cuze.compiler.ptx.kernel import Kernel

        kernel, self._described = self._described, None
        return kernel if kernel and kernel.source is program.kernels[name] else Kernel(program, name)

    def describe_module(self, program: Program) -> Any:
        return program.describe()

    def check_input(self, program: Program) -> bool:
        for unit in program.units:
            validate(unit)
        return True

    def check_link(self, program: Program) -> bool:
        program.linker.check_linked()
        return self.check_open_link(program)

    def check_open_link(self, program: Program) -> bool:
        return not any(program.linker.undefined())

    def describe_kernel(self, program: Program, name: str) -> Any:
        self._described = self.lower(program, name)
        return self._described.describe()

    def build(self, program: Program, name: str, target: Fields, shape: Shape) -> bytes:
        return build(self.lower(program, name), Target(*target), shape)

    def answer(self, action: str, digest: bytes, source: Contents | None, args: tuple[Any, ...]) -> tuple[str, Any]:
        subject = subject_of(args)
        try:
            program = self.program(digest, source)
            if program is None:
                return "unknown", None
            return "done", getattr(self, action)(program, *args)
        except CompileError as error:
            is_named = not args or str(error).startswith("kernel ")
            return error.kind, str(error) if is_named else f"{subject}: {error}"
        except MemoryError:
            return (
                "internal",
                f"the compiler ran out of memory on {subject}; raise the limit (`ulimit -v`), or free some",
            )
        except DamagedImage as error:
            return "invalid", f"the PTX cannot be read: {error}; build or copy the file again"
        except Exception as error:
            return "internal", f"cuze's compiler failed on {subject} ({error!r:.300}); please report this"


def main() -> None:
    os.chdir("/")
    sys.setrecursionlimit(20000)
    gc.set_threshold(200_000, 20, 20)  # the IR is many small objects that all stay alive
    serve(Worker().answer)
