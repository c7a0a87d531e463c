"""The compiler as the runtime sees it: answers come from the cache, or else from a worker process."""

from __future__ import annotations

import _thread
import os

from cuze.compiler.errors import CompileError
from cuze.compiler.target import PORTABLE
from cuze.generated._native import lib
from cuze.jit.cache import DEFAULT_BYTES, Cache, digest
from cuze.jit.source import Source
from cuze.settings import BUNDLE_FOLDER, BUNDLED_KERNELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from cuze.binary.fatbin import Code
    from cuze.binary.payload import Payload
    from cuze.compiler.interface import KernelInfo, ModuleInfo, Steps
    from cuze.compiler.target import Shape, Target
    from cuze.jit.pool import Pool
    from cuze.jit.source import Outcome

#: Any shape, under a name of its own: only code that the user asked for stands in for a faster exact build.
AHEAD_OF_TIME: Shape = (2, 0, 0)
#: A module with alternatives keeps this much room after its variables, for those that only an alternative has.
SPARE_BYTES = 64 << 10
#: Each N for which a bundle holds its kernels as code for x86-64-vN.
BUNDLED_LEVELS = (2, 3, 4)
_LEVEL_FLAGS = {"x86-64-v2": b"sse4_2", "x86-64-v3": b"avx2", "x86-64-v4": b"avx512vl"}


def _host_features() -> set[bytes]:
    """The processor's name and flags, without loading LLVM. One that cannot be told shares no code."""
    try:
        with open("/proc/cpuinfo", "rb") as file:
            lines = file.read(1 << 13).partition(b"\n\n")[0].split(b"\n")
    except OSError:
        return {os.urandom(8)}
    return {word for line in lines if line.startswith((b"model name", b"flags")) for word in line.split()}


def _bundled_kernels() -> Cache | None:
    folder = f"{BUNDLE_FOLDER}/{BUNDLED_KERNELS}"
    return Cache(folder, is_part_of_cuze=True) if BUNDLE_FOLDER and os.path.isdir(folder) else None


def _bundled_level_for(processor: str) -> int | None:
    """None if CUZE_CPU_LEVEL asks for other code, or for what this processor cannot run."""
    reached = int(lib.cuze_host_reached_level())
    usable = [level for level in BUNDLED_LEVELS if level <= reached and processor in ("host", f"x86-64-v{level}")]
    return max(usable, default=None)


class Compiler:
    def __init__(self, cache_folder: str, cache_size: int = DEFAULT_BYTES) -> None:
        self.cache = Cache(cache_folder, cache_size)
        self._bundled = _bundled_kernels()
        self._variants: dict[str, str] = {}
        #: By whether they work in the background, so that nobody waits for a build that can wait.
        self._pools: dict[bool, Pool] = {}
        self._lock = _thread.allocate_lock()

    def _exchange(
        self, source: Source, action: str, args: tuple[object, ...], key: object, in_background: bool
    ) -> Outcome:
        from cuze.jit.pool import Pool, usable_workers

        with self._lock:
            pool = self._pools.get(in_background) or self._pools.setdefault(in_background, Pool(usable_workers()))
        worker = pool.take(source.digest)
        try:
            place = (self.cache.folder, self.cache.most_bytes, key) if key else None
            return worker.exchange(source, action, args, place)
        finally:
            pool.give_back(worker)

    @staticmethod
    def _answer_in(outcome: Outcome) -> Any:
        kind, answer = outcome
        if kind != "done":
            raise CompileError(answer, kind)
        return answer

    def _look_up(self, key: object) -> Outcome | None:
        outcome: Outcome | None = (self._bundled and self._bundled.get(key)) or self.cache.get(key)
        return outcome

    def _ask(self, source: Source, action: str, *args: object, key: object = None, in_background: bool = False) -> Any:
        key = key or (source.digest, action, args)
        return self._answer_in(self._look_up(key) or self._exchange(source, action, args, key, in_background))

    def _find(self, key: object) -> Any:
        outcome = self._look_up(key)
        return outcome[1] if outcome and outcome[0] == "done" else None

    def _variant_for(self, processor: str) -> str:
        """Tells processors apart in a cache that moves between machines. All that reach a level share its code."""
        if processor.startswith(PORTABLE):
            return ""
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
        answer: tuple[bytes, KernelInfo] = self._ask(source, "describe_kernel", name)
        source.fingerprints[name], info = answer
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

    def _key(self, source: Source, name: str, target: Target, shape: Shape) -> object:
        variant = self._variant_for(target.processor) if target.format == "cpu" else ""
        return source.fallbacks.get(name, source).fingerprints[name], target.fields(), shape, variant

    def find(self, source: Source, name: str, target: Target, shape: Shape) -> bytes | None:
        """For a kernel that has been described, as are all that follow.
        Code that was built for any shape, ahead of time, serves when there is none for this one. It runs one thread
        in a work-item, and so cannot stand in for code that runs two."""
        code: bytes | None = self._find(self._key(source, name, target, shape))
        if code or target.folds(shape):
            return code
        general: bytes | None = self._find(self._key(source, name, target, AHEAD_OF_TIME))
        if not general and self._bundled and (level := _bundled_level_for(target.processor)):
            general = self._find(self._key(source, name, target.for_level(level), AHEAD_OF_TIME))
        return general

    def build(self, source: Source, name: str, target: Target, shape: Shape, in_background: bool = False) -> bytes:
        if found := self.find(source, name, target, shape):
            return found
        key, source = self._key(source, name, target, shape), source.fallbacks.get(name, source)
        return bytes(self._ask(source, "build", name, target.fields(), shape, key=key, in_background=in_background))

    def was_attempted(self, source: Source, name: str, target: Target, shape: Shape) -> bool:
        """Whether a build has ever been begun in the background."""
        return bool(self.cache.get(("attempted", self._key(source, name, target, shape))))

    def note_attempt(self, source: Source, name: str, target: Target, shape: Shape) -> None:
        self.cache.put(("attempted", self._key(source, name, target, shape)), True)

    def steps(self, source: Source, name: str) -> tuple[Steps, bool]:
        """Also says whether they were in the cache."""
        source = source.fallbacks.get(name, source)
        key = (source.fingerprints[name], "steps")
        known = self._find(key)
        return known or self._ask(source, "build_steps", name, key=key), known is not None
