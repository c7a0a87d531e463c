"""conda-forge's CUDA build of llama.cpp gives its CPU back end's tokens. `make test-llama` installs it and runs this."""

import re

import pytest

from support.tools import ENVIRONMENT, needed, run

LLAMA = ENVIRONMENT / "llama"
# From 17 tokens on, llama.cpp leaves the products to cuBLAS, and from 33 on, several warps share a row of attention.
PROMPT = (
    "The planets of the solar system, in order of their distance from the Sun, are Mercury, Venus, Earth, Mars, Jupiter, "
    "Saturn, Uranus and Neptune. The first four are small and rocky, and the other four are"
)
TOKENS, LAYERS = 12, 30
# With so small a context and flash attention, this build puts the result of a product on its vector.
CONTEXT = 256


def installed(name):
    return needed(LLAMA / name, "it with `make test-llama`")


def generate(*options, model=None, **variables):
    program = installed("bin/llama-completion")
    common = [
        "--model",
        model or installed("model.gguf"),
        "--prompt",
        PROMPT,
        "--predict",
        str(TOKENS),
        "--ctx-size",
        str(CONTEXT),
        "--threads",
        "1",
        "--temp",
        "0",
    ]
    done = run(program, *common, "--no-conversation", "--no-display-prompt", "--no-warmup", *options, **variables)
    assert done.returncode == 0, done.stderr[-4000:]
    return done


@pytest.fixture(scope="module")
def expected():
    done = generate("--device", "none")
    assert done.stdout.startswith(" gas giants")
    return done.stdout


@pytest.mark.parametrize("graphs", [{}, {"GGML_CUDA_DISABLE_GRAPHS": "1"}], ids=["graphs", "launches"])
@pytest.mark.parametrize("flash_attention", ["on", "off"])
def test_the_tokens_are_those_of_the_cpu_back_end(flash_attention, graphs, expected):
    done = generate("--gpu-layers", "all", "--flash-attn", flash_attention, **graphs)
    assert done.stdout == expected and "cuze: " not in done.stderr
    assert f"offloaded {LAYERS + 1}/{LAYERS + 1} layers" in done.stderr


@pytest.mark.parametrize("weights", ["Q8_0", "Q4_K_M"])
def test_quantised_weights_give_the_tokens_of_the_cpu_back_end(weights, tmp_path):
    """As native code throughout, since its passes rearrange the quantised products most."""
    model = tmp_path / "model.gguf"
    assert run(installed("bin/llama-quantize"), installed("model.gguf"), model, weights).returncode == 0
    expected = generate("--device", "none", model=model).stdout
    done = generate("--gpu-layers", "all", model=model, CUZE_TIER="native")
    assert done.stdout == expected and expected.startswith(" gas giants") and "cuze: " not in done.stderr
    assert f"offloaded {LAYERS + 1}/{LAYERS + 1} layers" in done.stderr


def test_cuze_does_the_work(expected, tmp_path):
    done = generate("--gpu-layers", "all", CUZE_TRACE="1", CUZE_TRACE_FILE=str(tmp_path / "trace.json"))
    calls = re.findall(r"cuze: (\w+)\(.*\) = \w+_SUCCESS", done.stderr)
    assert done.stdout == expected
    assert calls.count("cublasGemmEx") >= 4 * LAYERS and calls.count("cuGraphLaunch") >= TOKENS // 2
