"""All recorded cases of copies and tensor maps, and how a GPU is asked about them."""

import multiprocessing
import multiprocessing.dummy

from copies import cases, map_calls, mistakes
from copies.stage import Stage
from support.driver import Driver

GROUPS = {
    group.__name__: group for group in (*cases.GROUPS, *mistakes.GROUPS, map_calls.encodings, map_calls.newer_encodings)
}
_PROCESSES, _SECONDS = 12, 20


def cases_of(group):
    return {repr(case): case for case in GROUPS[group]()}


def _serve(ask, pending, pipe):
    stage = Stage(Driver())
    for case in pending:
        pipe.send(ask(case, stage))
        if stage.driver.status("cuCtxSynchronize"):
            return


def _answers(ask, pending):
    """A fault lasts as long as its process, so each is followed by a new one."""
    answers = []
    while len(answers) < len(pending):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        process = multiprocessing.get_context("spawn").Process(
            target=_serve, args=(ask, pending[len(answers) :], theirs)
        )
        process.start()
        theirs.close()
        try:
            while ours.poll(_SECONDS):
                answers.append(ours.recv())
            answers.append("no answer")
            process.kill()
        except EOFError:
            process.join()
            answers += ["crashed"] * bool(process.exitcode)
    return answers


def _answer(case, stage):
    return case.answer(stage)


def ask_about(cases, ask=_answer):
    """Each case's answer, by its name."""
    shares = [list(cases)[first::_PROCESSES] for first in range(_PROCESSES)]
    with multiprocessing.dummy.Pool(_PROCESSES) as pool:
        answers = pool.map(lambda names: _answers(ask, [cases[name] for name in names]), shares)
    found = {name: answer for names, own in zip(shares, answers) for name, answer in zip(names, own)}
    return {name: found[name] for name in cases}


def record():
    everything = {name: case for group in GROUPS for name, case in cases_of(group).items()}
    return {name: answer.encode() for name, answer in ask_about(everything).items()}
