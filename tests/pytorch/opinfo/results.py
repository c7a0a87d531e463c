"""The file of results, which has a line for each operator and type, and its summary."""

import json
from collections import Counter, defaultdict

# From best to worst. A pass of an operator has the outcome of its worst sample.
OUTCOMES = ("agrees", "as accurate", "not compared", "differs", "error", "crash", "hang")
AGREEING = OUTCOMES[:2]
PASSES = ("forward", "backward")

# The worker's exit statuses.
RESTART = 75
TIMED_OUT = 76


class Log:
    """A line without an outcome says that the worker has begun an operator."""

    def __init__(self, path):
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()

    def add(self, line):
        with self._path.open("a") as file:
            print(json.dumps(line), file=file)

    def finished(self):
        return [line for line in self._lines() if "outcome" in line]

    def unfinished(self):
        lines = self._lines()
        return lines[-1] if lines and "outcome" not in lines[-1] else None

    def keep(self, is_wanted):
        self._path.write_text("".join(json.dumps(line) + "\n" for line in self.finished() if is_wanted(line)))

    def _lines(self):
        return [json.loads(line) for line in self._path.read_text().splitlines()]


def worst(outcomes):
    return max(outcomes, key=OUTCOMES.index)


def summary(results):
    lines = []
    tallies = defaultdict(Counter)
    for result in sorted(results, key=lambda result: (result["operator"], result["dtype"])):
        tallies[result["dtype"]][result["outcome"]] += 1
        tallies[result["dtype"]]["backward"] += "backward" in result
        if result["outcome"] not in AGREEING:
            lines.append(f"{result['operator']} {result['dtype']}: {result['outcome']}: {result['detail']}")
    for dtype, tally in tallies.items():
        total = sum(tally[outcome] for outcome in OUTCOMES)
        agreeing = sum(tally[outcome] for outcome in AGREEING)
        counts = ", ".join(f"{outcome} {tally[outcome]}" for outcome in OUTCOMES)
        share = f"{agreeing} of {total} ({agreeing / total:.1%})"
        lines.append(f"{dtype}: {share}, {tally['backward']} with a backward pass; {counts}")
    return "\n".join(lines)
