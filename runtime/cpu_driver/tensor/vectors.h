/* The widest vectors of the level that is being built for: one, two or four quads of 32-bit lanes. */
#pragma once

#include "base/inlined.h"
#include "base/lanes.h"

#include <immintrin.h>
#include <string.h>

/* A loop that is unrolled. */
#define EACH_OF(i, count) _Pragma("GCC unroll 16") for (int i = 0; i < (count); i++)

#if defined __AVX512BW__
#define VECTOR_SIZE 64
#define VECTOR(name) _mm512_##name
typedef __m512i packed;
#elif defined __AVX2__
#define VECTOR_SIZE 32
#define VECTOR(name) _mm256_##name
typedef __m256i packed;
#else
#define VECTOR_SIZE 16
#define VECTOR(name) _mm_##name
typedef __m128i packed;
#endif

#ifdef __AVX512VNNI__
#define HAS_VNNI true
#else
#define HAS_VNNI false
#endif

enum { QUAD = 4, WIDTH = VECTOR_SIZE / 4, VECTORS = LANES / WIDTH };

typedef uint32_t words __attribute__((vector_size(VECTOR_SIZE)));
typedef int32_t ints __attribute__((vector_size(VECTOR_SIZE)));
typedef float floats __attribute__((vector_size(VECTOR_SIZE)));
typedef uint16_t halves __attribute__((vector_size(VECTOR_SIZE)));
typedef int16_t shorts __attribute__((vector_size(VECTOR_SIZE)));
typedef int8_t bytes __attribute__((vector_size(VECTOR_SIZE)));
typedef uint32_t quad __attribute__((vector_size(QUAD * sizeof(uint32_t))));

#define LANE_BY_LANE(type, name, instruction)                                                                \
    INLINED type name(type a, type b) {                                                                      \
        return (type)VECTOR(instruction)((packed)a, (packed)b);                                              \
    }

LANE_BY_LANE(words, larger_words, max_epu32)
LANE_BY_LANE(words, smaller_words, min_epu32)
LANE_BY_LANE(ints, larger_ints, max_epi32)
LANE_BY_LANE(shorts, larger_shorts, max_epi16)
LANE_BY_LANE(shorts, smaller_shorts, min_epi16)
LANE_BY_LANE(bytes, larger_bytes, max_epi8)
LANE_BY_LANE(words, sums_of_paired_products, madd_epi16)

INLINED words all_words(uint32_t value) {
    return (words){0} + value;
}

INLINED shorts all_shorts(int16_t value) {
    return (shorts){0} + value;
}

INLINED bytes all_bytes(int8_t value) {
    return (bytes){0} + value;
}

/* Each lane of the condition is zero or all ones. */
INLINED words chosen(ints condition, words yes, words no) {
    return ((words)condition & yes) | (~(words)condition & no);
}

INLINED bool has_any_bit(words bits) {
#if VECTOR_SIZE == 64
    return _mm512_test_epi32_mask((packed)bits, (packed)bits);
#elif VECTOR_SIZE == 32
    return !_mm256_testz_si256((packed)bits, (packed)bits);
#else
    return !_mm_testz_si128((packed)bits, (packed)bits);
#endif
}

INLINED bool has_any_above(words values, uint32_t limit) {
#if VECTOR_SIZE == 64
    return _mm512_cmpgt_epu32_mask((packed)values, (packed)all_words(limit));
#else
    return has_any_bit(larger_words(values, all_words(limit)) ^ limit);
#endif
}

/* Each quad is filled with one of its own lanes. */
INLINED words spread_in_quads(words value, int lane) {
    switch (lane) {
    case 0:
        return (words)VECTOR(shuffle_epi32)((packed)value, 0x00);
    case 1:
        return (words)VECTOR(shuffle_epi32)((packed)value, 0x55);
    case 2:
        return (words)VECTOR(shuffle_epi32)((packed)value, 0xAA);
    default:
        return (words)VECTOR(shuffle_epi32)((packed)value, 0xFF);
    }
}

INLINED words sums_of_quads(words value) {
    value += (words)VECTOR(shuffle_epi32)((packed)value, 0xB1);
    return value + (words)VECTOR(shuffle_epi32)((packed)value, 0x4E);
}

INLINED words in_all_quads(const __m128i *quad) {
#if VECTOR_SIZE == 64
    return (words)_mm512_broadcast_i32x4(*quad);
#elif VECTOR_SIZE == 32
    return (words)_mm256_broadcastsi128_si256(*quad);
#else
    return (words)*quad;
#endif
}

/* Each byte of the order gives the number of a byte in the same quad. */
INLINED words picked_in_quads(words value, quad order) {
    words orders;
    EACH_OF(i, WIDTH)
        orders[i] = order[i % QUAD];
    return (words)VECTOR(shuffle_epi8)((packed)value, (packed)orders);
}

/* Makes the compiler load values where they are used. A load spreads a quad for nothing, and what is computed
 * ahead of a loop would be spilled. */
INLINED void keep_in_memory(const void *some, const void *others) {
    __asm__("" : : "r"(some), "r"(others) : "memory");
}

/* Keeps an offset in a register of its own. The compiler would step from one address to the next. */
INLINED int64_t opaque(int64_t offset) {
    __asm__("" : "+r"(offset));
    return offset;
}

/* Keeps a sum's additions in their places. The compiler would compute all its terms first, and spill them. */
INLINED floats in_register(floats sum) {
    __asm__ volatile("" : "+v"(sum));
    return sum;
}

/* Without a fused operation only the ends of the range differ, since a float holds each product. */
INLINED floats multiply_add(floats a, floats b, floats c) {
#ifdef __FMA__
    return VECTOR(fmadd_ps)(a, b, c);
#else
    return a * b + c;
#endif
}

/* Which of two NaNs an operation passes on is the compiler's choice, so all become the one that a GPU gives.
 */
INLINED floats canonical(floats value) {
#if VECTOR_SIZE == 64
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(value, value, _CMP_ORD_Q), (floats)all_words(INT32_MAX),
                                value);
#else
    return VECTOR(blendv_ps)((floats)all_words(INT32_MAX), value, (floats)(value == value));
#endif
}

INLINED ints truncated(floats value) {
    return (ints)VECTOR(cvttps_epi32)(value);
}

INLINED words magnitude(ints value) {
    return (words)VECTOR(abs_epi32)((packed)value);
}

INLINED floats towards_zero(ints value) {
#if VECTOR_SIZE == 64
    return _mm512_cvt_roundepi32_ps((packed)value, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
#else
    /* Without the first bit that a float has no room for, the nearest float is the one towards zero. */
    words size = magnitude(value);
    return VECTOR(cvtepi32_ps)(VECTOR(sign_epi32)((packed)(size & ~(size >> 24)), (packed)value));
#endif
}
