"""A module as a worker holds it. Its public methods are the actions that a request can name."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.fingerprint import Fingerprints
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.validation import validate
from cuze.compiler.target import Target
from cuze.jit.cache import digest

if TYPE_CHECKING:
    from cuze.compiler.interface import KernelInfo, ModuleInfo
    from cuze.compiler.ptx.program import Program
    from cuze.compiler.target import Fields, Shape
    from cuze.jit.cache import Cache

# A library may ask about several kernels before it launches one.
_KEPT_KERNELS = 4


class Module:
    def __init__(self, program: Program, digest: bytes, cache: Cache | None) -> None:
        self.program, self._digest, self._cache = program, digest, cache
        #: A kernel is usually described and then built, and building uses it up.
        self._described: dict[str, Kernel] = {}

    @cached_property
    def _fingerprints(self) -> Fingerprints:
        return Fingerprints(self.program)

    def take(self, name: str) -> Kernel:
        return self._described.pop(name, None) or Kernel(self.program, name)

    def describe_module(self) -> ModuleInfo:
        return self.program.describe()

    def check_input(self) -> bool:
        for unit in self.program.units:
            validate(unit)
        return True

    def check_link(self) -> bool:
        self.program.linker.check_linked()
        return self.check_open_link()

    def check_open_link(self) -> bool:
        return not any(self.program.linker.undefined())

    def _describe(self, name: str) -> KernelInfo:
        kernel = self._described[name] = self.take(name)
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

    def build_steps(self, name: str) -> bytes:
        from cuze.compiler.interpreted import backend

        return backend.build(self.take(name))

    def build(self, name: str, fields: Fields, shape: Shape) -> bytes:
        target = Target(*fields)
        if target.format == "cpu":
            from cuze.compiler.cpu import backend

            return backend.build(self.take(name), target, shape)
        from cuze.compiler.spirv import backend as spirv

        return spirv.build(self.take(name), target, shape)
