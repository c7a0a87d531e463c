"""A plain `cuze doctor`: versions, and a few checks on each device."""

from __future__ import annotations

import os
import platform
import subprocess
import textwrap
from pathlib import Path

from cuze.cli import caller
from cuze.cli.doctor import machine
from cuze.cli.environment import preloaded
from cuze.cli.failure import Failure
from cuze.host.python import SharedPython, python_command
from cuze.host.remedies import why_no_process
from cuze.settings import BUNDLE_FOLDER, DEVICES, Settings, has_maths

_TIME_LIMIT = 120
_NO_DEVICE = "cuInit returned 100 (CUDA_ERROR_NO_DEVICE)"
_WITHOUT_PROCESSES = "programs still run, in the interpreter unless their native code is in the cache or the bundle"


def _describe_cache(folder: Path) -> str:
    existing = next(each for each in (folder, *folder.parents) if each.exists())
    usable = existing.is_dir() and os.access(existing, os.W_OK)
    return f"cache: {folder}" + (
        "" if usable else " (cannot be written, so each run compiles again; set CUZE_CACHE_DIR to one that can)"
    )


def _self_test(device: str, tier: str, is_required: bool) -> bool:
    """Each device has a process of its own, since one driver serves a process, and a bad one may crash or hang."""
    command = python_command("cuze.selftest.quick")
    environment = caller.without_its_variables(preloaded(device)) | {"CUZE_LOG": "error", "CUZE_TIER": tier}
    try:
        done = subprocess.run(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=_TIME_LIMIT
        )
        output, verdict = done.stdout, "FAILED" if done.returncode else "ok"
    except subprocess.TimeoutExpired as expired:
        output, verdict = expired.stdout or b"", f"FAILED: no answer in {_TIME_LIMIT} s"
    except OSError as error:
        cause = why_no_process(error)
        raise Failure(f"the self-test runs in other processes, but {cause}; {_WITHOUT_PROCESSES}") from None
    text = output.decode(errors="replace")
    if _NO_DEVICE in text:
        text, verdict = text.replace(_NO_DEVICE, "").replace("cuze: ", ""), "not available"
    title = f"{device}, interpreted" if tier == "interpreter" else device
    print(f"\n{title}: {verdict}\n{textwrap.indent(text.strip(), '  ')}")
    return verdict == "ok" or (verdict == "not available" and not is_required)


def run(chosen_device: str | None) -> int:
    settings = Settings()
    print(machine.packages())
    print(f"Python {platform.python_version()}, {platform.platform()}")
    if BUNDLE_FOLDER:
        print(f"bundle: {BUNDLE_FOLDER}" + ("" if has_maths() else " (without the maths libraries)"))
    if problem := SharedPython().problem:
        print(f"\nFAILED: {problem}")
        return 1
    print(_describe_cache(Path(settings.cache_folder)))
    for name, value in machine.variables().items():
        print(f"{name}={value}")
    wanted = chosen_device or settings.device
    devices = [wanted] if wanted else DEVICES
    # Left to itself, the cpu device would only interpret such small kernels.
    runs = [(device, tier) for device in devices for tier in ("native", "interpreter")[: 1 + (device == "cpu")]]
    return int(not all([_self_test(device, tier, device == (wanted or "cpu")) for device, tier in runs]))
