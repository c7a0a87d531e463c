"""Work that the host must steer, by waiting for results and then submitting more, without holding up the program."""

from __future__ import annotations

from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.streams.relays import call_on_own_thread
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import lock
from cuze.generated import cu
from cuze.messages import say_once
from cuze.ze.base import ZeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _run_in_branch(stream: Stream, steps: Callable[[Stream], None]) -> None:
    branch = Stream(stream.context, cu.CU_STREAM_NON_BLOCKING, trunk=stream)
    try:
        steps(branch)
    finally:
        branch.wait()
        branch.close_when_idle()


def steer(stream: Stream, steps: Callable[[Stream], None]) -> None:
    """Once the stream gets here, the steps get a branch of it to work in, and it goes on when that is done."""
    if stream.trunk:
        steps(stream)
        return

    def run() -> None:
        with lock:
            try:
                _run_in_branch(stream, steps)
            except (CudaError, ZeError, MemoryError) as error:
                # A kernel's fault has been reported already, and an exit needs no report.
                if not (stream.context.error or system.is_closed):
                    say_once(f"work in a stream could not go on: {str(error) or repr(error)}")
                    stream.context.error = cu.CUDA_ERROR_LAUNCH_FAILED

    call_on_own_thread(stream, run)
