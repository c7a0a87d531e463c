"""A module as a worker holds it. Its public methods are the actions that a request can name."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.fingerprint import Fingerprints
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.shelf import Shelf
from cuze.compiler.target import Target
from cuze.jit.cache import digest
from cuze.jit.claims import find_or_make

if TYPE_CHECKING:
    from collections.abc import Callable

    from cuze.compiler.interface import KernelInfo, ModuleInfo, Steps
    from cuze.compiler.ptx.program import Program
    from cuze.compiler.ptx.survey import Survey
    from cuze.compiler.target import Fields, Shape
    from cuze.jit.cache import Cache

# A library may ask about several kernels before it launches one.
_KEPT_KERNELS = 4


class Module:
    def __init__(self, program: Program, digest: bytes, cache: Cache | None) -> None:
        self.program, self._digest, self._cache = program, digest, cache
        self._shelf = Shelf(program)
        #: A kernel is usually described and then built, and building uses it up.
        self._described: dict[str, Kernel] = {}

    @cached_property
    def _fingerprints(self) -> Fingerprints:
        return Fingerprints(self.program)

    @cached_property
    def _survey(self) -> Survey:
        from cuze.compiler.ptx.survey import Survey

        return Survey(self.program)

    def _take(self, name: str) -> Kernel:
        return self._described.pop(name, None) or Kernel(self.program, name, self._shelf)

    def describe_module(self) -> ModuleInfo:
        return self.program.describe()

    def check_input(self) -> bool:
        from cuze.compiler.ptx.validation import validate

        for unit in self.program.units:
            validate(unit)
        return True

    def check_link(self) -> bool:
        self.program.linker.check_linked()
        return self.check_open_link()

    def check_open_link(self) -> bool:
        return not any(self.program.linker.undefined())

    def _describe(self, name: str) -> KernelInfo:
        kernel = self._described[name] = self._take(name)
        if len(self._described) > _KEPT_KERNELS:
            del self._described[next(iter(self._described))]
        return kernel.describe()

    def describe_kernel(self, name: str) -> tuple[bytes, KernelInfo]:
        """With the fingerprint that its code is cached by. Checked code knows its lines, which any edit may move."""
        if self.program.is_checked or not self._cache:
            return digest(self._digest, name), self._describe(name)
        try:
            self.program.check_stands_in(self.program.kernels[name])
        except CompileError as error:
            raise CompileError(f"kernel {name}: {error}") from None
        fingerprint = self._fingerprints.of(name)
        info: KernelInfo | None = self._cache.get((fingerprint, "description"))
        if info is None:
            info = self._describe(name)
            self._cache.put((fingerprint, "description"), info)
        return fingerprint, info

    def build_steps(self, name: str) -> Steps:
        from cuze.compiler.interpreted import backend

        kernel = self._take(name)
        steps = backend.build(kernel)
        kernel.function.dismantle()
        return steps

    def _kept(self, key: object, make: Callable[[], bytes]) -> bytes:
        return bytes(find_or_make(self._cache, key, lambda: ("done", make()))[1]) if self._cache else make()

    def build(self, name: str, fields: Fields, shape: Shape) -> bytes:
        target = Target(*fields)
        if target.format == "cpu":
            from cuze.compiler.cpu import backend

            return backend.build(self._take(name), target, shape, self._kept)
        from cuze.compiler.spirv import backend as spirv

        return spirv.build(self._take(name), target, shape)

    def survey(self, names: list[str]) -> list[list[str] | None]:
        return [self._survey.lacks_of(name) for name in names]

    def check_for_spirv(self, name: str) -> None:
        from cuze.compiler.spirv import backend as spirv

        spirv.check(self._take(name))

    def emit(self, name: str, form: str, fields: Fields, shape: Shape) -> bytes:
        """The forms are those of `cuze compile --emit`."""
        if form == "spirv":
            return self.build(name, fields, shape)
        if form == "ir":
            from cuze.compiler.pipeline import ir_text

            return ir_text(self._take(name), Target(*fields), shape).encode()
        from cuze.compiler.cpu import backend

        write = {"warp": backend.warp_ir_text, "llvm": backend.llvm_text, "asm": backend.assembly_text}[form]
        return write(self._take(name), Target(*fields), shape).encode()
