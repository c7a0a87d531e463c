/* The contract between compiled kernels, the runtime and the CPU driver. compiler/abi.py mirrors it. */
#pragma once

#include <stdint.h>

/* Start of the service buffer, through which kernels report to the host. */
typedef struct {
    uint32_t fault; /* a CUresult, or 0; the first writer wins */
    uint32_t fault_kernel;
    uint64_t fault_address;
} cuze_fault_record;

enum {
    CUZE_FAULT_OUT_OF_MEMORY = 2,
    CUZE_FAULT_ILLEGAL_ADDRESS = 700,
    CUZE_FAULT_INTERRUPTED = 702,
    CUZE_FAULT_ILLEGAL_INSTRUCTION = 715
};
/* In place of the address of a fault that the checker has described. */
enum { CUZE_FAULT_REPORTED = -1 };
enum { CUZE_SERVICE_SIZE = 128, CUZE_WORKSPACE_SIZE = 64, CUZE_SCRATCH_SHARED = 256 };

/* Start of a kernel's first argument; the program's parameters follow. The second is shared memory. */
typedef struct {
    uint64_t service, variables, managed, workspace;
    uint32_t block[3];
    uint32_t dynamic_shared;
    uint32_t kernel_number, stack_limit;
    uint64_t launch_number;
} cuze_launch_header;

enum {
    CUZE_IMAGE_MAGIC = 0x657a7563,
    CUZE_IMAGE_FIBERS = 1,    /* warps take turns, so each needs a stack; the entry runs one warp */
    CUZE_IMAGE_WAITS = 2,     /* a block may wait for another, so blocks are handed out one at a time */
    CUZE_IMAGE_RECURSIVE = 4, /* needs the launch's stack_limit on top of the fixed sizes */
    CUZE_IMAGE_CHECKED = 8,   /* calls cuze_check */
    CUZE_IMAGE_ROWS = 16,     /* the entry runs a row of blocks, each warp of them all in turn */
};

/* Start of a native module for the CPU driver: one position-independent kernel. Offsets are from here. */
typedef struct {
    uint32_t magic, size, flags;
    uint32_t entry;
    uint32_t import_slots, import_count; /* one pointer each, filled by the driver */
    uint32_t names;                      /* the kernel's, then each import's, NUL-terminated */
    uint32_t argument_size;
    uint32_t local_size; /* per thread */
    uint32_t stack_size; /* per warp */
} cuze_image_header;

/* What a kernel knows of the block that it runs. */
typedef struct {
    const void *arguments;
    char *shared;
    uint32_t id[3], grid[3];
    uint32_t threads;
    uint32_t processor;
    uint32_t local_stride;
    uint32_t row_end; /* the x after the last block of a row */
} cuze_block;

/* What a kernel knows of its warp. A switch saves the first three fields and resumes `next`. */
typedef struct cuze_warp {
    uint64_t stack_pointer, resume, frame_pointer;
    struct cuze_warp *next;
    char *local; /* lane n has local memory at local + n * local_stride */
    uint32_t index;
    uint32_t live;  /* lanes that have not exited */
    uint32_t owned; /* lanes that the running strand is responsible for */
} cuze_warp;
