"""Writes functions of warp IR as LLVM assembly."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Module, Term, element_of, zero
from cuze.compiler.cpu.cooperation import vectors_read_by_lane
from cuze.compiler.cpu.lane_loops import spill
from cuze.compiler.cpu.operations import make_slots, result_type, write_value
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.cpu.storage import Parameter
from cuze.compiler.cpu.warp import BLOCK_STATE, CALLERS, WARP_STATE, Warp
from cuze.compiler.ir.core import Block, Edge, Function
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi


class _FunctionWriter:
    def __init__(self, plan: Plan, function: Function, module: Module) -> None:
        self._plan, self._function, self._code = plan, function, Code(module)
        self._warp = Warp(plan, function, self._code)
        self._labels = {block: f"b{index}" for index, block in enumerate(function.blocks())}
        self._params = {
            param: Parameter(self._code, element_of(param.type), param.attr)
            for block in self._labels
            for param in block.params
            if param not in self._warp.scalar_masks
        }
        self._mask_params = {
            param: self._code.variable("i32")
            for block in self._labels
            for param in block.params
            if param in self._warp.scalar_masks
        }

    def _pass_arguments(self, edge: Edge) -> None:
        for param, arg in zip(edge.target.params, edge.args):
            if param in self._mask_params:
                self._code.write(self._mask_params[param], self._warp.mask_bits(arg))
            else:
                self._params[param].assign(self._warp.lanes(arg))

    def _take_arguments(self, block: Block) -> None:
        for param in block.params:
            if param in self._mask_params:
                self._warp.bits[param] = self._code.read(self._mask_params[param])
            else:
                self._warp.values[param] = self._params[param].value()

    def _write_return(self, block: Block) -> None:
        code = self._code
        if self._function is self._plan.kernel:
            code.leave_wide_registers()
            code.effect("ret void")
            return
        result = zero(result_type(self._function))
        for index, value in enumerate(block.results or ()):
            result = code.compute(result.element, 0, f"insertvalue {result}, {self._warp.vector(value)}, {index}")
        code.effect(f"ret {result}")

    def _write_ending(self, block: Block) -> None:
        if not block.edges:
            self._write_return(block)
            return
        if block.condition:
            taken, is_rare = block.edges[0], block.condition.op == "rarely"
            with self._code.when(self._warp.scalar(block.condition), is_rare, then=self._labels[taken.target]):
                self._pass_arguments(taken)
        self._pass_arguments(block.edges[-1])
        self._code.jump(self._labels[block.edges[-1].target])

    def write(self) -> None:
        code, warp, function = self._code, self._warp, self._function
        arguments = [Term(element_of(param.type), WARP, f"%a{index}") for index, param in enumerate(function.params)]
        for param, term in zip(function.params, arguments):
            self._params[param].assign(term)
        read_by_lane = vectors_read_by_lane(function, warp.patterns)
        make_slots(warp, function.values())
        code.jump(self._labels[function.entry])
        for block, label in self._labels.items():
            code.label(label)
            self._take_arguments(block)
            for value in block.values:
                write_value(warp, value)
                code.cut_if_long()
            for value in (each for each in (*block.params, *block.values) if each in read_by_lane):
                warp.copies[value] = spill(code, warp.vector(value))
            self._write_ending(block)
        if function is self._plan.kernel:
            code.define(abi.ENTRY, "void", [BLOCK_STATE, WARP_STATE], linkage="")
        else:
            parameters, linkage = (
                [BLOCK_STATE, WARP_STATE, CALLERS, *arguments],
                "hidden" if function.is_library else "internal",
            )
            code.define(self._plan.names[function], result_type(function), parameters, linkage)


def write_module(plan: Plan, functions: list[Function], features: frozenset[str]) -> Module:
    """Some of a plan's functions."""
    module = Module(features)
    for function in functions:
        _FunctionWriter(plan, function, module).write()
    return module
