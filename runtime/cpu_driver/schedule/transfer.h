/* Copies and fills memory, on several threads if there is much. */
#pragma once

#include <stddef.h>

enum { MAX_PATTERN_SIZE = 16 };

typedef struct {
    char *destination;
    const char *source;
    size_t width, height, depth;
    size_t destination_pitch, destination_slice, source_pitch, source_slice;
} copy;

typedef struct {
    char *destination;
    size_t size;
    size_t pattern_size; /* a power of two */
    char pattern[MAX_PATTERN_SIZE];
} fill;

static inline size_t copy_size(const copy *box) {
    return box->width * box->height * box->depth;
}

void run_copy(const copy *box);
void run_fill(const fill *range);
