/* The sums of exact_sums.h for any numbers at all, in doubles, whose range holds each term. */
#pragma once

#include "tensor/exact_sums.h"

#include <math.h>

#define EACH_OF_A_VECTOR(i) for (int i = 0; i < WIDTH; i++)

INLINED double power_of_two(int32_t exponent) {
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

/* The exponent, with its bias, below which each sum keeps its bits. */
INLINED ints wide_top(variant form, ints largest, floats addend) {
    words least = all_words(LEAST_TOP);
    ints of_products =
        larger_ints((ints)chosen(largest < 0, least, (words)(largest + change_of_bias(form))), (ints)least);
    ints size = (ints)size_of_addend(form, addend);
    ints own = larger_ints(size >> FRACTION, (ints)all_words(1));
    return (ints)chosen(size == 0, (words)of_products, (words)larger_ints(of_products, own));
}

/* Gives the bits of a float. As in `unscaled`, a half's is rounded to odd. */
INLINED uint32_t rounded_sum(variant form, double sum) {
    float nearest = (float)sum;
    uint32_t bits;
    memcpy(&bits, &nearest, sizeof bits);
    bits -= (fabs(nearest) > fabs(sum)) & (fabs(sum) < 0x1p128);
    bits |= (form.types == CUZE_OF_F16_INTO_F16) & (nearest != sum);
    return bits << 1 ? bits : 0;
}

/* Infinities and NaNs are as in any sum. */
INLINED floats wide_sum(variant form, const exact_rows *rows, const exact_columns *columns, int own, int j,
                        ints top, floats addend) {
    double scales[WIDTH], plain[WIDTH], totals[WIDTH];
    EACH_OF_A_VECTOR(i) {
        scales[i] = power_of_two(KEPT_BITS + BIAS - top[i]);
        plain[i] = addend[i];
        totals[i] = __builtin_trunc(addend[i] * scales[i]);
    }
    EACH_WORD(form, step, lane) {
        EACH_PART(form, part) {
            floats a = (floats)rows->of[step][lane].parts[part];
            floats b = factor_of_column(columns, own, j, (depth){step, lane, part});
            EACH_OF_A_VECTOR(i) {
                double product = (double)a[i] * b[i];
                plain[i] += product;
                totals[i] += __builtin_trunc(product * scales[i]);
            }
        }
    }
    words sums;
    EACH_OF_A_VECTOR(i) {
        uint32_t special = plain[i] != plain[i] ? INT32_MAX : plain[i] > 0 ? 0x7F800000 : 0xFF800000;
        uint32_t usual = rounded_sum(form, totals[i] * power_of_two(top[i] - BIAS - KEPT_BITS));
        sums[i] = fabs(plain[i]) < INFINITY ? usual : special;
    }
    return (floats)sums;
}

static __attribute__((noinline)) void add_in_wide_range(variant form, const exact_rows *rows,
                                                        const exact_columns *columns, slots c, slots d,
                                                        int band) {
    band_sums sums = read_band(form, c, band);
    const int count = exponents_in_a_word(form);
    for (int j = 0; j < 2; j++) {
        for (int own = 0; own < QUAD; own++) {
            floats *sum = &sums.of[j].of[own];
            ints largest = exponent_at(form, largest_exponents(form, rows, columns, own, j), own % count);
            *sum = wide_sum(form, rows, columns, own, j, wide_top(form, largest, *sum), *sum);
        }
    }
    write_band(form, d, band, &sums);
}
