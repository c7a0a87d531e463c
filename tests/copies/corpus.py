"""All recorded cases of copies and tensor maps, and how a GPU is asked about them."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import chain

from conformance import harness
from copies import cases, map_calls, mistakes
from copies.stage import Stage
from support.driver import Driver

GROUPS = {group.__name__: group for group in (*cases.GROUPS, *mistakes.GROUPS, *map_calls.GROUPS)}
_PROCESSES, _SECONDS = 12, 20


def cases_of(group):
    return {repr(case): case for case in GROUPS[group]()}


def differences(driver, cases):
    """For a Replayer: from pairs of a case and its recording, a list of lines for each."""
    stage = Stage(driver)
    answers = ((case.answer(stage), expected) for case, expected in cases)
    return [[] if answer == expected else [f"expected {expected}, got {answer}"] for answer, expected in answers]


def _serve(pending, pipe):
    stage = Stage(Driver())
    for case in pending:
        pipe.send(case.answer(stage))
        if stage.driver.status("cuCtxSynchronize"):
            return


def _answers(pending):
    """A fault lasts as long as its process, so each is followed by a new one."""
    answers = []
    while len(answers) < len(pending):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        process = multiprocessing.Process(target=_serve, args=(pending[len(answers) :], theirs), daemon=True)
        process.start()
        theirs.close()
        with suppress(EOFError):
            while ours.poll(_SECONDS):
                answers.append(ours.recv())
        process.join(_SECONDS)
        if process.exitcode != 0:
            raise RuntimeError(f"{pending[len(answers)]} has crashed or hung")
    return answers


def record(folder):
    everything = list({name: case for group in GROUPS for name, case in cases_of(group).items()}.values())
    shares = [everything[first::_PROCESSES] for first in range(_PROCESSES)]
    with ProcessPoolExecutor(_PROCESSES) as pool:
        answers = dict(zip(map(repr, chain(*shares)), chain(*pool.map(_answers, shares))))
    harness.save(folder, "copies", {repr(case): answers[repr(case)].encode() for case in everything})
    print(f"copies: {len(answers)} recorded")
