"""What `cuze bundle` writes, and where it refuses to."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuze.binary import elf
from cuze.cli.bundle.destination import drafting
from cuze.cli.bundle.manifest import Manifest, files_in
from cuze.cli.failure import Failure
from support.bundles import assert_right, program, small_bundle, whole_bundle
from support.tools import CUZE, execute, needed

CUDAS_NAME = r"lib(cuda|nvidia-ml|cublas|cublasLt|cudnn|cufft|cusolver|cupti|nccl)\.so(\.\d+)?"


def start_bundling(folder):
    """Returns once it has begun to write."""
    process = subprocess.Popen([CUZE, "bundle", "--no-maths", folder], stderr=subprocess.PIPE, text=True)
    deadline = time.monotonic() + 120
    while not list(folder.parent.glob(".*/new/python/bin")):
        assert time.monotonic() < deadline and process.poll() is None
        time.sleep(0.01)
    return process


def assert_refused(done, message):
    assert done.returncode == 2 and message in done.stderr and done.stderr.count("\n") == 1, done.stderr


def test_the_small_bundle_is_small_and_has_no_maths():
    files = files_in(small_bundle())
    assert sum((small_bundle() / name).stat().st_size for name in files) < 250e6
    assert not [name for name in files if re.search(r"libcublas|numpy/|scipy/|tkinter|unittest|_ssl|\.py$", name)]


def test_lib_shadows_only_cudas_libraries():
    assert not [
        name for name in os.listdir(whole_bundle() / "lib") if not re.fullmatch(f"{CUDAS_NAME}|(lib)?cuze_.*", name)
    ]


def test_all_users_can_read_it_and_it_has_no_links():
    for path in (whole_bundle(), *whole_bundle().rglob("*")):
        assert not path.is_symlink() and path.stat().st_mode & 0o777 in (0o644, 0o755), path


def test_each_part_has_its_licence():
    bundle = whole_bundle()
    packages = {path.name.partition("-")[0] for path in bundle.glob("python/lib/*/site-packages/*.dist-info")}
    # Those that wheels bring have a hash in their names.
    libraries = {path.name for path in bundle.glob("python/lib/*.so*") if not re.search("-|libpython", path.name)}
    assert {"cuze", "llvmlite", "scipy"} < packages and "libz.so.1" in libraries
    for part in ("python", *packages, *libraries):
        texts = [path.read_text() for path in (bundle / "licences" / part).rglob("*") if path.is_file()]
        assert any("copyright" in text.lower() for text in texts), part


def test_stripped_libraries_keep_their_loaded_sections():
    (library,) = small_bundle().glob("python/lib/libpython*")
    names = {section.name for section in elf.Elf(library.read_bytes()).sections}
    assert {".text", ".eh_frame", ".dynsym"} < names and not names & {".symtab", ".debug_info"}


@pytest.mark.parametrize("name", ["notes.txt", ".hidden", "lib/libcuda.so.1", "cuze-bundle.json"])
def test_a_folder_with_other_files_is_refused(tmp_path, name):
    (tmp_path / "out" / name).parent.mkdir(parents=True)
    (tmp_path / "out" / name).write_text("[1]")
    assert_refused(execute(CUZE, "bundle", tmp_path / "out"), "holds other files")
    assert files_in(tmp_path) == [f"out/{name}"]


JSON = st.recursive(st.none() | st.integers(0, 2) | st.text(max_size=3), st.lists)
MANIFESTS = st.fixed_dictionaries(dict.fromkeys(("format", *Manifest._fields), JSON)) | JSON


@given(st.binary() | MANIFESTS.map(json.dumps).map(str.encode), st.sampled_from(["mine", "lib/mine", "a/b/.mine"]))
def test_no_manifest_costs_a_file_that_it_does_not_list(manifest, name):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cuze-bundle.json").write_bytes(manifest)
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).touch()
        with pytest.raises(Failure, match="holds other files"), drafting(Path(folder)):
            pass
        assert set(files_in(Path(folder))) == {"cuze-bundle.json", name}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([""], "name a folder"),
        (["a:b"], "cannot hold the colon"),
        (["file"], "is a file"),
        (["file/out"], "cannot write to"),
        (["/proc/out"], "cannot write to /proc"),
        (["out", "--kernels", "absent"], "absent: No such file"),
        (["out", "--kernels", "/bin/sh"], "holds no CUDA code"),
        (["out", "--kernels", "file"], "file"),
        (["out", "--print-cdi"], "holds no bundle"),
        (["out", "--print-cdi", "--no-maths"], "takes no other option"),
    ],
)
def test_bad_arguments_leave_nothing(tmp_path, words, message):
    (tmp_path / "file").write_text("text")
    assert_refused(execute(CUZE, "bundle", *words, cwd=tmp_path), message)
    assert os.listdir(tmp_path) == ["file"]


def test_a_cuda_program_without_kernels_costs_a_line(tmp_path):
    done = execute(CUZE, "bundle", tmp_path, "--no-maths", "--kernels", program("cublas"))
    assert done.returncode == 0 and "has no kernels to include" in done.stderr and (tmp_path / "lib").is_dir()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_leaves_nothing(tmp_path, number):
    usual = signal.signal(number, signal.SIG_DFL)  # a background job ignores SIGINT
    process = start_bundling(tmp_path / "out")
    signal.signal(number, usual)
    process.send_signal(number)
    assert (process.communicate(timeout=60)[1], process.returncode, os.listdir(tmp_path)) == ("", -number, [])


def test_a_bundle_is_replaced_only_whole_and_only_if_it_holds_nothing_else(tmp_path):
    folder = tmp_path / "out"
    execute("cp", "-r", whole_bundle(), folder, check=True)
    before, inode = files_in(folder), folder.stat().st_ino
    (folder / "lib/mine").touch()
    assert_refused(execute(CUZE, "bundle", folder), "such as lib/mine")
    (folder / "lib/mine").unlink()

    killed = start_bundling(folder)
    killed.send_signal(signal.SIGSTOP)
    assert_refused(execute(CUZE, "bundle", folder), "another `cuze bundle` is writing")
    killed.kill()
    killed.communicate()
    assert files_in(folder) == before

    assert execute(CUZE, "bundle", "--no-maths", ".", cwd=folder).returncode == 0
    assert os.listdir(tmp_path) == ["out"] and folder.stat().st_ino == inode
    assert files_in(folder) == sorted(
        ["cuze-bundle.json", *json.loads((folder / "cuze-bundle.json").read_text())["files"]]
    )
    assert not (folder / "lib/libcublas.so").exists()


def test_a_mount_point_can_be_filled_and_a_full_disk_leaves_it_empty(tmp_path):
    sandbox = [needed("bwrap", "bubblewrap"), "--dev-bind", "/", "/"]
    script = f'"{CUZE}" bundle --no-maths "$0" >&2; ls -A "$0"'
    too_small = execute(*sandbox, "--size", "50000000", "--tmpfs", tmp_path, "sh", "-c", script, tmp_path)
    assert too_small.stdout == "" and "No space left" in too_small.stderr and too_small.stderr.count("\n") == 1

    volume, point = tmp_path / "volume", tmp_path / "point"
    volume.mkdir(), point.mkdir()
    assert execute(*sandbox, "--bind", volume, point, CUZE, "bundle", "--no-maths", point).returncode == 0
    assert_right(execute(volume / "bin/cuze", "run", program("demo")), "demo")
