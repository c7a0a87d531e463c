/* Address space for allocations. The caller locks. */
#pragma once

#include <stddef.h>

void *heap_allocate(size_t size, size_t alignment);
/* Takes the size and the alignment that were asked for. */
void heap_free(void *address, size_t size, size_t alignment);
