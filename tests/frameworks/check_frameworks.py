"""JAX, Warp and Taichi from PyPI, under `cuze run`. `make test-frameworks` runs this."""

from pathlib import Path

import pytest

from support.cases import assert_cases_pass_in
from support.tools import CUZE, ENVIRONMENT, execute, needed, run

DOUBLE = "import jax.numpy as jnp; x = 2 * jnp.arange(3); print(x, x.device.platform)"


@pytest.fixture
def python(tmp_path, monkeypatch):
    """The clients' caches are empty, and Taichi does not ask its makers for a newer version."""
    monkeypatch.setenv("WARP_CACHE_PATH", str(tmp_path / "warp"))
    monkeypatch.setenv("TI_OFFLINE_CACHE_FILE_PATH", str(tmp_path / "taichi"))
    monkeypatch.setenv("TI_SKIP_VERSION_CHECK", "ON")
    return needed(ENVIRONMENT / "frameworks/.installed", "it with `make test-frameworks`").with_name("bin") / "python"


@pytest.mark.parametrize("client", ["jax", "warp", "taichi"])
def test_a_client_agrees_with_its_cpu_back_end_in_silence(client, python):
    printed = assert_cases_pass_in(python, Path(__file__).with_name(f"{client}_cases.py"))
    assert "cuze: " not in printed and (printed == "" or client == "taichi")  # which logs its own warnings


def test_jax_with_its_own_tuning_and_graphs_where_a_script_replaces_its_flags(python):
    chosen = "dot_float16 or operation[scan] or operation[cond] or operation[while]"
    assert_cases_pass_in(python, Path(__file__).with_name("jax_cases.py"), chosen, XLA_FLAGS="")


def test_jax_on_two_devices(python):
    script = """import jax, jax.numpy as jnp
first, second = jax.devices("cuda")
x = jax.device_put(jnp.arange(3) + 1, second) * 2
print(x, x.device == second, jax.pmap(lambda x: jax.lax.psum(x, "i"), "i")(2 + jnp.arange(2)))"""
    done = run(python, "-c", script, CUZE_CPU_DEVICES="2")
    assert (done.returncode, done.stdout) == (0, "[2 4 6] True [5 5]\n"), done.stderr


def test_the_users_choice_of_jaxs_cpu_back_end_holds(python):
    assert run(python, "-c", DOUBLE, JAX_PLATFORMS="cpu").stdout == "[0 2 4] cpu\n"


def test_jaxs_profiler_says_what_it_lacks_and_goes_on(python, tmp_path):
    done = run(python, "-c", f"import jax\nwith jax.profiler.trace('.'): {DOUBLE}", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "[0 2 4] gpu\n") and list(tmp_path.rglob("*.xplane.pb"))
    assert done.stderr.count("cuze: ") == done.stderr.count("cuze: CUPTI is not supported") == 1


def test_the_checker_finds_a_pallas_kernels_overrun(python):
    script = """import jax, jax.numpy as jnp
from jax.experimental import pallas
from jax.experimental.pallas import triton
def overrun(result): result[pallas.ds(pallas.program_id(0) * 64, 64)] = jnp.ones(64)
call = pallas.pallas_call(overrun, jax.ShapeDtypeStruct([100], "float32"), grid=2, compiler_params=triton.CompilerParams())
call().block_until_ready()"""
    done = execute(CUZE, "run", "--check", python, "-c", script)
    assert done.returncode == 1 and "0 bytes after the device allocation of 400 bytes" in done.stderr
