"""Our SPIR-V is valid, and Intel's compiler makes GPU code of it. Of the conformance corpus, a sample is checked."""

import pytest

from conformance import forms, harness, kernels, textures
from copies import cases as copies
from support.tools import CUZE, build, execute, needed

# Each family, and whether it has double precision.
FAMILIES = {"tgllp": False, "acm-g10": False, "pvc": True}
SOURCES = ["basics.cu", "streams.cu", "calls.cu", "scheduling.cu", "libraries.cu", "faults.cu", "linked.cu"]


def corpus_sample():
    table = forms.all_forms()
    chosen = [table[name] for name in list(harness.recording("forms"))[::29]]
    texts = [harness.kernel_for(chosen[start : start + 30]) for start in range(0, len(chosen), 30)]
    texts += [kernels.RandomKernel(seed).text() for seed in kernels.SEEDS[::40]]
    texts += [next(group()).text() for group in (copies.bulk_reductions, copies.pixels, copies.tensor_reductions)]
    return texts + [case.text() for case in list(textures.all_cases().values())[::31]]


def check(file, folder, family):
    options = [] if FAMILIES[family] else ["--no-fp64"]
    emitted = execute(CUZE, "compile", file, "--emit", "spirv", "-o", folder, *options)
    assert all("is recursive" in line for line in emitted.stderr.splitlines())
    modules = sorted(folder.glob("*.spv"))
    assert modules
    # Thrust has many large kernels.
    for module in modules[:: max(len(modules) // 8, 1)]:
        validated = execute(needed("spirv-val", "spirv-tools"), "--target-env", "spv1.3", module)
        assert validated.returncode == 0, validated.stderr
        command = [needed("ocloc", "intel-opencl-icd"), "compile", "-spirv_input", "-device", family, "-file", module]
        compiled = execute(
            *command, "-output", "out", "-options", "-ze-opt-greater-than-4GB-buffer-required", cwd=folder
        )
        assert compiled.returncode == 0, f"{module.name}: {compiled.stdout}{compiled.stderr}"


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("source", SOURCES)
def test_kernels_of_the_test_programs(source, family, tmp_path):
    flags = {"linked.cu": ("-rdc=true", "linked_part.cu"), "libraries.cu": ("-arch=compute_80",)}.get(source, ())
    check(build(*flags, source), tmp_path, family)


@pytest.mark.parametrize("family", FAMILIES)
def test_kernels_of_the_corpus(family, tmp_path):
    for number, text in enumerate(corpus_sample()):
        (tmp_path / "kernel.ptx").write_text(text)
        check(tmp_path / "kernel.ptx", tmp_path / str(number), family)
