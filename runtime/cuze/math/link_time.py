"""Builds PTX from a kernel of ours and a program's LTO IR, which only NVIDIA's NVRTC and nvJitLink can read."""

from __future__ import annotations

import os
from functools import lru_cache
from typing import Any

from cuze.generated._native import ffi, lib
from cuze.math.errors import NotSupported

# The sonames of NVRTC and of nvJitLink, for each major version of CUDA.
_TOOLKITS = (("libnvrtc.so.13", "libnvJitLink.so.13"), ("libnvrtc.so.12", "libnvJitLink.so.12"))
# From NVRTC's folder to nvJitLink's: the same one, but for the wheels of CUDA 12.
_WAYS_TO_LINKER = (".", "../../nvjitlink/lib")
_LTO_IR, _ANY_INPUT = 3, 10


class LinkError(Exception):
    """The text is the tool's own log."""


class _Tool:
    """A library whose functions take only words, and return 0 for success."""

    def __init__(self, library: int, prefix: str) -> None:
        self._library, self._prefix = library, prefix

    def _address_of(self, name: str) -> int:
        return int(lib.cuze_host_symbol(self._library, (self._prefix + name).encode()))

    @property
    def folder(self) -> str:
        return os.path.dirname(os.fsdecode(ffi.string(lib.cuze_host_file_at(self._address_of("Version")))))

    def status(self, name: str, *arguments: Any) -> int:
        if not (address := self._address_of(name)):
            raise NotSupported(f"link-time code with a library that lacks {self._prefix}{name}")
        function = ffi.cast(f"int (*)({', '.join(['uintptr_t'] * len(arguments))})", address)
        return int(function(*(ffi.cast("uintptr_t", argument) for argument in arguments)))

    def call(self, name: str, *arguments: Any) -> None:
        if status := self.status(name, *arguments):
            raise LinkError(f"{self._prefix}{name} returned {status}")

    def output(self, name: str, handle: Any) -> bytes:
        size = ffi.new("size_t *")
        self.call(f"Get{name}Size", handle, size)
        content = ffi.new("char[]", size[0] + 1)
        self.call(f"Get{name}", handle, content)
        return bytes(ffi.buffer(content, size[0]))

    def failure(self, log: str, handle: Any) -> LinkError:
        return LinkError(" ".join(self.output(log, handle).rstrip(b"\0").decode(errors="replace").split()))


class _Options:
    def __init__(self, *words: str) -> None:
        self._texts = [ffi.new("char[]", word.encode()) for word in words]
        self.arguments = len(words), ffi.new("char *[]", self._texts)


def _tools() -> tuple[_Tool, _Tool]:
    """Those that the program has loaded, or that are on its loader's path."""
    for compiler_name, linker_name in _TOOLKITS:
        if library := lib.cuze_host_open(compiler_name.encode()):
            compiler = _Tool(library, "nvrtc")
            for path in (linker_name, *(os.path.join(compiler.folder, way, linker_name) for way in _WAYS_TO_LINKER)):
                if library := lib.cuze_host_open(os.fsencode(path)):
                    return compiler, _Tool(library, "nvJitLink")
    raise NotSupported("link-time code without NVIDIA's libnvrtc and libnvJitLink on the loader's path")


def _compile(compiler: _Tool, source: str, capability: int) -> bytes:
    program, options = ffi.new("void **"), _Options(f"-arch=compute_{capability}", "-rdc=true", "-dlto")
    compiler.call("CreateProgram", program, ffi.new("char[]", source.encode()), 0, 0, 0, 0)
    try:
        if compiler.status("CompileProgram", program[0], *options.arguments):
            raise compiler.failure("ProgramLog", program[0])
        return compiler.output("LTOIR", program[0])
    finally:
        compiler.status("DestroyProgram", program)


def _link(linker: _Tool, inputs: list[tuple[int, bytes]], capability: int) -> bytes:
    link, options = ffi.new("void **"), _Options(f"-arch=sm_{capability}", "-lto", "-ptx")
    linker.call("Create", link, *options.arguments)
    try:
        for kind, code in inputs:
            if linker.status("AddData", link[0], kind, ffi.from_buffer(code), len(code), 0):
                raise linker.failure("ErrorLog", link[0])
        if linker.status("Complete", link[0]):
            raise linker.failure("ErrorLog", link[0])
        return linker.output("LinkedPtx", link[0]).rstrip(b"\0")
    finally:
        linker.status("Destroy", link)


@lru_cache(maxsize=32)
def linked_ptx(source: str, code: bytes, capability: int) -> bytes:
    """`source` is CUDA C++, and `code` LTO IR, bare or in a fatbin. Call it without the driver's lock."""
    compiler, linker = _tools()
    return _link(linker, [(_LTO_IR, _compile(compiler, source, capability)), (_ANY_INPUT, code)], capability)
