/* Stops a running kernel from a signal handler: when it faults, or when the user has interrupted it. */
#pragma once

#include <stdatomic.h>

/* How often the user has pressed Ctrl-C during a wait. */
extern atomic_uint interrupts;

/* Called before each grid, since the host may have installed a handler of its own in the meantime. To look
 * costs more than a small kernel, so a thread looks again only after a tick of the system's clock, or when it
 * has said that the host may have acted. */
void stop_at_faults(void);
void host_may_have_acted(void);

/* Asks the grids that began before the last interrupt to stop. */
void stop_interrupted_grids(void);
