"""A few of PyTorch's operators against its CPU back end, and the runner that compares them all."""

import json
import sys

from support.pytorch import assert_cases_pass, run_pytorch
from support.tools import ROOT, execute

FOLDER = str(ROOT / "tests/pytorch")

# One for each way in which PyTorch reaches the device.
OPERATORS = (
    "add", "addmm", "bmm", "cumsum", "fft.rfft", "index_put", "linalg.cholesky", "linalg.svd", "nn.functional.conv2d",
    "nn.functional.dropout", "nn.functional.layer_norm", "softmax", "sort", "sparse.sampled_addmm", "special.i0e", "sum",
    "torch.ops.aten._flash_attention_forward",
)  # fmt: skip

# Each operator but the last ends the worker, in the way that its status stands for.
FRAIL_WORKER = """
import os, pathlib, sys
from opinfo import results
log = results.Log(pathlib.Path(sys.argv[1]))
for name, status in (("crashes", 1), ("hangs", results.TIMED_OUT), ("faults", results.RESTART), ("works", 0)):
    if name not in [result["operator"] for result in log.finished()]:
        log.add({"operator": name})
        if name in ("faults", "works"):
            log.add({"operator": name, "outcome": "error" if status else "agrees"})
        os._exit(status)
"""
SUPERVISOR = """
import pathlib, sys
from opinfo import results, supervisor
supervisor.supervise(results.Log(pathlib.Path(sys.argv[2])), [sys.executable, "-c", *sys.argv[1:]])
"""


def outcomes_in(path):
    lines = map(json.loads, path.read_text().splitlines())
    return {(line["operator"], line["outcome"]) for line in lines if "outcome" in line}


def test_operators_agree_with_the_cpu_back_end(tmp_path):
    results = tmp_path / "results.jsonl"
    options = ("--dtypes", "float32", "bfloat16", "--samples", "2")
    done = run_pytorch("-m", "opinfo", results, *OPERATORS, *options, PYTHONPATH=FOLDER)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "cuze:" not in done.stderr
    assert {operator for operator, _ in outcomes_in(results)} == set(OPERATORS)


def test_the_comparison_finds_planted_faults():
    assert_cases_pass("comparison_cases.py", PYTHONPATH=FOLDER)


def test_a_run_outlives_its_workers(tmp_path):
    results = tmp_path / "results.jsonl"
    execute(sys.executable, "-c", SUPERVISOR, FRAIL_WORKER, results, cwd=FOLDER, check=True)
    assert outcomes_in(results) == {("crashes", "crash"), ("hangs", "hang"), ("faults", "error"), ("works", "agrees")}
