"""How a PTX file was saved does not matter."""

import re

import pytest

from support.driver import kernel_text
from support.tools import CUZE, execute

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Latin-1": lambda text: text.encode("latin-1"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no final newline": lambda text: (text + "// the end").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_ptx_files_as_people_save_them(way, tmp_path):
    path = tmp_path / "é ü.ptx"
    path.write_bytes(
        SAVED[way](kernel_text("// déjà vu\ntcgen05.wait::ld;", preamble='.file 1 "été.cu"\n.entry good() {}'))
    )
    output = execute(CUZE, "inspect", path).stdout
    assert re.search(r"ok +good\n.*test\n +PTX line 11: unsupported instruction tcgen05", output)
