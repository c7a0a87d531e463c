#include "schedule/float_atomics.h"

#include <math.h>
#include <stdbool.h>

static const uint32_t SIGN = 1u << 31, EXPONENT = 0xFFu << 23, CANONICAL_NAN = 0x7FFFFFFF;

typedef union {
    float real;
    uint32_t bits;
} single;

typedef union {
    unsigned __int128 whole;
    float singles[ATOMIC_PIECE / sizeof(float)];
    double doubles[ATOMIC_PIECE / sizeof(double)];
} piece;

static float flushed(float value) {
    single number = {value};
    number.bits &= number.bits & EXPONENT ? UINT32_MAX : SIGN;
    return number.real;
}

static bool is_subnormal(float value) {
    return ((single){value}.bits & ~SIGN) - 1 < (1u << 23) - 1;
}

/* Subnormal numbers are flushed. A branch keeps that out of the chain of additions. */
static float sum_of_singles(float sum, const float *addends, size_t count) {
    sum = flushed(sum);
    for (size_t i = 0; i < count; i++) {
        sum += flushed(addends[i]);
        if (__builtin_expect_with_probability(is_subnormal(sum), false, 1))
            sum = flushed(sum);
    }
    return isnan(sum) ? (single){.bits = CANONICAL_NAN}.real : sum;
}

/* The latest NaN is passed on as it is. */
static double sum_of_doubles(double sum, const double *addends, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (__builtin_expect_with_probability(isunordered(sum, addends[i]), false, 1))
            sum = isnan(addends[i]) ? addends[i] : sum;
        else
            sum += addends[i];
    }
    return sum;
}

#define ADD_IN_ORDER(type, summed)                                                                           \
    do {                                                                                                     \
        type *place = (type *)address, old, new;                                                             \
        __atomic_load(place, &old, __ATOMIC_RELAXED);                                                        \
        do                                                                                                   \
            new = summed(old, addends, count);                                                               \
        while (!__atomic_compare_exchange(place, &old, &new, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));     \
    } while (false)

void add_in_order(uint64_t address, uint32_t size, const void *addends, size_t count) {
    if (size == sizeof(float))
        ADD_IN_ORDER(float, sum_of_singles);
    else
        ADD_IN_ORDER(double, sum_of_doubles);
}

static piece sums_in(piece sums, uint32_t size, const void *addends) {
    if (size == sizeof(float))
        for (size_t i = 0; i < ATOMIC_PIECE / sizeof(float); i++)
            sums.singles[i] = sum_of_singles(sums.singles[i], (const float *)addends + i, 1);
    else
        for (size_t i = 0; i < ATOMIC_PIECE / sizeof(double); i++)
            sums.doubles[i] = sum_of_doubles(sums.doubles[i], (const double *)addends + i, 1);
    return sums;
}

/* The first read may be torn, and then the exchange fails. */
__attribute__((target("cx16"))) void add_to_piece(uint64_t address, uint32_t size, const void *addends) {
    volatile unsigned __int128 *place = (void *)address;
    piece old;
    do
        old.whole = *place;
    while (!__sync_bool_compare_and_swap(place, old.whole, sums_in(old, size, addends).whole));
}
