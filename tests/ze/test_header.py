"""Our header agrees with the real Level Zero ones."""

import re

from codegen.level_zero_api import LevelZeroApi
from cuze.generated._native import ffi
from support.tools import ROOT, execute, needed


def test_sizes_offsets_constants_and_slots_match_the_installed_header(tmp_path):
    """What is newer than that header is checked by running behind a current loader."""
    folder = needed("/usr/include/level_zero", "libze-dev")
    real, ours = (folder / "ze_api.h").read_text(), LevelZeroApi(ROOT / "include/cuze/level_zero.h", ["cc"])
    known = set(re.findall(r"\w+", real))
    facts = [(name, value) for name, value in ours.header.constants.items() if name in known]
    for name in ffi.list_types()[0]:
        if name.startswith("ze_") and name in known and ffi.typeof(name).kind == "struct":
            facts.append((f"sizeof({name})", ffi.sizeof(name)))
            facts += [(f"offsetof({name}, {field})", place.offset) for field, place in ffi.typeof(name).fields]
    for getter, slots in ours.tables.items():
        table = getter.removeprefix("zeGet").removesuffix("ProcAddrTable")
        type = "ze" + re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), table) + "_dditable_t"
        members = (
            ("pfn" + slot.function[2:].removeprefix(table), slot.index) for slot in slots if slot.function in known
        )
        facts += [(f"offsetof({type}, {member})", 8 * index) for member, index in members]
    source = "#include <level_zero/ze_ddi.h>\n" + "".join(
        f'_Static_assert({fact} == {value}, "");\n' for fact, value in facts
    )
    assert execute("cc", "-fsyntax-only", "-xc", "-", input=source).stderr == ""
    assert len(facts) > 300
