"""Replays a share of the recordings on the preloaded driver, and prints each difference.

Usage: replay.py forms|kernels|textures FIRST STEP [NAME_TO_LEAVE_OUT ...]
"""

import struct
import sys

from conformance import forms, harness, kernels, textures
from support.driver import Driver

_BATCH = 40
# By how much a filtered result may differ where the hardware rounds in ways that we do not follow; see docs/ptx.md.
_WEIGHT_STEP, _NARROW_STEP = 2 * 198 / 256, 2**-14


def replay_forms(driver, names):
    table, recorded = forms.all_forms(), harness.recording("forms")
    for start in range(0, len(names), _BATCH):
        batch = names[start : start + _BATCH]
        for name, ours in zip(batch, harness.run_forms(driver, [table[name] for name in batch])):
            if found := harness.mismatches(table[name], ours, recorded[name]):
                yield f"{name}: {len(found)} differ, such as {found[0]}"


def replay_kernels(driver, seeds):
    for seed in seeds:
        if kernels.RandomKernel(int(seed)).run(driver) != harness.recording("kernels")[seed]:
            yield f"kernel {seed} differs"


def _allowance(case):
    if case.linear and (case.geometry == "3d" or "level" in case.instruction):
        return _WEIGHT_STEP
    return _NARROW_STEP if case.linear and case.format[0] in "us" else 0


def replay_textures(driver, names):
    for name in names:
        case = textures.all_cases()[name]
        ours, theirs = case.run(driver), harness.recording("textures")[name]
        distances = (abs(a - b) for (a,), (b,) in zip(*(struct.iter_unpack("f", each) for each in (ours, theirs))))
        if ours != theirs and not (_allowance(case) and all(distance <= _allowance(case) for distance in distances)):
            yield f"{name} differs"


if __name__ == "__main__":
    part, first, step = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    names = [name for name in list(harness.recording(part))[first::step] if name not in sys.argv[4:]]
    replay = {"forms": replay_forms, "kernels": replay_kernels, "textures": replay_textures}[part]
    print(*replay(Driver(), names), f"{len(names)} replayed", sep="\n")
