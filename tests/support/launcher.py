"""For scripts that watch one kernel pass through the tiers. It checks each launch's results."""

import ctypes
import os
import struct
import time
from pathlib import Path

from support.driver import kernel_text

THREADS = 64
# Each thread counts itself, by way of shared memory. While the gate is shut, the first block works on.
_KERNEL = kernel_text(f"""
.reg .u32 shut, thread, block, place, count; .reg .pred p; .shared .align 4 .b32 board[{THREADS}];
mov.u32 thread, %tid.x; mov.u32 block, %ctaid.x; mov.u32 place, board; mad.lo.u32 place, thread, 4, place;
red.global.add.u32 [output], 0; // so the block is never started again
again: ld.volatile.global.u32 shut, [input]; setp.gt.u32 p, shut, block; @p bra again;
st.shared.u32 [place], thread; bar.sync 0; xor.b32 place, place, 128; ld.shared.u32 count, [place];
setp.eq.u32 p, thread, 1; @p red.global.add.u32 [output], count;""")
_ADDED_BY_A_BLOCK = 33


def workers_of(mark):
    """They have left their parent, so they are known by the value of a variable, such as the folder of a cache."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            is_worker = b"jit.worker" in (folder / "cmdline").read_bytes()
            if is_worker and os.fsencode(mark) + b"\0" in (folder / "environ").read_bytes():
                found.append(int(folder.name))
        except OSError:
            continue
    return found


class Launcher:
    """It keeps what cuze says, and passes that on when it is closed."""

    def __init__(self, driver):
        self._driver, self._log, self._errors = driver, os.memfd_create("log"), os.dup(2)
        os.dup2(self._log, 2)
        self._gate = self._pinned()
        self._counter = driver.upload(bytes(4))
        self.load()

    def _pinned(self):
        address = ctypes.c_uint64()
        self._driver.call("cuMemAllocHost_v2", ctypes.byref(address), 4)
        return ctypes.c_uint32.from_address(address.value)

    def load(self, text=_KERNEL):
        self._module = self._driver.result("cuModuleLoadData", text.encode())
        self._function = self._driver.result("cuModuleGetFunction", self._module, b"test")

    def unload(self):
        self._driver.call("cuModuleUnload", self._module)

    def start(self, blocks, waits=False, extra=0):
        self._gate.value, self._blocks = waits, blocks
        self._driver.call("cuMemsetD32_v2", self._counter, 0, 1)
        values = (ctypes.c_uint64 * 3)(ctypes.addressof(self._gate), self._counter, extra)
        pointers = struct.pack("3Q", *(ctypes.addressof(values) + 8 * index for index in range(3)))
        self._driver.call("cuLaunchKernel", self._function, blocks, 1, 1, THREADS, 1, 1, 0, 0, pointers, 0)

    def finish(self, expected=None):
        self._gate.value = 0
        assert self._driver.download(self._counter, 4) == struct.pack("I", expected or _ADDED_BY_A_BLOCK * self._blocks)

    def launch(self, blocks):
        self.start(blocks)
        self.finish()

    def messages(self):
        return os.pread(self._log, 1 << 20, 0).decode()

    def has_switched(self):
        messages = self.messages()
        if "still interpreting" in messages:  # it never will, and a launch may be waiting for that
            print(messages, flush=True)
            os._exit(1)
        return "switching" in messages

    def wait_for_switch(self):
        while not self.has_switched():
            time.sleep(0.01)

    def close(self):
        os.dup2(self._errors, 2)
        os.write(2, self.messages().encode())
