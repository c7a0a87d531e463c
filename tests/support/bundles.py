"""Bundles that tests share, and the programs that are run on them."""

import fcntl
import re

from support.tools import BUILT, CUZE, LIBRARIES, ROOT, build, build_with_maths, execute

#: What each of `programs` prints if all is well.
RIGHT_ANSWERS = {
    "demo": "0 of 1000000 values wrong; sum 1498500000, expected 1498500000\n",
    "driver": "0 of 640 values wrong\n",
    "cublas": "2000 equations: |b - A x| is below 1e-8\n",
}


def program(name):
    if name == "driver":
        return build("-cudart=none", "-lcuda", "driver_only.cpp")
    if name == "cublas":
        return build_with_maths(str(ROOT / "examples/solve.cu"), "cublas", "cusolver")
    return build(str(ROOT / "examples/saxpy.cu"))


def assert_right(done, name):
    assert (done.returncode, done.stderr) == (0, "") and done.stdout.endswith(RIGHT_ANSWERS[name])


def _made(name, *options):
    """Once for each installation. It is made elsewhere, so all tests use a bundle that has been moved."""
    folder, first_place = BUILT / "bundles" / name, BUILT / "bundles" / f"new {name}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        manifest = folder / "cuze-bundle.json"
        if not manifest.exists() or manifest.stat().st_mtime < (LIBRARIES / "libcuda.so.1").stat().st_ctime:
            done = execute(CUZE, "bundle", first_place, *options, umask=0o077)
            assert (done.returncode, done.stderr) == (0, "")
            execute("rm", "-rf", folder, check=True)
            first_place.rename(folder)
    return folder


def whole_bundle():
    return _made("whole")


def small_bundle():
    """Without the maths libraries, and with the kernels of basics.cu."""
    return _made("small", "--no-maths", "--kernels", build("basics.cu"))


def recipe(title):
    """The first block of code under a heading of docs/sandboxes.md."""
    text = (ROOT / "docs/sandboxes.md").read_text().partition(f"### {title}\n")[2]
    return re.search(r"```\w+\n(.*?)```", text, re.S)[1]
