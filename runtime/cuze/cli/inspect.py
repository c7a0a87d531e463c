"""cuze inspect."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TypedDict

from cuze.api.cuda.libraries import remedy_for_pytorch
from cuze.binary.errors import NoPtx
from cuze.cli.environment import add_device_option
from cuze.cli.kernels import Module, add_file_options, modules_in, no_code_in
from cuze.cli.needed_libraries import Library, libraries_of, sentence_about
from cuze.cli.parallel import each_result
from cuze.jit.examiner import Examiner
from cuze.messages import printable
from cuze.settings import Settings
from cuze.tools.symbols import demangled

_FORMAT = 1
# So many kernels go to a worker at once.
_BATCH = 16


class KernelReport(TypedDict):
    name: str
    demangled: str
    problem: str | None
    unsupported: list[str]
    #: Of the PTX that it comes from.
    targets: list[str]


class ModuleReport(TypedDict):
    targets: list[str]
    problem: str | None
    kernels: list[KernelReport]


class Report(TypedDict):
    format: int
    device: str
    can_run: int
    #: Kernels, and modules that cannot be read.
    cannot_run: int
    #: With the number of kernels that each stops.
    unsupported: dict[str, int]
    libraries: list[Library]
    modules: list[ModuleReport]


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_options(parser)
    add_device_option(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def _kernel_reports(examiner: Examiner, module: Module, names: list[str], device: str) -> Iterator[KernelReport]:
    for name, verdict in zip(names, examiner.verdicts(module.source, names, on_spirv=device != "cpu")):
        fallback = module.source.fallbacks.get(name)
        yield KernelReport(
            name=name,
            demangled=demangled(name),
            problem=verdict.problem or None,
            unsupported=list(verdict.unsupported),
            targets=(examiner.describe_module(fallback) if fallback else module.info)["targets"],
        )


def _module_reports(data: bytes, file_name: str, pattern: str, device: str) -> list[ModuleReport]:
    examiner, reports = Examiner(), list[ModuleReport]()
    batches: list[tuple[ModuleReport, Module, list[str]]] = []
    for module in modules_in(data, pattern, examiner):
        if not isinstance(module, Module):
            remedy = remedy_for_pytorch(file_name) if isinstance(module, NoPtx) else None
            reports.append(ModuleReport(targets=[], problem=remedy or str(module), kernels=[]))
            continue
        reports.append(ModuleReport(targets=module.info["targets"], problem=None, kernels=[]))
        starts = range(0, len(module.kernels), _BATCH)
        batches += [(reports[-1], module, module.kernels[start : start + _BATCH]) for start in starts]
    results = each_result(
        lambda batch: list(_kernel_reports(examiner, *batch[1:], device)),
        batches,
        "kernels inspected",
        size_of=lambda batch: len(batch[2]),
    )
    for kernels, (report, _, _) in zip(results, batches):
        report["kernels"] += kernels
    return reports


def _report(file: Path, pattern: str, device: str) -> Report:
    data = file.read_bytes()
    modules = _module_reports(data, file.name, pattern, device)
    kernels = [kernel for module in modules for kernel in module["kernels"]]
    return Report(
        format=_FORMAT,
        device=device,
        can_run=sum(not kernel["problem"] for kernel in kernels),
        cannot_run=sum(bool(each["problem"]) for each in (*modules, *kernels)),
        unsupported=dict(Counter(each for kernel in kernels for each in kernel["unsupported"]).most_common()),
        libraries=libraries_of(data),
        modules=modules,
    )


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _summary(report: Report) -> Iterator[str]:
    modules = report["modules"]
    if modules:
        total = _counted(sum(len(module["kernels"]) for module in modules), "kernel")
        yield f"{report['can_run']} of {total} in {_counted(len(modules), 'module')} will run on {report['device']}."
    if unread := sum(bool(module["problem"]) for module in modules):
        yield f"{_counted(unread, 'module')} will not load."
    if report["unsupported"]:
        yield "Unsupported instructions:"
        yield from (f"  {name}: {_counted(count, 'kernel')}" for name, count in report["unsupported"].items())
    if report["libraries"]:
        yield "Maths libraries:"
        yield from (f"  {sentence_about(library)}" for library in report["libraries"])


def _details(number: int, module: ModuleReport) -> Iterator[str]:
    yield f"module {number}: PTX for {', '.join(module['targets'])}"
    for kernel in module["kernels"]:
        origin = f"  (from the PTX for {', '.join(kernel['targets'])})" * (kernel["targets"] != module["targets"])
        plain_name = f"  {kernel['demangled']}" * (kernel["demangled"] != kernel["name"])
        yield f"  {'cannot run' if kernel['problem'] else 'ok':<12}{kernel['name']}{origin}{plain_name}"
        if kernel["problem"]:
            yield f"{'':14}{kernel['problem']}"


def _module_lines(modules: list[ModuleReport]) -> Iterator[str]:
    """Neighbours that cannot run for the same reason share a line."""
    for problem, group in groupby(enumerate(modules, 1), key=lambda numbered: numbered[1]["problem"]):
        members = dict(group)
        if problem:
            first, last = min(members), max(members)
            subject = f"module {first}" if first == last else f"modules {first} to {last}"
            yield f"{subject}: cannot run: {problem}"
        else:
            for number, module in members.items():
                yield from _details(number, module)


def _lines(report: Report) -> Iterator[str]:
    yield from _summary(report)
    if report["modules"]:
        yield ""
        yield from _module_lines(report["modules"])
        yield f"On {report['device']}: {report['can_run']} can run, {report['cannot_run']} cannot."


def execute(options: argparse.Namespace) -> int:
    report = _report(options.file, options.kernel, options.device or Settings().device or "cpu")
    for line in [json.dumps(report, indent=1)] if options.json else map(printable, _lines(report)):
        print(line)
    if not report["modules"]:
        raise no_code_in(options.file)
    return int(report["cannot_run"] > 0)
