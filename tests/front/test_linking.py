"""Programs link against the folder of `cuze path` as against NVIDIA's, and every name leads to the one library."""

import pytest

from support.tools import LIBRARIES, assert_passes_silently, execute, run

NAMES = pytest.mark.parametrize(("library", "function"), [("cuda", "cuInit"), ("nvidia-ml", "nvmlInit_v2")])
OPENER = """#include <dlfcn.h>
int main(int count, char **words) {
    int (*first)(int) = dlsym(dlopen(words[2], RTLD_NOW), words[1]);
    for (int i = 3; i < count; i++)
        if (dlsym(dlopen(words[i], RTLD_NOW), words[1]) != first)
            return 100 + i;
    return first(0);
}"""


@NAMES
def test_a_linked_program_records_the_versioned_name(library, function, tmp_path):
    source, app = f"int {function}(int); int main() {{ return {function}(0); }}", tmp_path / "app"
    assert_passes_silently(execute("cc", "-xc", "-", "-o", app, f"-L{LIBRARIES}", f"-l{library}", input=source))
    needed = execute("readelf", "-d", app).stdout
    assert f"[lib{library}.so.1]" in needed and f"[lib{library}.so]" not in needed
    assert_passes_silently(run(app))
    assert_passes_silently(execute(app, env={"LD_LIBRARY_PATH": str(LIBRARIES), "CUZE_DEVICE": "cpu"}))


@NAMES
def test_every_name_opens_the_same_library(library, function, tmp_path):
    app = tmp_path / "app"
    execute("cc", "-xc", "-", "-o", app, "-ldl", input=OPENER)
    plain, versioned = f"lib{library}.so", f"lib{library}.so.1"
    names = [plain, versioned, LIBRARIES / plain, LIBRARIES / versioned]
    for first in range(len(names)):
        command = [app, function, *names[first:], *names[:first]]
        assert_passes_silently(run(*command))
        for variable, value in (("LD_LIBRARY_PATH", LIBRARIES), ("LD_PRELOAD", LIBRARIES / plain)):
            assert_passes_silently(execute(*command, env={variable: str(value), "CUZE_DEVICE": "cpu"}))
