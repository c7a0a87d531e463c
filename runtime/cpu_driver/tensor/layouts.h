/* Moves words between the lanes of a warp. */
#pragma once

#include "tensor/slots.h"

enum { LINES = 8, PIECE_SIZE = 16 };

typedef struct {
    words of[QUAD];
} square;

/* Within each quad's place, lane i of vector j becomes lane j of vector i. */
INLINED square turned(square from) {
    packed w = (packed)from.of[0], x = (packed)from.of[1], y = (packed)from.of[2], z = (packed)from.of[3];
    packed firsts[] = {VECTOR(unpacklo_epi32)(w, x), VECTOR(unpackhi_epi32)(w, x)};
    packed lasts[] = {VECTOR(unpacklo_epi32)(y, z), VECTOR(unpackhi_epi32)(y, z)};
    square result;
    EACH_OF(pair, 2) {
        result.of[2 * pair] = (words)VECTOR(unpacklo_epi64)(firsts[pair], lasts[pair]);
        result.of[2 * pair + 1] = (words)VECTOR(unpackhi_epi64)(firsts[pair], lasts[pair]);
    }
    return result;
}

/* In a fragment of B, quad n holds column n, with a part of K in each lane. In the result, quad 2 * part + j
 * holds that part of the columns j, j + 2, j + 4 and j + 6, which the lanes of a row of sums need. */
INLINED slot by_columns(const slot *b) {
    slot result;
    const words *from = b->vectors;
#if VECTOR_SIZE == 64
    const words order = {0, 8, 16, 24, 4, 12, 20, 28, 1, 9, 17, 25, 5, 13, 21, 29};
    EACH_OF(v, VECTORS) {
        packed sources = (packed)(order + 2 * v);
        result.vectors[v] = (words)_mm512_permutex2var_epi32((packed)from[0], sources, (packed)from[1]);
    }
#else
    enum { APART = VECTORS / QUAD };
    EACH_OF(j, APART) {
        square own = turned((square){{from[j], from[j + APART], from[j + 2 * APART], from[j + 3 * APART]}});
        EACH_OF(part, QUAD)
            result.vectors[part * APART + j] = own.of[part];
    }
#endif
    return result;
}

/* Of an 8 x 8 matrix of halves, with a row in each quad. */
INLINED slot transposed(const slot *matrix) {
    slot result;
#if VECTOR_SIZE == 64
    const words *from = matrix->vectors;
    const halves order = {0, 8,  16, 24, 32, 40, 48, 56, 1, 9,  17, 25, 33, 41, 49, 57,
                          2, 10, 18, 26, 34, 42, 50, 58, 3, 11, 19, 27, 35, 43, 51, 59};
    EACH_OF(v, VECTORS) {
        packed sources = (packed)(order + (uint16_t)(4 * v));
        result.vectors[v] = (words)_mm512_permutex2var_epi16((packed)from[0], sources, (packed)from[1]);
    }
#elif VECTOR_SIZE == 32
    /* Each quad now has two columns of the even or of the odd rows, and these are woven together. */
    slot columns = by_columns(matrix);
    EACH_OF(v, VECTORS) {
        words own = columns.vectors[v];
        words other = (words)_mm256_permute4x64_epi64((packed)own, _MM_SHUFFLE(1, 0, 3, 2));
        packed low = _mm256_blend_epi16((packed)own, (packed)(other << 16), 0xAA);
        packed high = _mm256_blend_epi16((packed)(other >> 16), (packed)own, 0xAA);
        result.vectors[v] = (words)_mm256_blend_epi32(low, high, 0xF0);
    }
#else
    slot columns = by_columns(matrix);
    for (int v = 0; v < VECTORS; v += 2) {
        words even = columns.vectors[v], odd = columns.vectors[v + 1];
        result.vectors[v] = (even & 0xFFFF) | odd << 16;
        result.vectors[v + 1] = even >> 16 | (odd & 0xFFFF0000);
    }
#endif
    return result;
}

INLINED __m128i piece_at(const char *place) {
    return _mm_loadu_si128((const __m128i_u *)place);
}

/* Each quad gets 16 bytes from a place of its own. */
INLINED void load_pieces(slot *result, const char *const places[LINES], bool transposes) {
    slot loaded;
    EACH_OF(v, VECTORS) {
        const char *const *own = places + v * WIDTH / QUAD;
#if VECTOR_SIZE == 64
        __m256i low = _mm256_set_m128i(piece_at(own[1]), piece_at(own[0]));
        __m256i high = _mm256_set_m128i(piece_at(own[3]), piece_at(own[2]));
        loaded.vectors[v] = (words)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
#elif VECTOR_SIZE == 32
        loaded.vectors[v] = (words)_mm256_set_m128i(piece_at(own[1]), piece_at(own[0]));
#else
        loaded.vectors[v] = (words)piece_at(own[0]);
#endif
    }
    if (transposes)
        loaded = transposed(&loaded);
    EACH_OF(v, VECTORS)
        result->vectors[v] = loaded.vectors[v];
}
