"""Text from a binary stays text."""

import json
import xml.etree.ElementTree as ElementTree

import pytest

from support.driver import kernel_text
from support.tools import CUZE, execute, python

NAME = "%9999d$n"


def printing(format):
    data = ", ".join(map(str, format + b"\0"))
    preamble = f""".global .b8 format[] = {{{data}}}; .global .u64 values[4] = {{7, 8, 9}};
.extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 v);"""
    body = """.param .b64 f; .param .b64 v; .param .b32 r; cvta.global.u64 extra, format; st.param.b64 [f], extra;
cvta.global.u64 extra, values; st.param.b64 [v], extra; call (r), vprintf, (f, v);"""
    return python("driver.run(sys.argv[1], b'', 1, (1, 1, 1))", kernel_text(body, preamble=preamble))


@pytest.mark.parametrize(
    ("format", "output"), [(b"a%nb %lld", "a%nb 7"), (b"%1$n %hhn %lld %", "%1$n %hhn 7 %"), (b"%99999999999lld", None)]
)
def test_a_format_string_can_only_print(format, output):
    done = printing(format)
    assert (done.returncode, done.stderr) == (0, "") and done.stdout == (output or "7".rjust(1 << 20))


def test_a_kernels_name_stays_text_in_traces_graphs_and_file_names(tmp_path):
    (tmp_path / "odd.ptx").write_text(kernel_text("trap;").replace("test", NAME))
    script = f"""stream, module = driver.result("cuStreamCreate", 0), driver.result("cuModuleLoad", b"odd.ptx")
driver.call("cuStreamBeginCapture_v2", stream, 0)
driver.call("cuLaunchKernel", driver.result("cuModuleGetFunction", module, b"{NAME}"), *[1] * 6, 0, stream, struct.pack("3Q", *[id(0)] * 3), 0)
driver.call("cuStreamEndCapture", stream, ctypes.byref(graph := ctypes.c_uint64()))
driver.call("cuGraphDebugDotPrint", graph, b"graph.dot", 0)
driver.call("cuGraphLaunch", driver.result("cuGraphInstantiateWithFlags", graph, 0), stream)"""
    done = python(script, cwd=tmp_path, CUZE_TRACE="1", CUZE_TRACE_FILE="trace.json")
    assert f"cuze: kernel {NAME} ran a trap" in done.stderr and f"\\n{NAME}\\n" in (tmp_path / "graph.dot").read_text()
    assert NAME in [event["name"] for event in json.loads((tmp_path / "trace.json").read_text())["traceEvents"]]
    assert execute(CUZE, "compile", "--emit", "ir", "odd.ptx", cwd=tmp_path).returncode == 0
    assert (tmp_path / f"{NAME}.ir").exists()


def test_a_source_path_cannot_steer_the_terminal():
    text = kernel_text(".loc 1 7 0\nst.u8 [extra], 1;", preamble='.file 1 "caf\\303\\251\\033[2J\\012.cu"')
    report = python("driver.run(sys.argv[1], b'', 1, (1, 1, 1))", text, CUZE_CHECK="1").stderr
    assert "at café\\x1b[2J\\n.cu:7\n" in report


def test_a_programs_output_stays_text_in_reports(tmp_path):
    source = r"#include <stdio.h>" "\n" r'int main(void) { puts("libcuda ]]> <a b=\"&\"> \033[2J \xff"); return 1; }'
    assert execute("cc", "-xc", "-", "-o", tmp_path / 'a<&">', input=source).returncode == 0
    done = execute(CUZE, "regress", tmp_path, "--json", tmp_path / "r.json", "--junit", tmp_path / "r.xml")
    (run,) = json.loads((tmp_path / "r.json").read_text())["runs"]
    assert "\033" not in done.stdout and ']]> <a b="&"> \\x1b[2J' in run["reason"]
    assert [case.get("name") for case in ElementTree.parse(tmp_path / "r.xml").iter("testcase")] == ['a<&">']
