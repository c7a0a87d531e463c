import json
import os
import pty
import subprocess
import sys

import pytest

from support.driver import kernel_text
from support.tools import CUZE, ROOT, build, execute, run


def cuze(*words, **variables):
    return execute(CUZE, *words, env=os.environ | variables)


def test_run_passes_status_and_streams_through():
    done = execute(CUZE, "run", "--", "sh", "-c", "cat; echo two >&2; exit 7", input="one")
    assert (done.returncode, done.stdout, done.stderr) == (7, "one", "two\n")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["run"], 2, "name a program"),
        (["run", "./absent"], 127, "cannot run ./absent"),
        (["inspect", "absent"], 2, "absent: No such file"),
        (["inspect", "/bin/sh"], 2, "holds no CUDA code"),
        (["regress", ".", "--json", "/bin/sh/report"], 2, "a report cannot be written"),
        (["regress", "absent"], 2, "is not a folder"),
        (["regress", ".", "--args", "/bin/sh"], 2, "is not valid JSON"),
    ],
)
def test_bad_input_gives_one_line(words, status, message):
    done = cuze(*words)
    assert done.returncode == status and message in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize("device", ["cpu", "cpu-spirv"])
def test_doctor_passes_its_self_test(device):
    done = cuze("doctor", "--device", device)
    assert done.returncode == 0 and f"{device}: ok" in done.stdout and "barrier after early exit: ok" in done.stdout
    assert "cuBLAS product: ok" in done.stdout and "cuFFT transform: ok" in done.stdout


def test_inspect_names_what_cannot_run(tmp_path):
    (tmp_path / "a.ptx").write_text(kernel_text("ret;", preamble=".entry newer() { tcgen05.wait::ld.sync.aligned; }"))
    done = cuze("inspect", tmp_path / "a.ptx")
    assert (
        done.returncode == 1
        and "PTX line 4: unsupported instruction tcgen05" in done.stdout
        and "ok          test" in done.stdout
    )
    assert cuze("inspect", build("-rdc=true", "linked_part.cu", "linked.cu")).returncode == 0


def test_inspect_leads_with_a_summary_and_counts_every_unsupported_instruction(tmp_path):
    kernels = """.func common() { .reg .u64 a; multimem.st.u32 [a], 1; }
.entry _Z3onePi() { tcgen05.wait::ld.sync.aligned; tcgen05.wait::st.sync.aligned; call common; }
.entry two() { call common; }"""
    (tmp_path / "a.ptx").write_text(kernel_text("ret;", target="sm_90a", preamble=kernels))
    done, report = cuze("inspect", tmp_path / "a.ptx"), json.loads(cuze("inspect", "--json", tmp_path / "a.ptx").stdout)
    lines = done.stdout.splitlines()
    assert lines[:3] == [
        "1 of 3 kernels in 1 module will run on cpu.",
        "Unsupported instructions:",
        "  multimem: 2 kernels",
    ]
    assert {"module 1: PTX for sm_90a", "  cannot run  _Z3onePi  one(int*)"} <= set(lines)
    assert (lines[-1], done.stderr) == ("On cpu: 1 can run, 2 cannot.", "")
    assert report["unsupported"] == {"multimem": 2, "tcgen05": 1}
    assert [(each["demangled"], bool(each["problem"])) for each in report["modules"][0]["kernels"]] == [
        ("one(int*)", True),
        ("two", True),
        ("test", False),
    ]
    assert "0 of 1 kernel " in cuze("inspect", tmp_path / "a.ptx", "--kernel", "one(*").stdout


def test_inspect_says_whose_maths_libraries_a_program_gets(tmp_path):
    sonames = [
        "libcublas.so.12",
        "libcufft.so.10",
        "libcurand.so.10",
        "libcudnn.so.8",
        "libcutensor.so.2",
        "libother.so.1",
    ]
    for soname in sonames:
        source = "void cublasUint8gemmBias() {} void cublasSgemm_v2() {}" * ("blas" in soname)
        execute("cc", "-shared", "-xc", "-", f"-Wl,-soname,{soname}", "-o", tmp_path / soname, input=source)
    source = "void cublasUint8gemmBias(), cublasSgemm_v2(); int main() { cublasUint8gemmBias(), cublasSgemm_v2(); }"
    execute("cc", "-xc", "-", "-xnone", "-Wl,--no-as-needed", *sonames, "-o", "app", input=source, cwd=tmp_path)
    assert cuze("inspect", tmp_path / "app").stdout.splitlines() == [
        "Maths libraries:",
        "  cuBLAS (libcublas.so.12): cuze has it, but not cublasUint8gemmBias",
        "  cuFFT (libcufft.so.10): cuze has it only for CUDA 12 and 13",
        "  cuRAND (libcurand.so.10): NVIDIA's own runs on cuze",
        "  cuDNN (libcudnn.so.8): cuze has it only as libcudnn.so.9",
        "  cuTENSOR (libcutensor.so.2): cuze does not have it",
    ]


@pytest.mark.parametrize(("command", "progress"), [("inspect", b"kernels inspected"), ("compile", b"kernels compiled")])
def test_a_terminal_shows_progress(command, progress):
    terminal, theirs = pty.openpty()
    done = subprocess.run([CUZE, command, build("basics.cu")], stdout=subprocess.PIPE, stderr=theirs)
    shown = os.read(terminal, 1 << 16)
    os.close(terminal), os.close(theirs)
    assert done.returncode == 0 and progress in shown and b"\x1b" not in done.stdout


def test_compile_fills_the_cache_that_a_run_uses_and_cache_clears_it(tmp_path):
    assert cuze("compile", build("basics.cu"), CUZE_CACHE_DIR=str(tmp_path)).returncode == 0
    filled = set(tmp_path.iterdir())
    assert run(build("basics.cu"), CUZE_CACHE_DIR=str(tmp_path)).returncode == 0
    assert filled and set(tmp_path.iterdir()) == filled
    (tmp_path / "notes.txt").touch()
    assert cuze("cache", "clear", CUZE_CACHE_DIR=str(tmp_path)).stdout.startswith(f"removed {len(filled)} entries")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize(
    ("kind", "suffix", "text"), [("ir", "ir", "fadd"), ("llvm", "ll", "<32 x float>"), ("asm", "s", "addps")]
)
def test_compile_writes_text(tmp_path, kind, suffix, text):
    assert (
        cuze(
            "compile", build("basics.cu"), "--kernel", "*add*", "--block", "256", "--emit", kind, "-o", tmp_path
        ).returncode
        == 0
    )
    (written,) = tmp_path.glob(f"*.{suffix}")
    assert text in written.read_text()


def test_regress_tells_outcomes_apart_and_compares_runs(tmp_path):
    source = """#include <dlfcn.h>
#include <signal.h>
#include <unistd.h>
int main(int n, char **v) {
    void *cuda = dlopen("libcuda.so.1", RTLD_NOW);
    ((int (*)(int))dlsym(cuda, "cuInit"))(0);
    char c = v[1][0];
    return c == 'c' ? raise(SIGSEGV) : c == 't' ? pause() : c == 'f' ? ((int (*)())dlsym(cuda, "cuGLInit"))() : c - '0';
}"""
    execute("cc", "-xc", "-", "-o", tmp_path / "app", "-ldl", input=source)

    def regress(arguments, *options):
        (tmp_path / "test_args.json").write_text(
            json.dumps({"app": {"runs": [{"args": [each]} for each in arguments]}})
        )
        return cuze("regress", tmp_path, "--timeout", "3", *options)

    done = regress("02fct", "--json", tmp_path / "a.json", "--junit", tmp_path / "a.xml", "-n", "2")
    runs = json.loads((tmp_path / "a.json").read_text())["runs"]
    assert [each["outcome"] for each in runs] == ["passed", "waived", "failed", "crashed", "timed out"]
    assert runs[2]["reason"] == "cuGLInit is not implemented" and 'failures="3"' in (tmp_path / "a.xml").read_text()
    assert done.returncode == 1 and "1 passed, 1 waived, 1 failed, 1 crashed, 1 timed out" in done.stdout
    assert regress("02f", "--compare", tmp_path / "a.json").returncode == 0
    assert regress("22f", "--compare", tmp_path / "a.json").returncode == 1
    (tmp_path / "known").write_text("app[2]  # needs graphics\n")
    assert regress("0f", "--known-failures", tmp_path / "known").returncode == 0


def test_the_generated_pages_are_current():
    assert execute(sys.executable, ROOT / "docs/generate.py", "--check").returncode == 0
