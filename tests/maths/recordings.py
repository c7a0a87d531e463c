"""Runs the cases under cases/, and keeps or compares their answers.

python3 -m maths.recordings MODULE [PART_OF_A_NAME]    compares the loaded libraries with the recording
"""

import base64
import importlib
import json
import lzma
import multiprocessing
import sys
import traceback
from pathlib import Path

import numpy as np

from maths.harness import Gpu, cases_in
from support.driver import Driver

DATA = Path(__file__).parents[1] / "data/maths"
MODULES = sorted(path.stem for path in Path(__file__).with_name("cases").glob("*.py"))
_SECONDS = 30


def _cases(module):
    return cases_in(importlib.import_module(f"maths.cases.{module}"))


def _answers(driver, name, function, keywords):
    gpu = Gpu(driver, name)
    function(gpu, **keywords)
    gpu.close()
    return gpu.answers


def _encoded(value):
    if not isinstance(value, np.ndarray):
        return value
    return [value.dtype.str, value.shape, base64.b64encode(value.tobytes()).decode()]


def _decoded(value):
    return np.frombuffer(base64.b64decode(value[2]), value[0]).reshape(value[1]) if isinstance(value, list) else value


def _record_from(module, first, pipe):
    driver = Driver()
    for name, (function, keywords) in list(_cases(module).items())[first:]:
        pipe.send([(label, _encoded(value)) for label, value, _ in _answers(driver, name, function, keywords)])


def record(module, folder):
    """A case that faults, crashes or hangs is left out, and a new process goes on with the next."""
    names, results, position = list(_cases(module)), {}, 0
    processes = multiprocessing.get_context("spawn")
    while position < len(names):
        ours, theirs = processes.Pipe(duplex=False)
        worker = processes.Process(target=_record_from, args=(module, position, theirs))
        worker.start()
        theirs.close()
        try:
            while position < len(names) and ours.poll(_SECONDS):
                results[names[position]] = ours.recv()
                position += 1
        except EOFError:
            pass
        if position < len(names):
            print(f"{module}: {names[position]} gave no answer", flush=True)
            position += 1
        worker.kill()
        worker.join()
    Path(folder, f"{module}.json.xz").write_bytes(lzma.compress(json.dumps(results).encode()))
    print(f"{module}: {len(results)} recorded, of {len(names)} tried", flush=True)


def recorded(module):
    results = json.loads(lzma.decompress((DATA / f"{module}.json.xz").read_bytes()))
    return {name: [(label, _decoded(value)) for label, value in answers] for name, answers in results.items()}


def _difference(ours, theirs, tolerance):
    if not isinstance(theirs, np.ndarray):
        return "" if ours == theirs else f"{ours!r}, not {theirs!r}"
    if (ours.shape, ours.dtype) != (theirs.shape, theirs.dtype):
        return f"{ours.dtype}{ours.shape}, not {theirs.dtype}{theirs.shape}"
    if theirs.dtype.kind in "fc":
        scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=0)
        agrees = np.isclose(ours, theirs, rtol=0, atol=tolerance * float(scale), equal_nan=True)
    else:
        agrees = ours == theirs
    if agrees.all():
        return ""
    place = tuple(map(int, np.argwhere(~agrees)[0]))
    return f"{(~agrees).sum()} of {agrees.size} differ, as at {place}: {ours[place]}, not {theirs[place]}"


def _differences(ours, theirs):
    for (label, value, tolerance), (their_label, their_value) in zip(ours, theirs):
        if label != their_label:
            yield f"{label} came in place of {their_label}"
            return
        if difference := _difference(value, their_value, tolerance):
            yield f"{label}: {difference}"
    if len(ours) != len(theirs):
        yield f"{len(ours)} answers, not {len(theirs)}"


def compare(module, wanted=""):
    """Prints what differs, and then a count. Without a recording, the cases only run."""
    driver, failures = Driver(), 0
    expected = recorded(module) if (DATA / f"{module}.json.xz").exists() else {}
    cases = {name: each for name, each in _cases(module).items() if wanted in name}
    for name, (function, keywords) in cases.items():
        try:
            answers = _answers(driver, name, function, keywords)
            problems = list(_differences(answers, expected[name])) if name in expected else ["it is not recorded"]
        except Exception:
            problems = [traceback.format_exc()]
        failures += bool(problems)
        for problem in problems:
            print(f"{name}: {problem}", flush=True)
    print(f"{len(cases) - failures} of {len(cases)} cases agree")
    return failures == 0 and bool(cases)


if __name__ == "__main__":
    sys.exit(not compare(*sys.argv[1:]))
