/* Address space from the system, in whole huge pages. The caller locks. */
#pragma once

#include "ze/store.h"

typedef struct {
    char *start;
    size_t size, guard;
    /* None for private memory. */
    extent backing;
} span;

/* Gives null, or address space that faults, and that starts on a huge page's boundary. It needs no lock. */
char *reserve_aligned(size_t size);

bool span_map(span *self, size_t size, bool is_shared);
void span_unmap(const span *self);
/* Gives some of its pages back to the system. */
void span_discard(const span *self, size_t offset, size_t size);
