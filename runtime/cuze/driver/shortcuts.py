"""Offers calls to the C front, which then repeats them without Python; see front/shortcuts.c.

An offer holds until it is withdrawn: after any call that is not known to leave it valid, by work in another stream,
and by the front itself after an error or a call from another thread.
"""

from __future__ import annotations

from cuze.compiler import abi
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cuze.driver.context import Context
    from cuze.driver.launch import Launch
    from cuze.driver.stream import Stream

_ANSWER, _LAUNCH, _WAIT = 1, 2, 3
_LEVEL_ZERO = (
    "zeKernelSetArgumentValue",
    "zeCommandListAppendLaunchKernel",
    "zeCommandListAppendBarrier",
    "zeEventHostSynchronize",
)
# Of cuLaunchKernel's arguments, all but the grid and the parameters.
_FIXED_IN_A_LAUNCH = 0b101_1111_0001


class Shortcuts:
    def __init__(self) -> None:
        self.state = ffi.new("cuze_shortcuts *")
        self.is_enabled = False
        #: Where the last launch went, if nothing has been withdrawn since.
        self.stream: Stream | None = None
        self._has_offered = self._is_bound = False
        self._kept: dict[object, Any] = {}

    def count_launches(self) -> None:
        """Tells the stream of what the front has appended."""
        if self.stream and (launched := self.state.launched):
            self.state.launched = 0
            self.stream.count_commands(launched)

    def withdraw(self) -> None:
        self.stream = None
        if self._has_offered:
            self.state.count = self.state.is_offered = 0
            self._has_offered = self._is_bound = False
            self._kept = {}

    def _offer(self, kind: int, compared: int, **fields: Any) -> None:
        state = self.state
        if self.is_enabled and state.count < len(state.rows):
            state.rows[state.count] = {"kind": kind, "compared": compared, **fields}
            state.is_offered = self._has_offered = True

    def offer_answer(self, place: int, size: int, compared: int = 0) -> None:
        """For a call that only stores a value through one argument. `compared` has a bit for each other one."""
        self._offer(_ANSWER, compared, answer_place=place, answer_size=size)

    def _bind(self, stream: Stream) -> None:
        state, device, service = self.state, stream.context.device, stream.context.service
        for name in _LEVEL_ZERO:
            setattr(state, name, device.ze.driver.address_of(name))
        mark = self._kept["mark"] = device.events.take()
        state.list, state.event, state.allowance = stream.commands.handle, mark.event.handle, stream.allowance
        state.fault, state.log_reserved, state.log_consumed = (
            ffi.cast("uint32_t *", service.address + at) for at in (abi.FAULT, abi.LOG_RESERVED, abi.LOG_CONSUMED)
        )
        self._is_bound = self._has_offered = True

    def offer_launch(self, launch: Launch, stream: Stream) -> None:
        """For cuLaunchKernel. Only a second launch in a row is offered: where streams alternate, none would be used."""
        if stream is not self.stream:
            self.withdraw()
            self.stream = stream if self.is_enabled and stream.context.device.events.has_counters else None
        elif launch.repeatable and stream.commands.is_in_order and self.state.count < len(self.state.rows):
            if not self._is_bound:
                self._bind(stream)
            parameters = launch.function.info["parameters"]
            block = ffi.new("char[]", bytes(launch.repeatable))
            layout = ffi.new("uint32_t[]", [word for at, size in parameters for word in (abi.HEADER_SIZE + at, size)])
            self._kept[self.state.count] = (block, layout)
            sizes = {"block_size": len(launch.repeatable), "parameter_count": len(parameters)}
            self._offer(
                _LAUNCH, _FIXED_IN_A_LAUNCH, kernel=launch.build.kernel.handle, block=block, layout=layout, **sizes
            )

    def offer_wait(self, context: Context, stream: Stream | None, compared: int) -> None:
        """For a call that has just waited for a stream, or for the whole context."""
        is_bound = self._is_bound and self.stream and self.stream.context is context and stream in (None, self.stream)
        if is_bound and all(each.is_settled for each in context.streams):
            self._offer(_WAIT, compared)


shortcuts = Shortcuts()
