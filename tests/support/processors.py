"""The processors that tests build for. LLVM's code, and so its faults, differ with the one that it tunes for."""

from pathlib import Path

import pytest

from cuze.compiler.cpu.machine import PROCESSORS

REAL_PROCESSORS = [name for name in PROCESSORS if not name.startswith("x86-64")]


def missing_for(name):
    return PROCESSORS.get(name, frozenset()).difference(Path("/proc/cpuinfo").read_text().split())


def runnable(name):
    """Skips a test if this machine lacks that processor's vectors."""
    if missing := missing_for(name):
        pytest.skip(f"this processor lacks {', '.join(sorted(missing))}")
    return name
