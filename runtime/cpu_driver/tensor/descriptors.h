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
INLINED shared_matrix described(slots arguments, const char *shared, bool is_transposed) {
    const uint32_t field = 0x3FFF;
    uint64_t descriptor = slot_at(arguments, 0)->uniform;
    uint32_t leading = descriptor >> 16 & field, stride = descriptor >> 32 & field,
             power = -(descriptor >> 62) & 3;
    bool swaps = is_transposed && power == 0;
    return (shared_matrix){
        .shared = shared,
        .own_shared = slot_at(arguments, 1)->lanes[0],
        .is_transposed = is_transposed,
        .start = descriptor & field,
        .base_offset = descriptor >> 49 & 7,
        .power = power,
        .along = swaps ? stride : leading,
        .across = swaps ? leading : stride,
    };
}

/* In pieces. */
INLINED int32_t core_at(const shared_matrix *matrix, uint32_t tile, uint32_t step) {
    uint32_t along = matrix->is_transposed ? tile : step, across = matrix->is_transposed ? step : tile;
    uint32_t within = along & ((1 << matrix->power) - 1);
    return matrix->start + within + (along >> matrix->power) * matrix->along + across * matrix->across;
}

/* Each group of 128 bytes has its number, less the base offset, xored into the numbers of its pieces. */
INLINED int32_t piece_of(const shared_matrix *matrix, int32_t core, int line) {
    int32_t piece = core + (line << matrix->power);
    int32_t swizzle = ((piece >> 3) - matrix->base_offset) & ((1 << matrix->power) - 1);
    return (piece * PIECE_SIZE + matrix->own_shared) ^ swizzle * PIECE_SIZE;
}

INLINED void load_core(slot *word, const shared_matrix *matrix, int32_t core) {
    const char *places[LINES];
    EACH_OF(line, LINES)
        places[line] = matrix->shared + piece_of(matrix, core, line);
    load_pieces(word, places, matrix->is_transposed);
}

/* One step of each tile. Cores that are a whole number of the swizzle's periods apart have their pieces
 * alike. */
INLINED void load_cores(slot *first_word, int stride, const shared_matrix *matrix, int tiles, uint32_t step) {
    int32_t model = core_at(matrix, 0, step), period = matrix->power ? LINES << matrix->power : 1;
    int64_t offsets[LINES];
    EACH_OF(line, LINES)
        offsets[line] = piece_of(matrix, model, line);
    for (int tile = 0; tile < tiles; tile++) {
        int32_t core = core_at(matrix, tile, step);
        if ((core - model) & (period - 1)) {
            load_core(first_word + tile * stride, matrix, core);
            continue;
        }
        const char *moved = matrix->shared + (core - model) * PIECE_SIZE, *places[LINES];
        EACH_OF(line, LINES)
            places[line] = moved + offsets[line];
        load_pieces(first_word + tile * stride, places, matrix->is_transposed);
    }
}
