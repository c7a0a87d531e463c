"""Fuzzes one reader with atheris: PYTHONPATH=tests python tests/fuzz/run.py fatbin|elf|ptx [libFuzzer's flags]

What it finds is written to tests/data/findings, where the tests replay it.
"""

import random
import re
import sys

import atheris

with atheris.instrument_imports(include=["cuze"]):
    from fuzz.readers import READERS

from fuzz.seeds import MODIFIERS, SEEDS
from support.tools import ROOT

_WORD = re.compile(rb"[.%]?\w+")


def mutate_words(data, most, seed):
    """Half the time, replaces words by their like, which gets past the parser where a changed byte seldom does."""
    chance = random.Random(seed)
    if seed % 2:
        return atheris.Mutate(data, most)
    for _ in range(chance.randint(1, 3)):
        if found := list(_WORD.finditer(data)):
            word = chance.choice(found[chance.randrange(len(found)) :])
            others = [each[0] for each in found] if word[0][:1] != b"." else MODIFIERS
            data = data[: word.start()] + chance.choice(others) + data[word.end() :]
    return data[:most]


def main():
    name, corpus, findings = sys.argv[1], ROOT / "build/fuzz" / sys.argv[1], ROOT / "tests/data/findings"
    corpus.mkdir(parents=True, exist_ok=True)
    seeds = SEEDS[name]()
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = ["-max_total_time=600", "-timeout=20", "-rss_limit_mb=2048", f"-artifact_prefix={findings}/{name}-"]
    if name == "ptx":
        words = sorted({word for seed in seeds for word in re.findall(rb"[.%]?\w+|[^\s\w\"\\]", seed)})
        corpus.with_suffix(".dict").write_bytes(b"".join(b'"%s"\n' % word for word in words))
        flags.append(f"-dict={corpus.with_suffix('.dict')}")
    atheris.Setup(
        [sys.argv[0], str(corpus), *flags, *sys.argv[2:]],
        READERS[name],
        **({"custom_mutator": mutate_words} if name == "ptx" else {}),
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
