"""`cuze run` supplies the settings that clients need, and keeps the user's own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuze.cli.quirks import CHECKED_QUIRKS, QUIRKS, Quirk, XlaFlag
from support.tools import CUZE, ROOT, execute

WHOLE = Quirk("V", "1", client="", reason="")
FLAG = Quirk("V", "--size=1", separator=" ", client="", reason="")
OPTION = Quirk("V", "size=1", separator=":", client="", reason="")
XLA = XlaFlag("--size=1", reason="")


def applied(quirks, environment):
    environment = dict(environment)
    for quirk in quirks:
        quirk.apply(environment)
    return environment


@pytest.mark.parametrize(
    ("quirk", "users", "result"),
    [
        (WHOLE, None, "1"),
        (WHOLE, "0", "0"),
        (WHOLE, "", ""),
        (FLAG, None, "--size=1"),
        (FLAG, "", "--size=1"),
        (FLAG, "--sizes=2", "--size=1 --sizes=2"),
        (FLAG, "--other\t--size=2", "--other\t--size=2"),
        (FLAG, "--size", "--size"),
        (OPTION, "other=size", "size=1:other=size"),
        (OPTION, "other=1:size=2", "other=1:size=2"),
        (XLA, " --other", "--size=1  --other"),
        (XLA, "flags.txt", "flags.txt"),
    ],
)
def test_a_setting_is_added_unless_the_user_has_made_it(quirk, users, result):
    assert applied([quirk], {} if users is None else {quirk.variable: users}) == {quirk.variable: result}


@given(st.dictionaries(st.sampled_from([quirk.variable for quirk in QUIRKS]), st.text(" :=-ab")))
def test_the_users_text_stays_last_and_a_nested_run_adds_nothing(users):
    once = applied(QUIRKS, users)
    assert all(once[name].endswith(value) for name, value in users.items())
    assert applied(QUIRKS, once) == once


def test_cuze_run_applies_the_table():
    done = execute(CUZE, "run", "printenv", "NVCC_APPEND_FLAGS", env={"NVCC_APPEND_FLAGS": "-O3"})
    assert done.stdout == "-lineinfo -O3\n"


@pytest.mark.parametrize("quirk", QUIRKS + CHECKED_QUIRKS, ids=lambda quirk: quirk.setting)
def test_each_row_is_in_the_manual(quirk):
    row = f"| `{quirk.variable}` | `{quirk.setting}` | {quirk.client} | {quirk.reason} |"
    assert row in (ROOT / "docs/frameworks.md").read_text().splitlines()
