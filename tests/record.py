"""Records NVIDIA's answers as test data. Run it on a machine with a Hopper GPU and nvcc:

python3 tests/record.py [--output FOLDER] [forms] [rare_forms] [hopper_forms] [sweeps] [twins] [video_forms]
    [kernels] [edges] [clusters] [snippets] [mma] [wgmma] [copies] [textures] [images] [probes] [verdicts]
    [hopper_verdicts] [maths] [curand]

The verdicts are those of compute-sanitizer, which must be on the PATH. `maths` needs CUDA 13's libraries, NumPy, SciPy
and ml_dtypes; in its place, the name of a module in maths/cases records only that. `curand` needs cuRAND on the
loader's path.
"""

import argparse
import multiprocessing
import multiprocessing.dummy
import re
import subprocess
import tempfile
from functools import cache, partial
from pathlib import Path

from conformance import (
    blackwell_forms,
    cluster_kernels,
    edge_kernels,
    forms,
    harness,
    hopper_forms,
    images,
    kernels,
    mma_cases,
    rare_forms,
    snippets,
    sweeps,
    textures,
    video_forms,
    wgmma_cases,
)
from copies import corpus as copy_corpus
from maths import recordings
from support.driver import Driver, DriverError

_INVALID_PTX = 218
_SECONDS = 20
_driver = cache(Driver)


def _record_form(form, run=harness.run_forms):
    try:
        return run(_driver(), [form])[0]
    except DriverError as error:
        if error.code != _INVALID_PTX:
            raise RuntimeError(f"{form.text}: {error}") from None
        return None


def _record_case(case):
    try:
        return case.run(_driver())
    except DriverError as error:
        raise RuntimeError(f"{getattr(case, 'name', case)}: {error}") from None


def _record_each(record, cases):
    """A case that NVIDIA's driver refuses, or that never ends on it, is left out."""
    results = {}
    with multiprocessing.Pool(12) as pool:
        answers = {name: pool.apply_async(record, [case]) for name, case in cases.items()}
        for name, answer in answers.items():
            try:
                results[name] = answer.get(_SECONDS)
            except multiprocessing.TimeoutError:
                print(f"{name} gave no answer in {_SECONDS} seconds", flush=True)
    return {name: result for name, result in results.items() if result}


def _record_probes(folder):
    with tempfile.TemporaryDirectory() as scratch:
        program, source = f"{scratch}/probes", Path(__file__).parent / "programs/probes.cpp"
        subprocess.run(["nvcc", "-w", "-cudart=none", source, "-lcuda", "-o", program], check=True)
        Path(folder, "probes").mkdir(exist_ok=True)
        for group in subprocess.check_output(program, text=True).split():
            with Path(folder, "probes", f"{group}.txt").open("w") as file:
                subprocess.run([program, group], stdout=file, cwd=scratch, timeout=60)


def _verdict(program, case, tool):
    command = ["compute-sanitizer", "--error-exitcode=77", "--tool", *tool.split(), program, case]
    try:
        return tool.split()[0] * (subprocess.run(command, capture_output=True, timeout=60).returncode == 77)
    except subprocess.TimeoutExpired:
        return f"{tool.split()[0]}-hangs"


def _record_verdicts(prefix, target, folder):
    """For each planted bug, the tools that report anything."""
    tools = ["memcheck --leak-check full --track-stream-ordered-races all", "initcheck", "racecheck", "synccheck"]
    with tempfile.TemporaryDirectory() as scratch, multiprocessing.dummy.Pool(12) as pool:
        program, source = f"{scratch}/bugs", Path(__file__).parent / f"programs/{prefix}bugs.cu"
        subprocess.run(["nvcc", "-w", "-lineinfo", target, source, "-o", program], check=True)
        cases = re.findall(r"^(?:CASE|PLANT)\((\w+)", source.read_text(), re.M)
        rows = pool.map(lambda case: [case, *(_verdict(program, case, tool) for tool in tools)], cases)
    lines = (" ".join(filter(None, row)) + "\n" for row in rows)
    Path(folder, f"{prefix}verdicts.txt").write_text("".join(lines))


def _record_maths(folder, modules):
    Path(folder, "maths").mkdir(exist_ok=True)
    with multiprocessing.dummy.Pool(12) as pool:
        pool.map(lambda module: recordings.record(module, Path(folder, "maths")), modules, chunksize=1)


def _record_curand(folder):
    from clients.curand_cases import CASES, Summary

    harness.save(folder, "curand", {case: b"".join(Summary.generated(case)) for case in CASES})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", default=harness.DATA)
    parser.add_argument("parts", nargs="*")
    options = parser.parse_args()
    corpus = {
        "forms": (_record_form, forms.all_forms()),
        "rare_forms": (_record_form, rare_forms.all_forms()),
        "hopper_forms": (_record_form, hopper_forms.all_forms()),
        "sweeps": (partial(_record_form, run=sweeps.swept_digests), hopper_forms.swept_forms()),
        "twins": (partial(_record_form, run=sweeps.plain_digests), blackwell_forms.twins()),
        "video_forms": (partial(_record_form, run=sweeps.plain_digests), video_forms.all_forms()),
        "images": (_record_case, images.all_cases()),
        "snippets": (_record_case, snippets.all_cases()),
        "kernels": (_record_case, {str(seed): kernels.RandomKernel(seed) for seed in kernels.SEEDS}),
        "clusters": (_record_case, cluster_kernels.all_cases()),
        "edges": (_record_case, edge_kernels.all_cases()),
        "mma": (_record_case, mma_cases.all_cases()),
        "wgmma": (_record_case, wgmma_cases.all_cases()),
        "textures": (_record_case, textures.all_cases()),
    }
    others = {"probes": _record_probes, "curand": _record_curand, "copies": copy_corpus.record}
    others["verdicts"] = partial(_record_verdicts, "", "-arch=native")
    others["hopper_verdicts"] = partial(_record_verdicts, "hopper_", "-gencode=arch=compute_90a,code=sm_90a")
    parts = options.parts or [*corpus, *others, "maths"]
    _record_maths(options.output, [each for each in recordings.MODULES if each in parts or "maths" in parts])
    for part in parts:
        if part in ("maths", *recordings.MODULES):
            continue
        if part in others:
            others[part](options.output)
            continue
        record, cases = corpus[part]
        results = _record_each(record, cases)
        harness.save(options.output, part, results)
        print(f"{part}: {len(results)} recorded, of {len(cases)} tried")


if __name__ == "__main__":
    main()
