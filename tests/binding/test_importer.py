"""The importer takes only bytecode that is current."""

import os
import py_compile
from importlib.util import module_from_spec

import pytest

from cuze.binding.importer import Importer


def compiled(source, mode=py_compile.PycInvalidationMode.TIMESTAMP):
    source.parent.mkdir(exist_ok=True)
    source.write_text("answer = 42\n")
    return py_compile.compile(source, invalidation_mode=mode)


@pytest.mark.parametrize("file", ["part.py", "part/__init__.py"])
def test_it_loads_modules_and_packages(file, tmp_path):
    compiled(tmp_path / file)
    spec = Importer().find_spec("cuze.part", [str(tmp_path)])
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    assert (module.answer, module.__file__) == (42, str(tmp_path / file))
    assert getattr(module, "__path__", None) == ([str(tmp_path / "part")] if "/" in file else None)


CHANGES = {
    "the source is longer": lambda source, bytecode: source.write_text("answer = 4242\n"),
    "the source has another time": lambda source, bytecode: os.utime(source, (1, 1)),
    "the source is gone": lambda source, bytecode: source.unlink(),
    "there is no bytecode": lambda source, bytecode: os.unlink(bytecode),
    "the bytecode is empty": lambda source, bytecode: os.truncate(bytecode, 0),
    "the bytecode has a hash": lambda source, bytecode: compiled(source, py_compile.PycInvalidationMode.CHECKED_HASH),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_leaves_the_rest_to_python(change, tmp_path):
    CHANGES[change](tmp_path / "part.py", compiled(tmp_path / "part.py"))
    assert Importer().find_spec("cuze.part", [str(tmp_path)]) is None
