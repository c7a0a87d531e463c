import os

import pytest

from cuze.binding import process
from cuze.generated._native import ffi


@pytest.fixture
def private(monkeypatch):
    """The environment of the private Python."""
    variables = {}
    monkeypatch.setattr(os, "environb", variables)
    monkeypatch.setattr(process, "_adopted", {})
    monkeypatch.setattr(process, "fixed_variables", {})
    return variables


def adopt(*lines):
    held = [ffi.new("char[]", line) for line in lines]
    process.adopt_environment(ffi.new("char *[]", [*held, ffi.NULL]))


def test_the_programs_changes_are_followed(private):
    adopt(b"KEPT=1", b"CHANGED=1", b"REMOVED=1")
    adopt(b"KEPT=1", b"CHANGED=2", b"ADDED=", b"PYTHONPATH=elsewhere")
    assert private == {b"KEPT": b"1", b"CHANGED": b"2", b"ADDED": b""}


def test_what_a_module_has_set_during_its_import_stays(private):
    adopt(b"SHARED=program")
    private.update({b"OPENBLAS_MAIN_FREE": b"1", b"SHARED": b"module"})
    adopt(b"SHARED=program")
    assert private == {b"OPENBLAS_MAIN_FREE": b"1", b"SHARED": b"module"}


@pytest.mark.parametrize("later", [(), (b"OMP_NUM_THREADS=4",)])
def test_a_fixed_variable_stays(private, later):
    adopt(b"OMP_NUM_THREADS=8")
    private[b"OMP_NUM_THREADS"] = process.fixed_variables[b"OMP_NUM_THREADS"] = b"1"
    adopt(*later)
    assert private == {b"OMP_NUM_THREADS": b"1"}
