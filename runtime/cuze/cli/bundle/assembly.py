"""Fills a folder with all the parts of a bundle, and tries the result."""

from __future__ import annotations

import os
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

from cuze.cli.bundle import cdi
from cuze.cli.bundle.kernels import compile_kernels
from cuze.cli.bundle.licences import copy_licences
from cuze.cli.bundle.linking import oldest_glibc
from cuze.cli.bundle.manifest import Manifest, files_in
from cuze.cli.bundle.private_python import PrivatePython
from cuze.cli.environment import DRIVER_PRELOADS, REDIRECTOR
from cuze.cli.failure import Failure
from cuze.generated.libraries import MATHS_SONAMES
from cuze.settings import BUNDLED_KERNELS, LIBRARY_FOLDER, MATHS_FOLDER

_SECONDS_FOR_TRIAL = 300


def _files_for_programs(with_maths: bool) -> list[Path]:
    """Those with the names of NVIDIA's, and what they and the preloads need. They find the package from there."""
    folders = [LIBRARY_FOLDER, MATHS_FOLDER] if with_maths else [LIBRARY_FOLDER]
    return [
        path
        for folder in folders
        for path in Path(folder).glob("*.so*")
        if path.name in (*DRIVER_PRELOADS, REDIRECTOR) or not path.name.startswith(("libcuze_", "cuze_lib"))
    ]


def _copy_front(draft: Path, with_maths: bool) -> None:
    (draft / "lib").mkdir()
    for path in _files_for_programs(with_maths):
        shutil.copy(path, draft / "lib")
    (draft / "bin").mkdir()
    shutil.copy(Path(LIBRARY_FOLDER, "cuze_command"), draft / "bin/cuze")
    shutil.copy(Path(LIBRARY_FOLDER, "bin/nvidia-smi"), draft / "bin")


def _try(draft: Path) -> None:
    """Pythons are built in many ways, and a module that was missed should show here, and not in a sandbox."""
    command = [str(draft / "bin/cuze"), "doctor", "--device", "cpu"]
    try:
        done = subprocess.run(
            command,
            env={"CUZE_CACHE_DIR": os.devnull},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS_FOR_TRIAL,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"the bundle's self-test gave no answer in {_SECONDS_FOR_TRIAL} s; run `cuze doctor`") from None
    except PermissionError:
        raise Failure("the bundle cannot be tried here; name a folder on a file system without noexec") from None
    if done.returncode:
        output = (done.stdout + done.stderr).strip()
        raise Failure(f"the bundle fails its self-test; if `cuze doctor` passes, please report this:\n{output}")


def assemble(draft: Path, folder: Path, with_maths: bool, kernel_files: list[Path]) -> Manifest:
    """`folder` is where the draft will go."""
    compile_kernels(kernel_files, draft / BUNDLED_KERNELS)
    python = PrivatePython(draft / "python", with_maths)
    python.copy()
    _copy_front(draft, with_maths)
    copy_licences(draft / "licences", python)

    preloads = [*DRIVER_PRELOADS, *((REDIRECTOR, *MATHS_SONAMES) if with_maths else ())]
    (draft / cdi.FILE_NAME).write_text(cdi.spec_text(folder, preloads))
    files = files_in(draft)
    manifest = Manifest(version("cuze"), oldest_glibc(draft / name for name in files), preloads, files)
    manifest.write(draft)
    _try(draft)
    return manifest
