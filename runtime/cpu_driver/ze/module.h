/* Modules and their build logs. */
#pragma once

#include "base/launch.h"
#include "ze/api.h"

#include <stdatomic.h>

struct _ze_module_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    atomic_uint kernels;
    kernel_code code;
    void *program; /* OpenCL's, or null for an image of our own */
};
