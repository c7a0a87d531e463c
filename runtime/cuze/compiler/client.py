"""The compiler as the runtime sees it: answers come from the cache, or else from the worker process."""

from __future__ import annotations

import _thread

from cuze.compiler.cache import Cache, digest
from cuze.compiler.errors import CompileError
from cuze.compiler.target import AHEAD_OF_TIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cuze.binary.payload import Payload
    from cuze.compiler.interface import KernelInfo, ModuleInfo
    from cuze.compiler.target import Shape, Target
    from cuze.compiler.worker_process import WorkerProcess


class Source:
    """The PTX units of one module."""

    def __init__(self, units: list[Payload], is_checked: bool = False) -> None:
        self.units, self.is_checked = units, is_checked
        self.digest = digest(is_checked, *(data for _, data, _ in units))


def _host_processor() -> str:
    """Tells processors apart in a cache that several machines share, without loading LLVM."""
    try:
        with open("/proc/cpuinfo", "rb", buffering=0) as file:
            lines = file.read(4096).split(b"\n")
    except OSError:
        return ""
    return digest(*(line for line in lines if line.startswith((b"model name", b"flags")))).hex()


class Compiler:
    def __init__(self, cache_folder: str) -> None:
        self.cache = Cache(cache_folder)
        self._processor: str | None = None
        self._worker: WorkerProcess | None = None
        self._lock = _thread.allocate_lock()

    def _ask(self, source: Source, action: str, *args: object, variant: str = "") -> Any:
        key = (source.digest, action, args, variant)
        answer = self.cache.get(key)
        if answer is None:
            from cuze.compiler.worker_process import WorkerProcess

            with self._lock:
                if not (self._worker and self._worker.is_alive):
                    self._worker = WorkerProcess()
                outcome, answer = self._worker.exchange((action, source.digest, None, args))
                if outcome == "unknown":
                    outcome, answer = self._worker.exchange(
                        (action, source.digest, (source.units, source.is_checked), args)
                    )
            if outcome != "done":
                raise CompileError(answer, outcome)
            self.cache.put(key, answer)
        return answer

    def describe_module(self, source: Source) -> ModuleInfo:
        info: ModuleInfo = self._ask(source, "describe_module")
        return info

    def describe_kernel(self, source: Source, name: str) -> KernelInfo:
        info: KernelInfo = self._ask(source, "describe_kernel", name)
        return info

    def build(self, source: Source, name: str, target: Target, shape: Shape) -> bytes:
        """Code that was built for any shape, ahead of time, serves when there is none for this one."""
        if self._processor is None:
            self._processor = _host_processor()
        variant = self._processor if (target.format, target.processor) == ("cpu", "host") else ""
        for cached in (shape, AHEAD_OF_TIME):
            if found := self.cache.get((source.digest, "build", (name, target.fields(), cached), variant)):
                return bytes(found)
        return bytes(self._ask(source, "build", name, target.fields(), shape, variant=variant))
