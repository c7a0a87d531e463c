"""One object of each kind, and a table of common calls on them."""

import ctypes
import struct

from cuze.generated import cu
from support.driver import kernel_text

SIZE = 256


class Scene:
    def __init__(self, driver, body="red.add.u32 [input], 1;", preamble=""):
        self.driver = driver
        self.module = driver.result("cuModuleLoadData", kernel_text(body, preamble=preamble).encode())
        self.function = driver.result("cuModuleGetFunction", self.module, b"test")
        self.stream, self.other_stream = (driver.result("cuStreamCreate", 0) for _ in range(2))
        self.event = driver.result("cuEventCreate", cu.CU_EVENT_DISABLE_TIMING)
        self.timed_event = driver.result("cuEventCreate", 0)
        self.device = driver.upload(bytes(SIZE))
        self.pinned = driver.result("cuMemAllocHost_v2", SIZE)
        self.pageable = ctypes.create_string_buffer(SIZE)
        self._values = (ctypes.c_uint64 * 3)(self.device, 0, 0)
        self.parameters = struct.pack("3Q", *(ctypes.addressof(self._values) + 8 * index for index in range(3)))
        self._size = ctypes.c_size_t(ctypes.sizeof(self._values))
        self.extra = struct.pack("5Q", 1, ctypes.addressof(self._values), 2, ctypes.addressof(self._size), 0)
        self.config = struct.pack("7I2QI", 1, 1, 1, 1, 1, 1, 0, self.stream, 0, 0)
        driver.call("cuStreamBeginCapture_v2", self.stream, 0)
        driver.call(*self.launch())
        graph = ctypes.c_uint64()
        driver.call("cuStreamEndCapture", self.stream, ctypes.byref(graph))
        self.graph = driver.result("cuGraphInstantiateWithFlags", graph.value, 0)
        driver.call("cuEventRecord", self.event, self.stream)
        driver.call("cuCtxSynchronize")

    def launch(self, stream=None, grid=(1, 1, 1), block=(1, 1, 1), shared=0, name="cuLaunchKernel"):
        stream = self.stream if stream is None else stream
        return name, self.function, *grid, *block, shared, stream, self.parameters, 0

    def count(self):
        """How many threads have run."""
        return int.from_bytes(self.driver.download(self.device, 4), "little")


COMMON_CALLS = {
    "launch": lambda s: s.launch(),
    "launch in the legacy stream": lambda s: s.launch(stream=0),
    "launch in the thread's stream": lambda s: s.launch(stream=0, name="cuLaunchKernel_ptsz"),
    "launch with one buffer": lambda s: (*s.launch()[:-2], 0, s.extra),
    "launch with a configuration": lambda s: ("cuLaunchKernelEx", s.config, s.function, s.parameters, 0),
    "graph": lambda s: ("cuGraphLaunch", s.graph, s.stream),
    "fill": lambda s: ("cuMemsetD8Async", s.device, 1, SIZE, s.stream),
    "fill of words": lambda s: ("cuMemsetD32_v2", s.device, 1, SIZE // 4),
    "copy on the device": lambda s: ("cuMemcpyDtoDAsync_v2", s.device, s.device + 8, 8, s.stream),
    "copy from pinned memory": lambda s: ("cuMemcpyHtoDAsync_v2", s.device, s.pinned, SIZE, s.stream),
    "copy from pageable memory": lambda s: ("cuMemcpyAsync", s.device, s.pageable, SIZE, s.stream),
    "copy in": lambda s: ("cuMemcpyHtoD_v2", s.device, s.pageable, SIZE),
    "copy back": lambda s: ("cuMemcpyDtoH_v2", s.pageable, s.device, SIZE),
    "record": lambda s: ("cuEventRecord", s.event, s.other_stream),
    "timed record": lambda s: ("cuEventRecordWithFlags", s.timed_event, s.stream, 0),
    "wait for an event": lambda s: ("cuStreamWaitEvent", s.other_stream, s.event, 0),
    "event query": lambda s: ("cuEventQuery", s.event),
    "event synchronise": lambda s: ("cuEventSynchronize", s.event),
    "stream query": lambda s: ("cuStreamQuery", s.stream),
    "stream synchronise": lambda s: ("cuStreamSynchronize", s.stream),
    "context synchronise": lambda s: ("cuCtxSynchronize",),
    "current context": lambda s: ("cuCtxGetCurrent", s.pageable),
    "same context": lambda s: ("cuCtxSetCurrent", s.driver.context),
    "device": lambda s: ("cuCtxGetDevice", s.pageable),
    "attribute": lambda s: ("cuDeviceGetAttribute", s.pageable, cu.CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0),
    "capture status": lambda s: ("cuStreamIsCapturing", s.stream, s.pageable),
}
