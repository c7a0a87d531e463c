"""Optimises LLVM assembly and compiles it for a processor."""

from __future__ import annotations

from functools import cache

import llvmlite.binding as llvm

from cuze.compiler.errors import CompileError
from cuze.compiler.target import PORTABLE

_SSE4 = frozenset[str]()
_AVX2 = frozenset(("f16c", "avx2"))
_AVX512 = _AVX2 | {"avx512f"}
#: Levels and processors by LLVM's names, each with the features that the back end asks about.
PROCESSORS = {
    **dict.fromkeys(("x86-64-v2", "silvermont", "sandybridge"), _SSE4),
    **dict.fromkeys(("x86-64-v3", "haswell", "alderlake", "znver1", "znver2", "znver3"), _AVX2),
    **dict.fromkeys(("x86-64-v4", "skylake-avx512"), _AVX512),
    **dict.fromkeys(("sapphirerapids", "znver4", "znver5"), _AVX512 | {"avx512vnni"}),
}
# nvcc has optimised the scalar code already; this only cleans up after vectorisation.
_PASSES = (
    "sroa",
    "simplify_cfg",
    "instruction_combine",
    "loop_simplify",
    "simplify_cfg",
    "instruction_combine",
)
# The others take three quarters of the time on code that is full of calls.
_BRIEF_PASSES = _PASSES[:2]


def _described(processor: str) -> tuple[str, str, frozenset[str]]:
    """LLVM's name for it and its flags, and its features."""
    if processor.startswith(PORTABLE):
        level = processor.removeprefix(PORTABLE)
        return level, "", PROCESSORS[level]
    host = llvm.get_host_cpu_features()
    features = PROCESSORS.get(processor, frozenset(name for name, present in host.items() if present))
    if not all(host.get(feature) for feature in features):
        raise CompileError(f"this processor cannot run {processor} code; unset CUZE_CPU_LEVEL", "internal")
    if processor == "host":
        return llvm.get_host_cpu_name(), host.flatten(), features
    return processor, ",".join(f"-{name}" for name, present in host.items() if not present), features


class Machine:
    def __init__(self, processor: str) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        llvm.initialize_native_asmparser()
        # It gains nothing on a processor that reorders for itself, and takes the square of a block's length.
        llvm.set_option("cuze", "-post-RA-scheduler=false")
        # Otherwise LLVM may set a frame up in the middle of a function. Its loop that probes a large frame's pages
        # then overwrites r11, even if that holds a value.
        llvm.set_option("cuze", "-enable-shrink-wrap=false")
        # It would also clear the registers that a helper has just restored for its caller.
        llvm.set_option("cuze", "-x86-use-vzeroupper=false")
        cpu, flags, self.features = _described(processor)
        if "avx2" not in self.features:
            # With AVX alone, LLVM never finishes rearranging some shuffles. F16C and FMA need AVX, and go with it.
            self.features, flags = _SSE4, f"{flags},-avx".lstrip(",")
        #: All that its code depends on, beside the text.
        self.identity = (cpu, flags, llvm.llvm_version_info)
        target = llvm.Target.from_triple("x86_64-unknown-linux-gnu")
        self._machine = target.create_target_machine(cpu, flags, opt=2, reloc="pic", codemodel="small")

    def optimize(self, text: str, briefly: bool) -> llvm.ModuleRef:
        module = llvm.parse_assembly(text, llvm.create_context())
        module.triple, module.data_layout = self._machine.triple, str(self._machine.target_data)
        module.verify()
        passes = llvm.create_new_module_pass_manager()
        for name in _BRIEF_PASSES if briefly else _PASSES:
            getattr(passes, f"add_{name}_pass")()
        passes.run(module, llvm.create_pass_builder(self._machine, llvm.create_pipeline_tuning_options(2)))
        return module

    def object_code(self, text: str, briefly: bool) -> bytes:
        return bytes(self._machine.emit_object(self.optimize(text, briefly)))

    def assembly(self, text: str, briefly: bool) -> str:
        return str(self._machine.emit_assembly(self.optimize(text, briefly)))


machine_for = cache(Machine)
