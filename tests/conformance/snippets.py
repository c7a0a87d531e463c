"""Small modules, valid and not, that follow the PTX manual's grammar section by section."""

import re
import struct
from pathlib import Path
from typing import NamedTuple

from support.driver import DriverError, kernel_text

_HEADER = ".version 8.7 .target sm_89 .address_size 64 "
_PROLOGUE = ".reg .b64 r, %sum; .reg .b32 w; .reg .pred p; mov.b64 r, 0; mov.b32 w, 0; mov.pred p, 0;"
_EPILOGUE = "cvt.u64.u32 %sum, w; add.u64 %sum, %sum, r; st.global.u64 [output], %sum;"


class Snippet(NamedTuple):
    line: str
    #: How cuze or ptxas is known to differ from NVIDIA's driver.
    mark: str = ""

    def text(self):
        parts = self.line.replace("\\n", "\n").split(" :: ")
        before, body, after = ["", *parts, ""] if len(parts) == 1 else [*parts, ""][:3]
        kernel = kernel_text(f"{_PROLOGUE}\n{body}\n{_EPILOGUE}").split("\n", 4)[-1]
        return f"{'' if before.startswith('.version') else _HEADER}\n{before}\n{kernel}{after}\n"

    def run(self, driver):
        """The result in hexadecimal, or the call that failed and its status."""
        try:
            return b"%#x" % struct.unpack("Q", driver.run(self.text(), bytes(16), 8, (1, 1, 1), extra=6))
        except DriverError as error:
            return str(error).encode()


def all_cases():
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    cases = (re.fullmatch(r"(?:\[([\w ]+)\] )?(.+)", line) for line in lines if line and not line.startswith("// "))
    return {case[2]: Snippet(case[2], case[1] or "") for case in cases}
