"""Layouts that compiled kernels share with the runtime. The first half mirrors include/cuze/kernel_abi.h."""

# The launch header, at the start of a kernel's first argument.
SERVICE = 0
VARIABLES = 8
MANAGED = 16
WORKSPACE = 24
BLOCK_SHAPE = 32
DYNAMIC_SHARED = 44
KERNEL_NUMBER = 48
STACK_LIMIT = 52
LAUNCH_NUMBER = 56
HEADER_SIZE = 64

IMAGE_MAGIC = 0x657A7563
IMAGE_FIBERS = 1
IMAGE_WAITS = 2
IMAGE_RECURSIVE = 4
IMAGE_CHECKED = 8
IMAGE_ROWS = 16

# cuze_block and cuze_warp.
BLOCK_ARGUMENTS = 0
BLOCK_SHARED = 8
BLOCK_ID = 16
BLOCK_GRID = 28
BLOCK_THREADS = 40
BLOCK_PROCESSOR = 44
BLOCK_LOCAL_STRIDE = 48
BLOCK_ROW_END = 52
WARP_LOCAL = 32
WARP_INDEX = 40
WARP_LIVE = 44
WARP_OWNED = 48

# The service buffer: a fault record, then a description of the log and of the heap.
FAULT = 0
FAULT_KERNEL = 4
FAULT_ADDRESS = 8
LOG_ADDRESS = 16
LOG_CAPACITY = 24
LOG_RESERVED = 32  # bytes ever reserved by kernels; the log is a ring
LOG_CONSUMED = 40  # bytes ever read by the host
LOG_DROPPED = 48
HEAP_ADDRESS = 56
PROCESSOR_COUNT = 64
CLOCK = 72  # stands in for time on devices whose kernels cannot read any
ERROR_TEXT = 96  # for the one kind of error that the device runtime returns
SERVICE_SIZE = 128
WORKSPACE_SIZE = 64

# A log record starts with its size in bytes, written last, and its kind.
RECORD_HEADER = 8
RECORD_PRINT = 1
RECORD_ASSERT = 2
RECORD_LAUNCH = 3
# In place of a kernel's address in a launch record.
REQUEST_COPY = 1
REQUEST_FILL = 2

# The heap starts with its bookkeeping: limit, capacity, bytes in use, bytes carved, a free list for each size.
HEAP_LIMIT = 0
HEAP_CAPACITY = 8
HEAP_USED = 16
HEAP_CARVED = 24
HEAP_FREE_LISTS = 32
HEAP_HEADER = 2048

# Faults are CUDA status codes.
FAULT_ILLEGAL_ADDRESS = 700
FAULT_ASSERT = 710
FAULT_TRAP = 719
FAULT_NOT_SUPPORTED = 801
#: In place of the address of a fault that the checker has described.
FAULT_REPORTED = (1 << 64) - 1

# cuze_action and cuze_space, of include/cuze/check.h.
CHECK_READ, CHECK_WRITE, CHECK_UPDATE, CHECK_VOLATILE_READ, CHECK_VOLATILE_WRITE, CHECK_MALLOC, CHECK_FREE = range(7)
CHECK_WARP_SYNC, CHECK_FENCE, CHECK_ARRIVE, CHECK_ARRIVE_ALIGNED, CHECK_DEPART, CHECK_JOIN = range(7, 13)
CHECK_SPACES = ("global", "generic", "shared", "local")

#: The name of the one entry point of a compiled module.
ENTRY = "cuze_kernel"

#: Shared memory after the program's own, which a kernel may use for its barriers.
SCRATCH_SHARED = 256
#: Frames here may be larger than NVIDIA's compiler makes them, so the stack limit is multiplied by this.
STACK_SLACK = 8


def fits_in_arguments(size: int, limit: int) -> bool:
    """If not, the first argument is the header followed by the address of a copy of the whole block."""
    return size + 64 <= limit


# A texture or surface object is the address of a descriptor: 32-bit settings, then an entry for each mipmap level.
TEXTURE_KIND = 0
TEXTURE_CHANNEL_SIZE = 4
TEXTURE_CHANNELS = 8
TEXTURE_NORMALIZED = 12
TEXTURE_LINEAR = 16
TEXTURE_ADDRESS_MODES = 20
TEXTURE_BORDER = 32
TEXTURE_LEVEL_COUNT = 48
TEXTURE_LEVELS_LINEAR = 52
TEXTURE_LEVEL_BIAS = 56
TEXTURE_LEVEL_RANGE = 60
TEXTURE_SRGB = 68
TEXTURE_LEVELS = 72
LEVEL_ADDRESS = 0
LEVEL_SLICE = 8
LEVEL_PITCH = 16
LEVEL_EXTENT = 20
LEVEL_SIZE = 32
KIND_UNSIGNED, KIND_SIGNED, KIND_FLOAT, KIND_UNORM, KIND_SNORM = range(5)
ADDRESS_WRAP, ADDRESS_CLAMP, ADDRESS_MIRROR, ADDRESS_BORDER = range(4)
