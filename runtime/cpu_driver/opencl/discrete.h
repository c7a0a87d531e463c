/* Imitates a discrete GPU, whose memory the host cannot touch: it is readable only while a command runs.
 * These functions do nothing unless the profile is discrete. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The memory must have its pages to itself. Returns false if the host's memory has run out. */
bool discrete_adopt(void *address, size_t size);
/* Makes it ordinary memory again, if it was adopted. */
void discrete_disown(void *address);

/* These come in pairs, which may overlap. */
void discrete_expose(void);
void discrete_hide(void);
