/* How the runtime replaces an interpreted module's code while it runs. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The CPU driver exports this as cuze_tiers. It watches a module that was made with the build flags
 * "-cuze-ticket=T -cuze-patience=P", where P is an amount of work, in steps. */
typedef struct {
    /* `call` gets a module's ticket, once and on a new thread, when so much work is done or in sight. */
    void (*when_hot)(void (*call)(uintptr_t ticket));
    /* Blocks that start from now on run this image. Returns why they cannot, or null; the module may be gone.
     */
    const char *(*promote)(uintptr_t ticket, const uint8_t *image, size_t size);
    /* Why this process can run no native code at all, or null. */
    const char *(*why_only_interpreted)(void);
} cuze_tiers_table;
