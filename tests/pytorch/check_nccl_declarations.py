"""Our declarations of NCCL agree with the header and the library in PyTorch's environment."""

from codegen.library import read_header
from codegen.record import read_records
from maths.test_declarations import claims_of, symbols_of
from support.pytorch import PYTORCH
from support.tools import LIBRARIES, execute, needed


def test_names_signatures_constants_and_layouts_are_nvidias():
    header = needed(PYTORCH / "include/nccl.h", "it with `make test-pytorch`")
    claims = claims_of(read_header(read_records()["nccl"], "", ["cc"]))
    del claims["NCCL_VERSION_CODE"]
    ours = [claim for name, claim in claims.items() if name.lower().startswith("nccl")]
    options = ["-w", "-fsyntax-only", f"-I{PYTORCH}/targets/x86_64-linux/include", "-include", header]
    done = execute("c++", *options, "-xc++", "-", input="\n".join(ours))
    assert done.returncode == 0, done.stderr


def test_every_symbol_is_exported():
    theirs = needed(PYTORCH / "lib/libnccl.so.2", "it with `make test-pytorch`")
    assert symbols_of(theirs) - symbols_of(LIBRARIES / "maths/libnccl.so.2") == set()
