/* Contexts, which count the objects that were made in them. */
#pragma once

#include "ze/api.h"

#include <stdatomic.h>

struct _ze_context_handle_t {
    enum tag tag;
    atomic_uint children;
};

/* Returns a handle that is zero but for its tag, or null. */
void *new_child(ze_context_handle_t context, enum tag tag, size_t size);
void free_child(ze_context_handle_t context, void *child);
