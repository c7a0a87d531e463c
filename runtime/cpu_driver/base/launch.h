/* One launch of a kernel, as those who run or check it see it. */
#pragma once

#include <cuze/kernel_abi.h>
#include <stdbool.h>

typedef struct {
    const cuze_image_header *header;
    const char *name;
    void (*entry)(const cuze_block *block, cuze_warp *warp);
} native_code;

/* A kernel has two arguments: a block of bytes, and shared memory. */
enum { BYTES_ARGUMENT, SHARED_ARGUMENT, ARGUMENT_COUNT };

typedef struct {
    const native_code *native; /* or null, for an OpenCL kernel */
    void *opencl_kernel;
    const cuze_launch_header *arguments;
    uint32_t groups[3], group_size, shared_size, argument_size;
    bool cooperative;
} launch;

/* Whether a native kernel has one of the CUZE_IMAGE_ flags. */
static inline bool has_flag(const launch *work, uint32_t flag) {
    return work->native->header->flags & flag;
}
