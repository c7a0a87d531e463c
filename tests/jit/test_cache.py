"""The cache gives back what was put in or nothing, whatever happens to it."""

import os
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuze.binary.payload import plain
from cuze.compiler.target import Target
from cuze.jit import client
from cuze.jit.cache import Cache
from cuze.jit.source import Source
from cuze.settings import cache_folder
from support.driver import kernel_text
from support.processes import LAUNCHER
from support.tools import assert_passes_silently, build, execute, needed, preloaded, python

KERNEL = "print(driver.run(kernel_text('st.u8 [output], 65;'), b'', 1, (1, 1, 1)))"
VALUE = b"x" * 300_000
WRITER = """import sys; from cuze.jit.cache import Cache
while True:
    Cache(sys.argv[1]).put("key", b"x" * 300_000); print(flush=True)"""


def test_writers_that_race_and_are_killed_leave_whole_entries(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], stdout=subprocess.PIPE) for _ in range(4)]
    for writer in writers:
        for _ in range(20):
            writer.stdout.readline()
            assert Cache(str(tmp_path)).get("key") == VALUE
        writer.kill()
        assert writer.wait() == -signal.SIGKILL
    assert Cache(str(tmp_path)).get("key") == VALUE


@given(st.integers(0, 60), st.binary(max_size=3), st.booleans())
def test_a_damaged_entry_is_a_miss(tmp_path_factory, position, noise, cut):
    cache = Cache(str(tmp_path_factory.mktemp("cache")))
    cache.put("key", {"answer": [42] * 8})
    (entry,) = cache.entries()
    with open(entry, "r+b") as file:
        file.seek(position)
        file.write(noise)
        file.truncate(file.tell() if cut else entry.stat().st_size)
    assert cache.get("key") in (None, {"answer": [42] * 8})


def test_it_is_private_and_trusts_only_private_files(tmp_path):
    cache = Cache(str(tmp_path / "cache"))
    cache.put("key", 1)
    (entry,) = cache.entries()
    assert (os.stat(cache.folder).st_mode & 0o777, entry.stat().st_mode & 0o777, cache.get("key")) == (0o700, 0o600, 1)
    os.chmod(entry, 0o666)
    assert cache.get("key") is None
    os.unlink(entry)
    os.mkfifo(entry)
    assert cache.get("key") is None


def test_it_stays_within_its_size_and_keeps_the_newest(tmp_path):
    cache = Cache(str(tmp_path), 4 << 20)
    for key in range(1000):
        cache.put(key, bytes(20_000))
        assert key % 20 or sum(entry.stat().st_size for entry in cache.entries()) <= cache.most_bytes
    assert cache.get(999) and not cache.get(0) and len(cache.entries()) > 150


@pytest.mark.parametrize("tier", ["auto", "native"])
def test_a_full_disk_only_costs_time(tier):
    sandbox = [needed("bwrap", "bubblewrap"), "--dev-bind", "/", "/", "--size", "4096", "--tmpfs", "/mnt"]
    environment = preloaded("cpu") | {"CUZE_CACHE_DIR": "/mnt", "CUZE_TIER": tier}
    assert_passes_silently(execute(*sandbox, build("basics.cu"), env=environment))


def test_a_background_build_takes_over_although_it_cannot_be_kept():
    script = "kernel.start(8, waits=True)\nkernel.wait_for_switch()\nkernel.finish()"
    assert python(LAUNCHER + script, CUZE_CACHE_DIR="/dev/full/cache", CUZE_LOG="info").returncode == 0


def test_a_limit_on_file_size_does_not_end_the_program(tmp_path):
    script = f"""import resource, signal; driver.result("cuModuleLoadData", kernel_text("").encode())
signal.signal(signal.SIGXFSZ, signal.SIG_DFL); resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)); {KERNEL}"""
    assert python(script, CUZE_CACHE_DIR=str(tmp_path)).stdout == "b'A'\n"


@pytest.mark.parametrize("home", ["/proc/absent", "/dev/null"])
def test_a_home_that_cannot_be_written_only_costs_time(home):
    assert python(KERNEL, HOME=home, XDG_CACHE_HOME="", CUZE_CACHE_DIR="").stdout == "b'A'\n"


def test_a_user_without_a_home_gets_no_cache_in_the_working_folder(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(os, "getuid", lambda: 987_654)
    assert cache_folder() == f"/tmp/cuze-{os.geteuid()}/cuze"


@pytest.mark.parametrize(("level", "is_shared"), [("host", False), ("x86-64-v2", True), ("x86-64-v3", False)])
def test_code_is_not_used_on_a_processor_that_may_lack_its_instructions(monkeypatch, level, is_shared):
    keys = set()
    for features in ({b"sse4_2", b"avx2"}, {b"sse4_2"}):
        monkeypatch.setattr(client, "_host_features", features.copy)
        compiler = client.Compiler("/absent")
        monkeypatch.setattr(compiler.cache, "get", lambda key: keys.add(key) or ("done", b"code"))
        source = Source([plain(kernel_text("").encode())])
        source.fingerprints["test"] = b""
        compiler.build(source, "test", Target("cpu", level), (1, 1, 1))
    assert len(keys) == (1 if is_shared else 2)
