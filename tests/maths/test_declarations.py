"""Our declarations of the maths libraries' interfaces agree with NVIDIA's headers, and our files with its symbols."""

import re

import cffi
import pytest

from codegen.library import read_header
from codegen.record import read_records
from support.tools import LIBRARIES, TOOLKIT, execute, nvidia_files

# NVIDIA's, in groups that can be included together.
HEADERS = {
    "cublas": [["cublas.h"], ["cublasXt.h"]],
    "cublaslt": [["cublasLt.h"]],
    "cudnn": [["cudnn.h", "cuComplex.h"]],
    "cufft": [["cufftXt.h"]],
    "cusolver": [["cusolverDn.h", "cusolverSp.h", "cusolverSp_LOWLEVEL_PREVIEW.h", "cusolverRf.h"]],
}
# NVIDIA declares these as classes.
OPAQUE = {"__half", "__nv_bfloat16"}


def releases_of(library):
    """The folders with NVIDIA's files, for each of our sonames in turn."""
    return ("cudnn",) if library == "cudnn" else (13, 12)


def compile_with(cuda, headers, text, *options):
    folders = [f"-I{folder}" for folder in (*nvidia_files(cuda, "include"), TOOLKIT / "include")]
    source = "".join(f"#include <{name}>\n" for name in ("cstddef", *headers)) + text
    done = execute("c++", "-w", "-xc++", *folders, *options, "-", input=source)
    assert done.returncode == 0, done.stderr[:8000]
    return done.stdout


def claims_of(header):
    """By name, C++ that compiles only if NVIDIA's declaration is ours."""
    claims = {name: f"static_assert(({name}) == {value});" for name, value in header.constants.items()}
    for each in header.prototypes():
        claims[each.name] = f"{each.result.declaration} (*our_{each.name})({each.c_parameters()}) = {each.name};"
    types = cffi.FFI()
    types.cdef("\n".join(header.python_typedefs()))
    for name in set(types.list_types()[0]) - OPAQUE:
        type = types.typeof(name)
        if type.kind == "struct" and type.fields is None:
            continue
        fields = type.fields if type.kind == "struct" else ()
        offsets = "".join(f" && offsetof({name}, {field}) == {place.offset}" for field, place in fields)
        claims[name] = f"static_assert(sizeof({name}) == {types.sizeof(type)}{offsets});"
    return claims


@pytest.mark.parametrize("library", HEADERS)
def test_names_signatures_constants_and_layouts_are_nvidias(library):
    claims = claims_of(read_header(read_records()[library], "", ["cc"]))
    for cuda in releases_of(library):
        for headers in HEADERS[library]:
            words = set(re.findall(r"\w+", compile_with(cuda, headers, "", "-E", "-P", "-dD")))
            text = "\n".join(claims.pop(name) for name in sorted(words & claims.keys()))
            compile_with(cuda, headers, text, "-fsyntax-only")
    assert not claims.keys()


def symbols_of(path):
    lines = execute("nm", "-D", "--defined-only", path, check=True).stdout.splitlines()
    return {line.split()[-1] for line in lines if line.split()[1] != "A"}


@pytest.mark.parametrize("library", HEADERS)
def test_every_symbol_is_exported_with_its_version(library):
    for cuda, soname in zip(releases_of(library), read_records()[library].sonames):
        (theirs,), (ours,) = nvidia_files(cuda, f"lib/{soname.name}"), LIBRARIES.rglob(soname.name)
        assert symbols_of(theirs) - symbols_of(ours) == set()
