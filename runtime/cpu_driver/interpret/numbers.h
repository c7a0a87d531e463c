/* The functions that the meanings of the IR's operations use. Floats come and go as their bits, except where
 * `real` has made them numbers. None may trap, since inactive lanes hold anything. */
#pragma once

#include "interpret/frame.h"

#include <math.h>

typedef union {
    float real;
    uint32_t bits;
} single_view;

typedef union {
    double real;
    uint64_t bits;
} double_view;

INLINED float single_of(uint32_t bits) {
    return (single_view){.bits = bits}.real;
}

INLINED double double_of(uint64_t bits) {
    return (double_view){.bits = bits}.real;
}

INLINED uint32_t bits_of_single(float real) {
    return (single_view){.real = real}.bits;
}

INLINED uint64_t bits_of_double(double real) {
    return (double_view){.real = real}.bits;
}

#define real(bits) _Generic(bits, uint32_t: single_of, uint64_t: double_of)(bits)
#define bits_of(x) _Generic(x, float: bits_of_single(x), double: bits_of_double(x), default: x)

#define fused(a, b, c) _Generic(a, float: fmaf, double: fma)(a, b, c)
#define root(x) _Generic(x, float: sqrtf, double: sqrt)(x)
#define whole(x) _Generic(x, float: rintf, double: rint)(x)

#define is_nan(bits) (real(bits) != real(bits))
#define is_tiny(bits) (!((bits) & _Generic(bits, uint32_t: 0x7f800000u, uint64_t: 0x7ffull << 52)))
#define quiet(bits) ((bits) | _Generic(bits, uint32_t: 1u << 22, uint64_t: 1ull << 51))

/* GCC 14 and 16 crash on the built-in function where a loop over bytes keeps only the count's lowest bit. */
INLINED int ones_in_byte(uint8_t bits) {
    int pairs = bits - (bits >> 1 & 0x55), nibbles = (pairs & 0x33) + (pairs >> 2 & 0x33);
    return (nibbles & 15) + (nibbles >> 4);
}

#define ones(bits) (sizeof(bits) == 1 ? ones_in_byte(bits) : __builtin_popcountll(bits))
#define length(bits) ((bits) ? 64 - __builtin_clzll(bits) : 0)

INLINED uint32_t dot(uint32_t a, uint32_t b, uint32_t a_sign, uint32_t b_sign) {
    uint32_t total = 0;
#pragma GCC unroll 4
    for (int shift = 0; shift < 32; shift += 8)
        total += (((a >> shift & 0xff) ^ a_sign) - a_sign) * (((b >> shift & 0xff) ^ b_sign) - b_sign);
    return total;
}

INLINED uint32_t picked(uint32_t a, uint32_t b, uint32_t selectors) {
    uint32_t word = 0;
#pragma GCC unroll 4
    for (int position = 0; position < 4; position++) {
        uint32_t selector = selectors >> 4 * position;
        uint32_t byte = (selector & 4 ? b : a) >> (selector & 3) * 8 & 0xff;
        word |= (selector & 8 ? (byte >> 7) * 0xff : byte) << 8 * position;
    }
    return word;
}

/* There is no vector integer division, but doubles give the quotient of 32-bit numbers exactly. */
INLINED int32_t narrow_quotient(int32_t a, int32_t b) {
    return (double)a / (b | !b);
}

INLINED uint32_t unsigned_quotient(uint32_t a, uint32_t b) {
    return (double)a / (b | !b);
}

INLINED int64_t wide_quotient(int64_t a, int64_t b) {
    return b == -1 ? -a : a / (b | !b);
}

INLINED uint64_t wide_unsigned_quotient(uint64_t a, uint64_t b) {
    return a / (b | !b);
}

#define quotient(a, b)                                                                                       \
    _Generic(a,                                                                                              \
        uint64_t: wide_unsigned_quotient,                                                                    \
        int64_t: wide_quotient,                                                                              \
        uint32_t: unsigned_quotient,                                                                         \
        default: narrow_quotient)(a, b)

enum {
    SINGLE_INFINITY = 0x7f800000,
    SINGLE_QUIET = 0x00400000,
    HALF_INFINITY = 0x7c00,
    HALF_QUIET = 0x0200,
    HALF_SIGN = 0x8000,
    HALF_LEAST_NORMAL = 0x0400,
    EXTRA_BITS = 13,           /* of a single's fraction */
    REBIAS = (127 - 15) << 23, /* between the exponents */
};

/* Both conversions give what the processor's own instructions do. */
INLINED uint32_t from_half(uint16_t half) {
    uint32_t size = half & ~HALF_SIGN, widened = size << EXTRA_BITS;
    uint32_t subnormal = bits_of_single((int32_t)size * 0x1p-24f);
    uint32_t special = widened | SINGLE_INFINITY | (size > HALF_INFINITY ? SINGLE_QUIET : 0);
    uint32_t finite = size < HALF_LEAST_NORMAL ? subnormal : widened + REBIAS;
    return (size < HALF_INFINITY ? finite : special) | (uint32_t)(half & HALF_SIGN) << 16;
}

INLINED uint32_t to_half(uint32_t single) {
    uint32_t size = single & INT32_MAX, is_odd = size >> EXTRA_BITS & 1;
    /* At 0.5, a single's last place is that of a subnormal half. */
    uint32_t subnormal = bits_of_single(single_of(size) + 0.5f) - bits_of_single(0.5f);
    uint32_t normal = (size - REBIAS + (1 << (EXTRA_BITS - 1)) - 1 + is_odd) >> EXTRA_BITS;
    uint32_t number = size < bits_of_single(0x1p-14f) ? subnormal : normal;
    uint32_t nan = HALF_INFINITY | HALF_QUIET | (size >> EXTRA_BITS & (HALF_LEAST_NORMAL - 1));
    uint32_t result = size > SINGLE_INFINITY ? nan : number < HALF_INFINITY ? number : HALF_INFINITY;
    return result | (single >> 16 & HALF_SIGN);
}
