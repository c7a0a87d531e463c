"""The generated kernel ABI agrees with what the C compiler makes of the headers."""

import ast
import re
import struct

import pytest

from cuze.generated import abi
from support.tools import ROOT, execute

HEADERS = [ROOT / f"include/cuze/{name}.h" for name in ("kernel_abi", "check", "steps", "tensor_map", "tuned")]
SERVICES = ROOT / "include/cuze/kernel_services.h"
DECLARATIONS = re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in HEADERS), flags=re.S)
STRUCTURES = re.findall(r"^typedef struct .*?^} (\w+);", DECLARATIONS, re.S | re.M)


def layout_of(structure):
    return getattr(abi, structure.removeprefix("cuze_").title().replace("_", ""))


def offsets_in(layout):
    return {name: offset for name, offset in vars(layout).items() if name.islower() and not name.startswith("_")}


def assert_c_agrees(facts):
    source = "".join(f'#include "{path}"\n' for path in [*HEADERS, SERVICES]) + "#include <stddef.h>\n"
    source += "".join(f'_Static_assert({fact}, "{fact}");\n' for fact in facts)
    done = execute("cc", "-fsyntax-only", "-xc", "-", input=source)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("structure", STRUCTURES)
def test_a_structure_has_the_c_compilers_size_and_offsets(structure):
    layout = layout_of(structure)
    facts = [f"offsetof({structure}, {name}) == {offset}" for name, offset in offsets_in(layout).items()]
    assert facts
    assert_c_agrees([f"sizeof({structure}) == {layout.SIZE}", *facts])


@pytest.mark.parametrize("structure", [name for name in STRUCTURES if hasattr(layout_of(name), "FORMAT")])
def test_a_format_puts_each_field_at_its_offset(structure):
    layout = layout_of(structure)
    fields = re.finditer(r"\d*[^<x\d]", layout.FORMAT)
    offsets = [struct.calcsize(layout.FORMAT[: field.start()]) for field in fields]
    assert dict(zip(layout.FIELDS, offsets, strict=True)) == offsets_in(layout)
    assert struct.calcsize(layout.FORMAT) == layout.SIZE


def test_every_constant_has_the_c_compilers_value():
    names = set(re.findall(r"\bCUZE_(\w+)", DECLARATIONS)) - {"ENTRY"}
    assert_c_agrees(f"CUZE_{name} == {getattr(abi, name):#x}" for name in sorted(names))
    assert f'#define CUZE_ENTRY "{abi.ENTRY}"' in DECLARATIONS


@pytest.mark.parametrize("name", re.findall(r"(cuze_\w+)\(", SERVICES.read_text()))
def test_a_service_has_the_c_compilers_signature(name):
    """The model does not say what a pointer leads to, so those types come from the header's text."""
    result, parameters = abi.SERVICES[name]
    declared = re.search(rf"{name}\((.*?)\);", SERVICES.read_text(), re.S)[1]
    pointers = {key: type for type, key in re.findall(r"([\w ]+\*)(\w+)", declared)}
    types = ", ".join(pointers[key] if type == "pointer" else type for key, type in parameters.items())
    assert_c_agrees([f"__builtin_types_compatible_p(typeof({name}), {result}({types or 'void'}))"])


def test_the_package_uses_no_name_that_the_headers_lack():
    """Type checking cannot tell, since it runs on a stub."""
    known = {f"abi.{name}" for name in vars(abi)}
    known |= {f"abi.{layout.__name__}.{name}" for layout in map(layout_of, STRUCTURES) for name in vars(layout)}
    nodes = (node for path in ROOT.glob("runtime/cuze/**/*.py") for node in ast.walk(ast.parse(path.read_text())))
    attributes = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
    used = {name for name in attributes if re.fullmatch(r"abi(\.\w+)+", name)}
    assert "abi.LaunchHeader.service" in used
    assert used - known == set()
