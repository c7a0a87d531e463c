"""Goes through the operators that have no result yet, in a process that may die of any of them."""

import fnmatch
import os
import sys
import threading
import time
import warnings

import torch

from opinfo import database, large, results, unlisted
from opinfo.comparison import compare


@torch.backends.cudnn.flags(enabled=True, allow_tf32=False)
def work(log, options):
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    if not torch.cuda.is_available():
        sys.exit('PyTorch finds no "cuda" device: use `cuze run`, or a machine with an NVIDIA GPU')
    done = {(result["operator"], result["dtype"]) for result in log.finished()}
    for operator in chosen(options.database, options.operators):
        for name in options.dtypes:
            dtype = getattr(torch, name)
            if (operator.name, name) in done or dtype not in operator.dtypes:
                continue
            key = {"operator": operator.name, "dtype": name}
            log.add(key)
            start = time.monotonic()
            result = examine(operator, dtype, options)
            log.add(key | result | {"seconds": round(time.monotonic() - start, 2)})
            if not device_works():
                return results.RESTART
    return 0


def chosen(source, patterns):
    listed = getattr({"large": large, "unlisted": unlisted}.get(source, database), source)()
    operators = {operator.name: operator for operator in listed}
    names = []
    for pattern in patterns:
        names += fnmatch.filter(operators, pattern) or sys.exit(f"no operator is named {pattern}")
    return [operators[name] for name in dict.fromkeys(names)]


def examine(operator, dtype, options):
    try:
        samples = spread(list(enumerate(operator.samples(dtype))), options.samples)
    except Exception as error:
        return {"outcome": "not compared", "detail": f"no samples: {error!r}"}
    findings = []
    for index, sample in samples:
        watchdog = threading.Timer(options.timeout, os._exit, [results.TIMED_OUT])
        watchdog.daemon = True
        watchdog.start()
        for which, outcome, detail in compare(operator, sample):
            findings.append((which, outcome, f"sample {index}, {which}: {detail}"))
        watchdog.cancel()
    return verdict(findings) | {"samples": len(samples)}


def spread(samples, limit):
    """The generators nest loops over options, so a stride that divides their counts would miss whole options."""
    if not limit or len(samples) <= limit:
        return samples
    shares = torch.arange(len(samples)).tensor_split(limit)
    generator = torch.Generator().manual_seed(0)
    return [samples[share[torch.randint(len(share), (), generator=generator)]] for share in shares]


def verdict(findings):
    """A sample that the CPU cannot run is left out, unless that leaves none."""
    compared = [finding for finding in findings if finding[1] != "not compared"]
    findings = compared or findings or [("forward", "not compared", "no samples")]
    outcome = results.worst(outcome for _, outcome, _ in findings)
    detail = next(detail for _, found, detail in findings if found == outcome)
    result = {"outcome": outcome, "detail": "" if outcome == "agrees" else detail}
    for which in results.PASSES:
        if count := sum(finding[0] == which for finding in compared):
            result[which] = count
    return result


def device_works():
    """A fault in a kernel makes all later calls fail."""
    try:
        torch.cuda.synchronize()
    except RuntimeError:
        return False
    return True
