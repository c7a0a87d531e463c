"""The compiler as the runtime sees it: answers come from the cache, or else from the worker process."""

from __future__ import annotations

import _thread
import os

from cuze.compiler.errors import CompileError
from cuze.jit.cache import DEFAULT_BYTES, Cache, digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from cuze.binary.fatbin import Code
    from cuze.binary.payload import Payload
    from cuze.compiler.interface import KernelInfo, ModuleInfo
    from cuze.compiler.target import Shape, Target
    from cuze.jit.worker import Contents
    from cuze.jit.worker_process import WorkerProcess

#: Any shape, under a name of its own: only code that the user asked for stands in for a faster exact build.
AHEAD_OF_TIME: Shape = (2, 0, 0)
#: A module with alternatives keeps this much room after its variables, for those that only an alternative has.
SPARE_BYTES = 64 << 10
_LEVEL_FLAGS = {"x86-64-v2": b"sse4_2", "x86-64-v3": b"avx2", "x86-64-v4": b"avx512vl"}


class Source:
    """The PTX units of one module, for one target."""

    def __init__(
        self, units: list[Payload], is_checked: bool = False, is_alone: bool = False, base: Source | None = None
    ) -> None:
        """See `Program` for the last two."""
        self.units, self.is_checked, self.is_alone, self.base = units, is_checked, is_alone, base
        self.digest: bytes = digest(is_checked, is_alone, base and base.digest, *(data for _, data, _ in units))
        #: The units for other targets, which serve the kernels that cannot be translated from these.
        self.alternatives: list[list[Payload]] = []
        #: Such kernels, as far as they have been described.
        self.fallbacks: dict[str, Source] = {}

    @property
    def contents(self) -> Contents:
        return self.units, self.is_checked, self.is_alone, (self.base.digest, self.base.contents) if self.base else None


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

    def _exchange(self, source: Source, action: str, args: tuple[object, ...]) -> tuple[str, Any]:
        from cuze.jit.worker_process import WorkerProcess

        with self._lock:
            self._worker = self._worker or WorkerProcess()
            outcome, answer = self._worker.exchange((action, source.digest, None, args))
            if outcome == "unknown":
                outcome, answer = self._worker.exchange((action, source.digest, source.contents, args))
        return outcome, answer

    def _ask(self, source: Source, action: str, *args: object, variant: str = "") -> Any:
        """Refusals are cached too, so that the way to an alternative starts no worker."""
        key = (source.digest, action, args, variant)
        answer = self.cache.get(key)
        if answer is not None:
            return answer
        if refusal := self.cache.get(("refusal", key)):
            raise CompileError(*refusal)
        outcome, answer = self._exchange(source, action, args)
        if outcome == "done":
            self.cache.put(key, answer)
            return answer
        if outcome != "internal":
            self.cache.put(("refusal", key), (answer, outcome))
        raise CompileError(answer, outcome)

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

    def open_module(self, code: Code, is_checked: bool = False) -> tuple[Source, ModuleInfo]:
        """The first candidate that is sound as a whole. If there is none, the best one's error counts."""
        errors = []
        for rank, units in enumerate(code.candidates):
            source = Source(units, is_checked, code.is_alone)
            source.alternatives = code.candidates[rank + 1 :]
            try:
                return source, self.describe_module(source)
            except CompileError as error:
                if error.kind == "internal":
                    raise
                errors.append(error)
        raise errors[0]

    def check_input(self, units: list[Payload]) -> None:
        """Finds the mistakes in PTX that is yet to be linked."""
        self._ask(Source(units), "check_input")

    def check_link(self, source: Source, lacks_inputs: bool) -> bool:
        """Says whether all that the units declare is defined. If inputs had no PTX, what is not may be there."""
        return bool(self._ask(source, "check_open_link" if lacks_inputs else "check_link"))

    def _alternatives(self, source: Source) -> Iterator[tuple[Source, ModuleInfo]]:
        """Each lays its variables out on top of those before it."""
        room = self.describe_module(source)["segments"][0]["size"] + SPARE_BYTES if source.alternatives else 0
        base = source
        for units in source.alternatives:
            alternative = Source(units, source.is_checked, source.is_alone, base)
            try:
                info = self.describe_module(alternative)
            except CompileError:
                continue
            if info["segments"][0]["size"] <= room:
                yield alternative, info
                base = alternative

    def _describe_in(self, source: Source, name: str) -> KernelInfo:
        info: KernelInfo = self._ask(source, "describe_kernel", name)
        return info

    def _describe_elsewhere(self, source: Source, name: str) -> KernelInfo | None:
        for alternative, module in self._alternatives(source):
            try:
                if name in module["kernels"]:
                    info = self._describe_in(alternative, name)
                    source.fallbacks[name] = alternative
                    return info
            except CompileError:
                continue
        return None

    def describe_kernel(self, source: Source, name: str) -> KernelInfo:
        """From the first candidate in which it can be translated. If there is none, the best one's error counts."""
        try:
            return self._describe_in(source, name)
        except CompileError as error:
            if error.kind != "internal" and (info := self._describe_elsewhere(source, name)):
                return info
            raise

    def build(self, source: Source, name: str, target: Target, shape: Shape) -> bytes:
        """Code that was built for any shape, ahead of time, serves when there is none for this one."""
        source = source.fallbacks.get(name, source)
        variant = self._variant_for(target.processor) if target.format == "cpu" else ""
        for cached in (shape, AHEAD_OF_TIME):
            if found := self.cache.get((source.digest, "build", (name, target.fields(), cached), variant)):
                return bytes(found)
        return bytes(self._ask(source, "build", name, target.fields(), shape, variant=variant))
