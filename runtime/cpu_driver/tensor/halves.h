/* Converts between words of two halves and pairs of floats, lane by lane. */
#pragma once

#include "tensor/vectors.h"

typedef struct {
    floats of[2];
} float_pair;

#if VECTOR_SIZE == 64

INLINED float_pair widened(words both) {
    const halves order = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
                          1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31};
    packed apart = _mm512_permutexvar_epi16((packed)order, (packed)both);
    __m256i low = _mm512_castsi512_si256(apart), high = _mm512_extracti64x4_epi64(apart, 1);
    return (float_pair){{_mm512_cvtph_ps(low), _mm512_cvtph_ps(high)}};
}

INLINED words narrowed(floats value) {
    return (words)_mm512_cvtepu16_epi32(_mm512_cvtps_ph(value, _MM_FROUND_TO_NEAREST_INT));
}

#elif VECTOR_SIZE == 32

INLINED float_pair widened(words both) {
    __m128i order = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    packed apart_in_quads = _mm256_shuffle_epi8((packed)both, _mm256_set_m128i(order, order));
    packed apart = _mm256_permute4x64_epi64(apart_in_quads, _MM_SHUFFLE(3, 1, 2, 0));
    __m128i low = _mm256_castsi256_si128(apart), high = _mm256_extracti128_si256(apart, 1);
    return (float_pair){{_mm256_cvtph_ps(low), _mm256_cvtph_ps(high)}};
}

INLINED words narrowed(floats value) {
    return (words)_mm256_cvtepu16_epi32(_mm256_cvtps_ph(value, _MM_FROUND_TO_NEAREST_INT));
}

#else

/* A half's bits, moved to a float's places, give a number that is 2^112 times too small. */
INLINED floats from_low_halves(words half) {
    words size = (words)((floats)((half & 0x7FFF) << 13) * 0x1p112f);
    words special = (words)((half & 0x7C00) == 0x7C00) & 0x7F800000;
    return (floats)(size | special | (half & 0x8000) << 16);
}

INLINED float_pair widened(words both) {
    return (float_pair){{from_low_halves(both), from_low_halves(both >> 16)}};
}

/* Adding a number whose last bit weighs as much as the half's does the rounding. */
INLINED words narrowed(floats value) {
    const uint32_t overflow = (127 + 16) << 23, least_normal = (127 - 14) << 23;
    words size = smaller_words((words)value & 0x7FFFFFFF, all_words(overflow));
    floats guard = (floats)(larger_words(size & 0x7F800000, all_words(least_normal)) + (13 << 23));
    words half = (words)(((floats)size + guard - guard) * 0x1p-112f) >> 13;
    return chosen(value == value, half | ((words)value >> 16 & 0x8000), all_words(0x7FFF));
}

#endif
