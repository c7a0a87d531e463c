"""What PyTorch needs beside its operators."""

import pytest

from support.cases import pytest_words
from support.pytorch import SCRIPTS, assert_cases_pass, run_as_a_user

TWO_DEVICES = {"CUZE_CPU_DEVICES": "2", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}


@pytest.mark.parametrize("cases", ["runtime_cases.py", "process_cases.py", "random_cases.py"])
def test_cases_pass_in_silence(cases):
    assert assert_cases_pass(cases) == ""


@pytest.mark.parametrize("setting", ["expandable_segments:True", "backend:cudaMallocAsync"])
def test_other_allocators(setting):
    assert "cuze:" not in assert_cases_pass(
        "runtime_cases.py", "memory or graph or captured", PYTORCH_ALLOC_CONF=setting
    )


def test_large_draws_are_those_of_a_gpu_with_as_many_multiprocessors():
    assert_cases_pass("random_cases.py", "not multinomial and not randperm", CUZE_MULTIPROCESSORS="132")


def test_two_devices():
    kernels, ours = assert_cases_pass("device_cases.py", **TWO_DEVICES).splitlines()
    assert "index out of bounds" in kernels and ours.endswith("failed an assertion")


def test_two_ranks_under_torchrun(tmp_path):
    meeting = ["--rdzv-backend=c10d", "--rdzv-conf=store_type=file", f"--rdzv-endpoint={tmp_path}/store"]
    launch = ["-m", "torch.distributed.run", *meeting, "--local-addr=127.0.0.1", "--nproc-per-node=2"]
    done = run_as_a_user(tmp_path, *launch, SCRIPTS / "distributed.py", **TWO_DEVICES)
    assert (done.returncode, done.stdout.count("finished")) == (0, 2), done.stderr
    assert "cuze:" not in done.stderr


def test_compiled_training(tmp_path):
    done = run_as_a_user(tmp_path, *pytest_words(SCRIPTS / "compile_cases.py", "not autotune"))
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def test_an_extension_for_machine_code_alone_runs_and_its_overrun_is_found(tmp_path):
    script, target = SCRIPTS / "extension.py", {"TORCH_CUDA_ARCH_LIST": "8.6"}
    done = run_as_a_user(tmp_path, script, "0", **target)
    assert (done.returncode, done.stdout, done.stderr) == (0, "4950.0\n", "")
    done = run_as_a_user(tmp_path, script, "1", options=["--check"], **target)
    assert done.returncode == 1
    assert done.stderr.startswith("cuze: check: out-of-bounds write of 4 bytes\n    in kernel number(float*)")
    assert "0 bytes after the device allocation of 400 bytes" in done.stderr


def test_the_checker_reports_nothing_on_plain_training(tmp_path):
    done = run_as_a_user(tmp_path, SCRIPTS / "training.py", options=["--check"])
    assert (done.returncode, done.stdout, done.stderr) == (0, "cuda:0 True\n" * 3 + "90.0\n", "")
