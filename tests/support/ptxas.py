"""Asks NVIDIA's assembler about PTX."""

from cuze.binary.elf import Elf
from support.tools import TOOLKIT, execute


def assembled(text, folder, target="sm_90"):
    """The cubin, or None if ptxas refuses the text."""
    (folder / "in.ptx").write_text(text, encoding="utf-8")
    done = execute(
        TOOLKIT / "bin/ptxas", f"-arch={target}", "-O0", "in.ptx", "-o", "out.cubin", cwd=folder, errors="replace"
    )
    return None if done.returncode else Elf((folder / "out.cubin").read_bytes())
