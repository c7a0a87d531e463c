"""The model of NVML: the functions of its header that need a stub."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from codegen.cuda_api import base_name
from codegen.headers import Header, Prototype


@dataclass(frozen=True)
class Stub:
    prototype: Prototype
    #: Another version of the function that is implemented and takes the same parameters, if there is one.
    twin: str | None


def _form(prototype: Prototype) -> tuple[str, ...]:
    return (base_name(prototype.name), *(parameter.python_type for parameter in prototype.parameters))


class NvmlApi:
    def __init__(self, include: Path, compiler: Sequence[str], source: Path) -> None:
        self.header = Header(include / "nvml.h", compiler, ["NVML_NO_UNVERSIONED_FUNC_DEFS"])
        written = {"nvmlErrorString", *re.findall(r"^nvmlReturn_t (nvml\w+)\(", source.read_text(), re.M)}
        prototypes = self.header.prototypes()
        twins = {_form(each): each.name for each in prototypes if each.name in written}
        self.stubs = [Stub(each, twins.get(_form(each))) for each in prototypes if each.name not in written]

    def errors(self) -> list[tuple[str, str]]:
        names = self.header.enums["nvmlReturn_t"]
        return [(name, name.removeprefix("NVML_").removeprefix("ERROR_").replace("_", " ").title()) for name in names]
