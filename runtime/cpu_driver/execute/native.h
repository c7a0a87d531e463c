/* Loads a native image and binds what it imports. */
#pragma once

#include "base/launch.h"

#include <stddef.h>

typedef struct {
    const char *name;
    void *function;
} service;

/* `services` are the driver's functions that an image may import; a null name ends them. Returns the reason
 * for a failure, or null. */
const char *native_load(const uint8_t *source, size_t size, const service *services, native_code *code);
void native_unload(native_code *code);

/* Whether the kernel's own code was running when a signal handler was given `interrupted`. */
bool native_was_running(const native_code *code, const void *interrupted);
