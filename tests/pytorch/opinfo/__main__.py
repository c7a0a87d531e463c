"""The command: keeps a worker running until every chosen operator has a result, and prints the summary."""

import argparse
import sys
from pathlib import Path

from opinfo import results
from opinfo.supervisor import supervise

DATABASES = ("operators", "reference", "foreach", "modules", "optimisers", "large", "unlisted")


def parse():
    parser = argparse.ArgumentParser("opinfo", description='Compares PyTorch\'s operators on "cuda" and on "cpu".')
    parser.add_argument("results", type=Path, help="a file of JSON lines; what it holds already is not run again")
    parser.add_argument("operators", nargs="*", default=["*"], help="names or patterns, such as 'linalg.*'")
    parser.add_argument("--database", choices=DATABASES, default="operators")
    parser.add_argument("--dtypes", nargs="+", default=["float32", "float16", "bfloat16"])
    parser.add_argument("--samples", type=int, help="at most this many for each operator and type, evenly spread")
    parser.add_argument("--timeout", type=int, default=600, help="seconds after which a sample counts as hung")
    parser.add_argument("--again", action="store_true", help="run again what did not agree")
    parser.add_argument("--summary", action="store_true", help="run nothing")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    return parser.parse_intermixed_args()


def main():
    options = parse()
    log = results.Log(options.results)
    if options.worker:
        from opinfo import worker

        return worker.work(log, options)
    if not options.summary:
        log.keep(lambda result: result["outcome"] in results.AGREEING or not options.again)
        supervise(log, [sys.executable, "-m", "opinfo", "--worker", *sys.argv[1:]])
    print(results.summary(log.finished()))
    return any(result["outcome"] not in results.AGREEING for result in log.finished())


sys.exit(main())
