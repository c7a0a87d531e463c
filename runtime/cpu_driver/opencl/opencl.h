/* Hands SPIR-V to Intel's OpenCL CPU runtime. */
#pragma once

#include "base/launch.h"

#include <stddef.h>

/* The most that the runtime takes for all of a kernel's arguments. */
enum { OPENCL_ARGUMENT_SIZE = 3840 };

/* Returns the reason for a failure, or null. */
const char *opencl_start(void);

/* Takes SPIR-V, or what opencl_binary gave, with Level Zero's build flags. Returns a program, or null and a
 * log that the caller frees. */
void *opencl_build(const uint8_t *input, size_t size, bool is_spirv, const char *flags, char **log);
void opencl_binary(void *program, size_t *size, uint8_t *binary);
void opencl_release_program(void *program);

void *opencl_kernel(void *program, const char *name);
void opencl_release_kernel(void *kernel);
bool opencl_run(const launch *work);
