"""Copies Python, cuze and the packages that cuze uses into a prefix of their own."""

from __future__ import annotations

import json
import os
import py_compile
import shutil
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from cuze.cli.bundle.linking import Linker
from cuze.cli.dependencies import dependencies
from cuze.cli.failure import Failure
from cuze.host.python import SharedPython
from cuze.settings import LIBRARY_FOLDER, MATHS_FOLDER

_PYTHON = "python{}.{}".format(*sys.version_info)
_CENSUS = "import json, sys; sys.path += json.loads(sys.argv.pop(1)); from cuze.cli.bundle.census import main; main()"


class PrivatePython:
    def __init__(self, prefix: Path, with_maths: bool) -> None:
        self._prefix, self._with_maths = prefix, with_maths
        self._site_packages = prefix / "lib" / _PYTHON / "site-packages"
        self._packages = dependencies(with_maths)
        try:
            self.distributions = [distribution(name) for name in ("cuze", *self._packages)]
        except PackageNotFoundError as error:
            raise Failure(f"{error.name} is missing; install it with pip") from None
        self._original = SharedPython()
        if self._original.problem:
            raise Failure(self._original.problem)
        self._interpreter = Path(self._original.home, "bin", _PYTHON)
        if not self._interpreter.exists():
            raise Failure(f"a bundle needs the program that goes with {self._original.library}; install {_PYTHON}")
        self.linker = Linker(prefix / "lib")
        #: The original's.
        self.standard_library = Path()

    def _take_census(self) -> tuple[Path, list[Path], dict[str, list[Path]]]:
        """In the Python that has the shared library, which need not be the one that runs this command."""
        folders = {str(each.locate_file("")): None for each in self.distributions}
        command = [str(self._interpreter), "-I", "-S", "-B", "-X", "utf8", "-c", _CENSUS, json.dumps(list(folders))]
        done = subprocess.run([*command, *self._packages.values()], stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            cause = os.fsdecode(done.stderr).strip().rpartition("\n")[2]
            raise Failure(f"cuze's modules cannot all be imported ({cause}); install cuze again, with pip")
        found = json.loads(done.stdout)
        packages = {name: list(map(Path, files)) for name, files in found["packages"].items()}
        return Path(found["prefix"]), list(map(Path, found["standard_library"])), packages

    def _copy_module(self, source: Path, target: Path) -> None:
        """Bytecode without its source is not checked against a time, which copying a bundle would change."""
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix != ".py":
            self.linker.copy(source, target)
            return
        name, mode = str(target.relative_to(self._prefix)), py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), f"{target}c", name, doraise=True, invalidation_mode=mode)

    def _copy_cuze(self) -> None:
        package = Path(LIBRARY_FOLDER).parent
        for source in package.rglob("*"):
            is_left_out = source.is_relative_to(MATHS_FOLDER) and not self._with_maths
            if is_left_out or source.is_dir() or source.suffix in (".pyc", ".pyi"):
                continue
            target = self._site_packages / source.relative_to(package.parent)
            if source.suffix == ".py":
                self._copy_module(source, target)
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target)

    def _note_versions(self) -> None:
        for each in self.distributions:
            folder = self._site_packages / f"{each.name}-{each.version}.dist-info"
            folder.mkdir()
            (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {each.name}\nVersion: {each.version}\n")

    def copy(self) -> None:
        prefix, standard_library, packages = self._take_census()
        self.standard_library = next(each.parent for each in standard_library if each.name == "os.py")
        self.linker.copy(Path(self._original.library), self._prefix / "lib" / Path(self._original.library).name)
        self.linker.copy(self._interpreter, self._prefix / "bin" / _PYTHON)
        for source in standard_library:
            self._copy_module(source, self._prefix / source.relative_to(prefix))
        for distribution_name, package in self._packages.items():
            root = Path(str(distribution(distribution_name).locate_file("")))
            for source in packages[package]:
                self._copy_module(source, self._site_packages / source.relative_to(root))
        self._copy_cuze()
        self._note_versions()
