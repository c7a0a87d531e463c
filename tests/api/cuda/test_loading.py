"""What is wrong with PTX is told at load, and what cuze cannot run fails only its own kernel."""

import ctypes
import struct

import pytest

from support.driver import DriverError, kernel_text
from support.tools import CUZE, TOOLKIT, execute, python

HEADER = ".version 8.0\n.target sm_{}\n.address_size 64\n"
WALL_TIME, ERROR_LOG, ERROR_LOG_SIZE = 2, 5, 6
UNSUPPORTED = "tcgen05.fence::before_thread_sync;"


class Options:
    def __init__(self):
        self.log = ctypes.create_string_buffer(400)
        self.names = (ctypes.c_int * 3)(ERROR_LOG, ERROR_LOG_SIZE, WALL_TIME)
        self.values = (ctypes.c_uint64 * 3)(ctypes.addressof(self.log), len(self.log), 0)

    @property
    def milliseconds(self):
        return struct.unpack_from("f", self.values, 16)[0]


def as_module(driver, image, options):
    driver.result("cuModuleLoadDataEx", image, 3, options.names, options.values)


def as_library(driver, image, options):
    library = driver.result("cuLibraryLoadData", image, options.names, options.values, 3, 0, 0, 0)
    driver.result("cuLibraryGetKernel", library, b"test")


def as_input(driver, image, options):
    driver.call("cuLinkCreate_v2", 3, options.names, options.values, ctypes.byref(link := ctypes.c_uint64()))
    driver.call("cuLinkAddData_v2", link, 1, image, len(image), 0, 0, 0, 0)


def fatbin(folder, texts):
    """From the text for each target."""
    for target, text in texts.items():
        (folder / f"{target}.ptx").write_text(text)
    images = [f"--image3=kind=ptx,sm={target},file={target}.ptx" for target in texts]
    execute(TOOLKIT / "bin/fatbinary", "-64", "--create=all.fatbin", *images, cwd=folder, check=True)
    return (folder / "all.fatbin").read_bytes()


def load(driver, image):
    return driver.result("cuModuleLoadData", image)


def launch(driver, module, name):
    """Returns the word that the kernel stores through its one parameter."""
    output = ctypes.c_uint64(driver.upload(bytes(4)))
    function = driver.result("cuModuleGetFunction", module, name.encode())
    driver.call("cuLaunchKernel", function, *[1] * 6, 0, 0, struct.pack("Q", ctypes.addressof(output)), 0)
    return int.from_bytes(driver.download(output.value, 4), "little")


def storing(name, body, directives=""):
    """A kernel that stores what its body leaves in w."""
    return f""".visible .entry {name}(.param .u64 out) {directives} {{ .reg .b32 w; .reg .b64 r;
{body} ld.param.u64 r, [out]; st.u32 [r], w; }}\n"""


@pytest.mark.parametrize("way", [as_module, as_library, as_input])
@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("this is not PTX;", "expected `,` or `;` before `not`"),
        ("mov.u32 x, 1\nmov.u32 x, 2;", "expected `,` or `;` before `mov`"),
        ("mov.u32 x, %r7;", "%r7 is not declared"),
        ("{ L: } bra L;", "there is no label L"),
        ("call absent;", "absent is not declared"),
        ("call test;", "test is not declared until later"),
        (".reg .u32 x;", "x is declared twice"),
        ("add.sat.u32 x, x, 1;", "unsupported form of add"),
        ("mov.u32\u00a0x, 1;", "\\xa0"),
    ],
)
def test_a_mistake_in_an_unused_function_fills_the_log(driver, way, mistake, message):
    preamble = f".func unused() {{\n.reg .u32 x, %r<7>; mov.u32 x, %r6; /* a\ncomment */\n.loc 1 2 3\n{mistake}\n}}"
    options = Options()
    with pytest.raises(DriverError, match="218"):
        way(driver, kernel_text("", preamble=preamble).encode(), options)
    log = options.log.value.decode()
    assert log.startswith("function unused: PTX line 8: ") and message in log
    assert options.values[1] == len(log) and options.milliseconds > 0


def test_a_mistake_is_found_among_many_statements_of_its_shape(driver):
    body = ".reg .u32 %r<500>;\n" + "".join(f"add.u32 %r{n}, %r{n + 1}, {n};\n" for n in range(100, 500))
    with pytest.raises(DriverError, match="218"):
        as_module(driver, kernel_text(body).encode(), options := Options())
    assert b"PTX line 409: %r500 is not declared" in options.log.value


def test_in_newer_ptx_an_unknown_word_fails_only_its_kernel(driver):
    bodies = [
        "frobnicate;",
        "mov.u32 w, %new_register;",
        "ld.global.L1::new.u32 w, [r];",
        ".reg .b16 h; cvt.rz.bf16x2.e4m3x2 w, h;",
    ]
    kernels = [storing(f"k{n}", body) for n, body in enumerate(bodies)] + [storing("k4", "", ".newer 2")]
    module = load(
        driver, (HEADER.format(80).replace("8.0", "9.7") + "".join(kernels) + storing("old", "mov.u32 w, 6;")).encode()
    )
    for number in range(len(kernels)):
        with pytest.raises(DriverError, match="cuModuleGetFunction returned 218"):
            launch(driver, module, f"k{number}")
    assert launch(driver, module, "old") == 6


def test_a_kernel_that_cannot_be_translated_is_listed_and_fails_when_it_is_used(driver):
    module = load(driver, (HEADER.format(80) + storing("bad", UNSUPPORTED) + storing("good", "")).encode())
    driver.call("cuModuleEnumerateFunctions", functions := (ctypes.c_uint64 * 2)(), 2, module)
    assert [driver.status("cuFuncLoad", function) for function in functions] == [218, 0]


def two_targets(best, other):
    return {80: HEADER.format(80) + best, 75: HEADER.format(75) + other}


def test_a_module_whose_best_ptx_is_unsound_takes_the_next(driver, tmp_path):
    texts = two_targets(storing("k", "this is not PTX;"), storing("k", "mov.u32 w, 75;"))
    assert launch(driver, load(driver, fatbin(tmp_path, texts)), "k") == 75
    texts[75] += "nor is this"
    with pytest.raises(DriverError, match="218"):
        as_module(driver, fatbin(tmp_path, texts), options := Options())
    assert b"this is not PTX" in options.log.value


def test_kernels_from_two_targets_share_variables_and_function_addresses(driver, tmp_path):
    common = """.visible .global .u32 count = 10;
.func (.reg .u32 y) seven() { mov.u32 y, 7; }
.func (.reg .u32 y) tick() { .global .u32 ticks; atom.global.add.u32 y, [ticks], 1; }
.global .u64 pointer = seven;
"""
    work = "call (w), tick; red.global.add.u32 [count], w; ld.global.u32 w, [count];"
    indirect = "ld.global.u64 r, [pointer]; T: .callprototype (.reg .u32 _) _; call (w), r, T;"
    bodies = {
        "work": work,
        "indirect": indirect,
        "text": "ld.global.u8 w, [$str];",
        "own": "atom.global.add.u32 w, [extra], 1;",
    }
    best = common + ".global .u8 $str[1] = {80};" + storing("fast", work) + storing("fast_text", bodies["text"])
    best += "".join(storing(name, UNSUPPORTED) for name in bodies)
    other = ".global .u32 extra = 5; .func first() {} .global .u8 $str[1] = {75};" + common
    other += "".join(storing(name, body) for name, body in bodies.items())
    module = load(driver, fatbin(tmp_path, two_targets(best, other)))
    names = ["fast", "work", "fast", "work", "own", "indirect", "text", "fast_text", "own"]
    assert [launch(driver, module, name) for name in names] == [10, 11, 13, 16, 5, 7, 75, 80, 6]
    address = ctypes.c_uint64()
    driver.call("cuModuleGetGlobal_v2", ctypes.byref(address), 0, module, b"count")
    assert driver.download(address.value, 4) == struct.pack("I", 16)
    assert "ok          work  (from the PTX for sm_75)" in execute(CUZE, "inspect", tmp_path / "all.fatbin").stdout


@pytest.mark.parametrize(
    "other", [".global .u32 tile = 64;", ".global .u32 tile[2] = {128, 0};", ".const .u32 tile = 128;"]
)
def test_no_kernel_falls_back_on_a_variable_that_differs(driver, other, tmp_path):
    texts = two_targets(
        ".global .u32 tile = 128;" + storing("k", UNSUPPORTED), other + storing("k", "mov.u64 r, tile;")
    )
    with pytest.raises(DriverError, match="cuModuleGetFunction returned 218"):
        launch(driver, load(driver, fatbin(tmp_path, texts)), "k")


@pytest.mark.parametrize(
    "other",
    [
        storing("k", "", ".maxntid 128"),
        storing("k", "", ".reqntid 256"),
        storing("k", "", ".maxntid 256").replace("out)", "out, .param .u32 tile)"),
    ],
)
def test_no_kernel_falls_back_on_one_that_is_launched_otherwise(driver, other, tmp_path):
    best = storing("k", UNSUPPORTED, ".maxntid 256")
    with pytest.raises(DriverError, match="cuModuleGetFunction returned 218"):
        launch(driver, load(driver, fatbin(tmp_path, two_targets(best, other))), "k")
    alike = storing("k", "mov.u32 w, 75;", ".maxntid 256")
    assert launch(driver, load(driver, fatbin(tmp_path, two_targets(best, alike))), "k") == 75


def test_a_cached_fallback_starts_no_compiler(tmp_path):
    fatbin(tmp_path, two_targets(storing("k", UNSUPPORTED), storing("k", "")))
    script = 'driver.result("cuModuleGetFunction", driver.result("cuModuleLoad", b"all.fatbin"), b"k")'
    script += "\nprint('worker' in os.popen(f'ls -l /proc/{os.getpid()}/fd').read())"
    runs = [python("import os\n" + script, cwd=tmp_path, CUZE_CACHE_DIR=str(tmp_path / "cache")) for _ in range(2)]
    assert [each.stdout for each in runs] == ["True\n", "False\n"]


def linked(driver, *texts):
    driver.call("cuLinkCreate_v2", 0, 0, 0, ctypes.byref(link := ctypes.c_uint64()))
    for text in texts:
        image = (HEADER.format(80) + text).encode()
        driver.call("cuLinkAddData_v2", link, 1, image, len(image), 0, 0, 0, 0)
    driver.call("cuLinkComplete", link, ctypes.byref(result := ctypes.c_uint64()), 0)
    return load(driver, result)


def test_an_input_may_take_the_address_of_what_a_later_one_defines(driver):
    first = ".extern .global .u32 six; .global .u64 pointer = generic(six);"
    kernel = storing("k", "ld.global.u64 r, [pointer]; ld.u32 w, [r];")
    assert launch(driver, linked(driver, first + kernel, ".visible .global .u32 six = 6;"), "k") == 6


def test_a_definition_may_not_be_smaller_than_a_common_declaration(driver):
    with pytest.raises(DriverError, match="cuLinkComplete returned 999"):
        linked(driver, ".common .global .u32 g[4];", ".visible .global .u32 g;")


def test_a_link_minds_only_what_its_kernels_lack(driver, capfd):
    functions = ".extern .func absent(); .func inner() { call absent; } .func outer() { call inner; }"
    assert (
        launch(
            driver,
            linked(driver, functions + storing("k", ".reg .u32 absent; mov.u32 absent, 6; mov.u32 w, absent;")),
            "k",
        )
        == 6
    )
    with pytest.raises(DriverError, match="cuLinkComplete returned 999"):
        linked(driver, functions + storing("k", "call outer;"))
    assert "PTX line 4: function absent is declared, but not defined" in capfd.readouterr().err
