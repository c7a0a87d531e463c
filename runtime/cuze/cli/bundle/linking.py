"""Copies programs and libraries with the libraries that they need, so that they find those wherever the copies go."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from cuze.binary import elf
from cuze.binary.stripping import stripped
from cuze.cli.failure import Failure
from cuze.settings import LIBRARY_FOLDER

_LOADER = "/lib64/ld-linux-x86-64.so.2"
# What a bundle asks of a sandbox: glibc, and libstdc++ with what that needs.
_OF_THE_SYSTEM = re.compile(r"(lib(c|m|mvec|dl|pthread|rt|util|stdc\+\+|gcc_s)|ld-linux-x86-64)\.so\.\d")
# Since glibc 2.34 these are empty, and a root that is made for one program may lack them.
_MERGED_INTO_LIBC, _MERGED_SINCE = ("libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1"), 34
_LISTED = re.compile(r"^\t(.+?) => (.+) \(0x[0-9a-f]+\)$", re.MULTILINE)


def _output_of(command: list[str | Path], subject: Path) -> str:
    variables = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    done = subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        cause = os.fsdecode(done.stderr).strip()
        raise Failure(f"{subject} cannot be bundled ({cause}); check the free space, and run `cuze doctor`")
    return os.fsdecode(done.stdout)


def _patchelf() -> str:
    """pip puts it beside the `cuze` command."""
    folders = [os.path.dirname(sys.executable), os.environ.get("PATH", os.defpath)]
    if found := shutil.which("patchelf", path=os.pathsep.join(folders)):
        return found
    raise Failure("this command needs patchelf; install it with pip, and put the folder of pip's commands on the PATH")


def _glibc_versions(path: Path) -> list[int]:
    content = path.read_bytes() if path.suffix != ".pyc" else b""
    if not content.startswith(elf.MAGIC):
        return []
    file = elf.Elf(content)
    names = b"".join(file.contents(file.named(".dynstr")))
    return [int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", names)]


def oldest_glibc(files: Iterable[Path]) -> str:
    """That has every version of a symbol which these ask for."""
    return f"2.{max(minor for path in files for minor in _glibc_versions(path))}"


class Linker:
    def __init__(self, folder: Path) -> None:
        """Libraries go into `folder`, where only the copies look."""
        self._folder, self._patchelf = folder, _patchelf()
        is_merged = max(_glibc_versions(Path(LIBRARY_FOLDER, "libcuda.so.1"))) >= _MERGED_SINCE
        self._dispensable = _MERGED_INTO_LIBC if is_merged else ()
        #: Those that were copied because another file needs them, by name.
        self.needed: dict[str, Path] = {}

    def _copy_alone(self, source: Path, target: Path) -> None:
        content = stripped(source.read_bytes())
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
        target.chmod(0o755)
        needs = elf.Elf(content).needed_libraries()
        if empty := [name for name in needs if name in self._dispensable]:
            replacements = [word for name in empty for word in ("--replace-needed", name, "libc.so.6")]
            _output_of([self._patchelf, *replacements, target], source)
        if all(map(_OF_THE_SYSTEM.fullmatch, needs)):
            change = ["--remove-rpath"]
        else:  # unlike a RUNPATH, this wins over the program's LD_LIBRARY_PATH
            change = ["--force-rpath", "--set-rpath", f"$ORIGIN/{os.path.relpath(self._folder, target.parent)}"]
        _output_of([self._patchelf, *change, target], source)

    def copy(self, source: Path, target: Path) -> None:
        self._copy_alone(source, target)
        for name, path in _LISTED.findall(_output_of([_LOADER, "--list", source], source)):
            if not (_OF_THE_SYSTEM.fullmatch(name) or "/" in name or (self._folder / name).exists()):
                self.needed[name] = Path(path)
                self._copy_alone(Path(path), self._folder / name)
