/* Loads a kernel's image and binds what it imports. */
#pragma once

#include "base/launch.h"

#include <stddef.h>

typedef struct {
    const char *name;
    void *function;
} service;

/* `services` are the driver's functions that an image may import; a null name ends them. Returns the reason
 * for a failure, or null. An interpreted image gets no entry. */
const char *load_image(const uint8_t *source, size_t size, const service *services, kernel_code *code);
void unload_image(kernel_code *code);

/* Null if the system lets this process make memory executable. */
const char *why_no_native_code(void);

/* Whether the kernel's own code was running when a signal handler was given `interrupted`. */
bool native_was_running(const kernel_code *code, const void *interrupted);
