/* One launch of a kernel, as those who run or check it see it. */
#pragma once

#include <cuze/kernel_abi.h>
#include <stdbool.h>

/* Native or interpreted. */
typedef struct kernel_code {
    const cuze_image_header *header;
    const char *name;
    void (*entry)(const cuze_block *block, cuze_warp *warp);
    struct watch *watch;                   /* or null, if nothing will replace it */
    struct kernel_code *_Atomic successor; /* the native code that has */
} kernel_code;

/* A kernel has two arguments: a block of bytes, and shared memory. */
enum { BYTES_ARGUMENT, SHARED_ARGUMENT, ARGUMENT_COUNT };

typedef struct {
    const kernel_code *code; /* or null, for an OpenCL kernel */
    void *opencl_kernel;
    const cuze_launch_header *arguments;
    uint32_t groups[3], group_size, shared_size, argument_size;
    bool cooperative;
} launch;

static inline uint32_t blocks_in_cluster(const launch *work) {
    const uint8_t *shape = work->arguments->cluster;
    return shape[0] * shape[1] * shape[2];
}

/* For the CUZE_IMAGE_ flags that hold for both of a kernel's tiers. */
static inline bool has_flag(const launch *work, uint32_t flag) {
    return work->code->header->flags & flag;
}
