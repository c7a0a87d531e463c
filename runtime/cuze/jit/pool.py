"""Worker processes, which start when requests find all others busy."""

from __future__ import annotations

import _thread

from cuze.generated._native import lib
from cuze.jit.worker_process import WorkerProcess

# Of the memory that the process may use. A large kernel takes a worker a few hundred megabytes.
_BYTES_PER_WORKER = 2 << 30


def usable_workers() -> int:
    allowed = lib.cuze_machine_allowance()
    return max(min(int(allowed.processors), int(allowed.memory) // _BYTES_PER_WORKER), 1)


class Pool:
    def __init__(self, size: int) -> None:
        self._unstarted = size
        #: The one that was used last comes last.
        self._idle: list[WorkerProcess] = []
        #: For each thread that waits, in order: a lock that it waits on, and a list to hand it a worker in.
        self._waiting: list[tuple[_thread.LockType, list[WorkerProcess]]] = []
        self._lock = _thread.allocate_lock()

    def _available(self, digest: bytes) -> WorkerProcess | None:
        if self._idle:
            knowing = [worker for worker in self._idle if worker.last_digest == digest]
            self._idle.remove(chosen := (knowing or self._idle)[-1])
            return chosen
        if self._unstarted:
            self._unstarted -= 1
            return WorkerProcess()
        return None

    def take(self, digest: bytes) -> WorkerProcess:
        """Prefers one that has just read that module."""
        turn, handed = _thread.allocate_lock(), list[WorkerProcess]()
        with self._lock:
            if worker := self._available(digest):
                return worker
            turn.acquire()
            self._waiting.append((turn, handed))
        turn.acquire()
        return handed[0]

    def give_back(self, worker: WorkerProcess) -> None:
        with self._lock:
            if not self._waiting:
                self._idle.append(worker)
                return
            turn, handed = self._waiting.pop(0)
            handed.append(worker)
            turn.release()
