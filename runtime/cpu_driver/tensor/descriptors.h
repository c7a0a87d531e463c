/* Reads the matrices that `wgmma` describes; compiler/library/matrix_descriptor.py is the definition. */
#pragma once

#include "tensor/layouts.h"

typedef struct {
    const char *shared;
    uint32_t own_shared;
    bool is_transposed;
    uint32_t start, base_offset;
    uint32_t power; /* the swizzle's width is two to this, in pieces */
    uint32_t along,
        across; /* from one width to the next along the lines, and from core to core across them */
} shared_matrix;

/* The arguments start with the descriptor and the offset of the block's own shared memory. */
INLINED shared_matrix described(const slot *arguments, const char *shared, bool is_transposed) {
    const uint32_t field = 0x3FFF;
    uint64_t descriptor = arguments[0].uniform;
    uint32_t leading = descriptor >> 16 & field, stride = descriptor >> 32 & field,
             power = -(descriptor >> 62) & 3;
    bool swaps = is_transposed && power == 0;
    return (shared_matrix){
        .shared = shared,
        .own_shared = arguments[1].lanes[0],
        .is_transposed = is_transposed,
        .start = descriptor & field,
        .base_offset = descriptor >> 49 & 7,
        .power = power,
        .along = swaps ? stride : leading,
        .across = swaps ? leading : stride,
    };
}

INLINED void load_core(slot *word, const shared_matrix *matrix, uint32_t tile, uint32_t step) {
    typedef int32_t by_line __attribute__((vector_size(LINES * sizeof(int32_t))));
    uint32_t along = matrix->is_transposed ? tile : step, across = matrix->is_transposed ? step : tile;
    int32_t width = 1 << matrix->power;
    int32_t core = matrix->start + (along & (width - 1)) + (along >> matrix->power) * matrix->along +
                   across * matrix->across;
    by_line pieces = (by_line){0, 1, 2, 3, 4, 5, 6, 7} * width + core;
    /* Each group of 128 bytes has its number, less the base offset, xored into the numbers of its pieces. */
    by_line swizzle = ((pieces >> 3) - (int32_t)matrix->base_offset) & (width - 1);
    by_line offsets = (pieces * PIECE_SIZE + (int32_t)matrix->own_shared) ^ swizzle * PIECE_SIZE;
    keep_in_memory(&offsets, NULL);
    const char *places[LINES];
    EACH_OF(line, LINES)
        places[line] = matrix->shared + offsets[line];
    load_pieces(word, places, matrix->is_transposed);
}
