"""Optimises LLVM assembly and compiles it for a processor."""

from __future__ import annotations

from functools import cache

import llvmlite.binding as llvm

from cuze.compiler.errors import CompileError

_LEVELS = {
    "x86-64-v2": frozenset[str](),
    "x86-64-v3": frozenset(("f16c", "avx2")),
    "x86-64-v4": frozenset(("f16c", "avx2", "avx512f")),
}
# nvcc has optimised the scalar code already; this only cleans up after vectorisation.
_PASSES = (
    "sroa",
    "simplify_cfg",
    "instruction_combine",
    "new_gvn",
    "loop_simplify",
    "simplify_cfg",
    "instruction_combine",
)


class Machine:
    def __init__(self, processor: str) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        llvm.initialize_native_asmparser()
        # It gains nothing on a processor that reorders for itself, and takes the square of a block's length.
        llvm.set_option("cuze", "-post-RA-scheduler=false")
        host = llvm.get_host_cpu_features()
        self.features = _LEVELS.get(processor, frozenset(name for name, present in host.items() if present))
        if not all(host.get(feature) for feature in self.features):
            raise CompileError(f"this processor cannot run {processor} code; unset CUZE_CPU_LEVEL", "internal")
        cpu, flags = (processor, "") if processor in _LEVELS else (llvm.get_host_cpu_name(), host.flatten())
        target = llvm.Target.from_triple("x86_64-unknown-linux-gnu")
        self._machine = target.create_target_machine(cpu, flags, opt=2, reloc="pic", codemodel="small")

    def optimize(self, text: str) -> llvm.ModuleRef:
        module = llvm.parse_assembly(text, llvm.create_context())
        module.triple, module.data_layout = self._machine.triple, str(self._machine.target_data)
        module.verify()
        passes = llvm.create_new_module_pass_manager()
        for name in _PASSES:
            getattr(passes, f"add_{name}_pass")()
        passes.run(module, llvm.create_pass_builder(self._machine, llvm.create_pipeline_tuning_options(2)))
        return module

    def object_code(self, text: str) -> bytes:
        return bytes(self._machine.emit_object(self.optimize(text)))

    def assembly(self, text: str) -> str:
        return str(self._machine.emit_assembly(self.optimize(text)))


machine_for = cache(Machine)
