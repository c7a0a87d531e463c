"""The compiler as the runtime sees it: answers come from the cache, or else from the worker process."""

from __future__ import annotations

import _thread
import os

from cuze.compiler.errors import CompileError
from cuze.jit.cache import DEFAULT_BYTES, Cache, digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cuze.binary.payload import Payload
    from cuze.compiler.interface import KernelInfo, ModuleInfo
    from cuze.compiler.target import Shape, Target
    from cuze.jit.worker_process import WorkerProcess

#: Any shape, under a name of its own: only code that the user asked for stands in for a faster exact build.
AHEAD_OF_TIME: Shape = (2, 0, 0)
_LEVEL_FLAGS = {"x86-64-v2": b"sse4_2", "x86-64-v3": b"avx2", "x86-64-v4": b"avx512vl"}


class Source:
    """The PTX units of one module."""

    def __init__(self, units: list[Payload], is_checked: bool = False) -> None:
        self.units, self.is_checked = units, is_checked
        self.digest = digest(is_checked, *(data for _, data, _ in units))


def _host_features() -> set[bytes]:
    """The processor's name and flags, without loading LLVM. One that cannot be told shares no code."""
    try:
        with open("/proc/cpuinfo", "rb") as file:
            lines = file.read(1 << 13).partition(b"\n\n")[0].split(b"\n")
    except OSError:
        return {os.urandom(8)}
    return {word for line in lines if line.startswith((b"model name", b"flags")) for word in line.split()}


class Compiler:
    def __init__(self, cache_folder: str, cache_size: int = DEFAULT_BYTES) -> None:
        self.cache = Cache(cache_folder, cache_size)
        self._variants: dict[str, str] = {}
        self._worker: WorkerProcess | None = None
        self._lock = _thread.allocate_lock()

    def _ask(self, source: Source, action: str, *args: object, variant: str = "") -> Any:
        key = (source.digest, action, args, variant)
        answer = self.cache.get(key)
        if answer is None:
            from cuze.jit.worker_process import WorkerProcess

            with self._lock:
                if not (self._worker and self._worker.is_alive()):
                    self._worker = WorkerProcess()
                outcome, answer = self._worker.exchange((action, source.digest, None, args))
                if outcome == "unknown":
                    contents = (source.units, source.is_checked)
                    outcome, answer = self._worker.exchange((action, source.digest, contents, args))
            if outcome != "done":
                raise CompileError(answer, outcome)
            self.cache.put(key, answer)
        return answer

    def _variant_for(self, processor: str) -> str:
        """Tells processors apart in a cache that moves between machines. All that reach a level share its code."""
        if processor not in self._variants:
            features = _host_features()
            is_shared = _LEVEL_FLAGS.get(processor) in features
            self._variants[processor] = "" if is_shared else digest(*sorted(features)).hex()
        return self._variants[processor]

    def describe_module(self, source: Source) -> ModuleInfo:
        info: ModuleInfo = self._ask(source, "describe_module")
        return info

    def describe_kernel(self, source: Source, name: str) -> KernelInfo:
        info: KernelInfo = self._ask(source, "describe_kernel", name)
        return info

    def build(self, source: Source, name: str, target: Target, shape: Shape) -> bytes:
        """Code that was built for any shape, ahead of time, serves when there is none for this one."""
        variant = self._variant_for(target.processor) if target.format == "cpu" else ""
        for cached in (shape, AHEAD_OF_TIME):
            if found := self.cache.get((source.digest, "build", (name, target.fields(), cached), variant)):
                return bytes(found)
        return bytes(self._ask(source, "build", name, target.fields(), shape, variant=variant))
