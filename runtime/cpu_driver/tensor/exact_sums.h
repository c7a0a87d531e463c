/* Adds a tile's products as an H100 does; compiler/library/float_dot.py is the definition.
 *
 * Each term is scaled by the largest exponent of its sum and truncated to an integer. The sum of those is
 * rounded towards zero for a float, and to the nearest for a half. */
#pragma once

#include "tensor/exact_factors.h"

enum { KEPT_BITS = 25, BIAS = 127, FRACTION = 23, EXPONENT_FIELD = 0xFF << FRACTION, LEAST_TOP = BIAS - 133 };

/* If the largest exponent lies between these, all terms that count are normal floats, as is the result. */
enum { LEAST_MODEST_TOP = 32, MOST_MODEST_TOP = 240 };

/* Above the exponent that a product of halves seems to have if a factor is zero. */
enum { LEAST_ADDEND_TO_HALVES = 66 };

/* The terms can exceed 32 bits by less than an addend, so a total below this has not wrapped round. */
enum { LARGEST_SAFE_TOTAL = INT32_MAX - (2 << KEPT_BITS) };

/* The totals and scales of so many of `four_sums` fill half the registers. */
enum { EXACT_STRIP = VECTOR_SIZE == 64 ? 2 : 1 };

/* From a sum of two factors' exponents to the exponent of a float. */
INLINED int change_of_bias(variant form) {
    return BIAS - 2 * (has_f16(form) ? 15 : BIAS);
}

/* The bits of a number that has the addend's exponent, or zero. */
INLINED words size_of_addend(variant form, floats addend) {
    words size = (words)addend & INT32_MAX;
    if (form.types != CUZE_OF_F16_INTO_F16)
        return size;
    return larger_words(size, all_words((BIAS - 14) << FRACTION)) & (words)(size != 0);
}

/* What decides whether a band's sums are modest: their least and largest tops, and their largest total. */
typedef struct {
    words least, most, total;
} extremes;

/* With a float's bias, and in 8 bits. A product that is too small for a float gets the least. */
INLINED words tops_of_products(variant form, words largest) {
    const int8_t change = change_of_bias(form);
    if (has_f16(form))
        return (words)(larger_bytes((bytes)largest, all_bytes(LEAST_MODEST_TOP - change)) + change);
    shorts tops = smaller_shorts(larger_shorts((shorts)largest + change, all_shorts(1)), all_shorts(0xFF));
    return (words)(tops & ((shorts)largest > 0));
}

/* The power of two that makes integers of the bits that a sum keeps. Products of halves are modest, and an
 * addend that is not finite makes its total too large. */
INLINED floats scale_of(variant form, words tops, int place, floats addend, extremes *seen) {
    const int shift = FRACTION - 32 / exponents_in_a_word(form) * place;
    words size = size_of_addend(form, addend);
    words top = larger_words((shift < 0 ? tops >> -shift : tops << shift) & EXPONENT_FIELD, size);
    words lowered = (has_f16(form) ? size : top) - 1; /* a zero is then the largest */
    seen->least = smaller_words(seen->least, lowered);
    if (!has_f16(form)) {
        seen->most = larger_words(seen->most, top);
        top = larger_words(top, all_words(LEAST_MODEST_TOP << FRACTION));
    }
    return (floats)(((uint32_t)(2 * BIAS + KEPT_BITS) << FRACTION) - (top & EXPONENT_FIELD));
}

INLINED four_sums scales_of(variant form, const exact_rows *rows, const exact_columns *columns, int j,
                            const four_sums *addends, extremes *seen) {
    const int count = exponents_in_a_word(form);
    four_sums scales;
    EACH_OF(word, QUAD / count) {
        words tops = tops_of_products(form, largest_exponents(form, rows, columns, word * count, j));
        EACH_OF(place, count)
            scales.of[word * count + place] =
                scale_of(form, tops, place, addends->of[word * count + place], seen);
    }
    return scales;
}

INLINED bool are_modest(variant form, const extremes *seen) {
    uint32_t least = (has_f16(form) ? LEAST_ADDEND_TO_HALVES : LEAST_MODEST_TOP) << FRACTION;
    return !has_any_above(~seen->least, ~least) && !has_any_above(seen->total, LARGEST_SAFE_TOTAL) &&
           (has_f16(form) || !has_any_above(seen->most, MOST_MODEST_TOP << FRACTION));
}

#define EACH_OF_A_STRIP(j, own)                                                                              \
    EACH_OF(j, EXACT_STRIP)                                                                                  \
        EACH_OF(own, QUAD)

INLINED void add_terms(variant form, const exact_rows *rows, const exact_columns *columns, int first,
                       const four_sums *scales, ints totals[][QUAD]) {
    EACH_WORD(form, step, lane)
        EACH_PART(form, part) {
            floats a = (floats)rows->of[step][lane].parts[part];
            EACH_OF_A_STRIP(j, own) {
                floats b = factor_of_column(columns, own, first + j, (depth){step, lane, part});
                ints term = truncated(a * b * scales[j].of[own]);
                totals[j][own] = (ints)in_register((floats)(totals[j][own] + term));
            }
        }
}

/* For a half, a last bit that is set when inexact keeps the second rounding right. */
INLINED floats unscaled(variant form, ints total, floats scale) {
    floats sum = towards_zero(total);
    if (form.types == CUZE_OF_F16_INTO_F16)
        sum = (floats)((ints)sum | ((truncated(sum) != total) & 1));
    return sum * (floats)((2 * BIAS << FRACTION) - (words)scale);
}

/* Returns false, and writes nothing, if the numbers need `add_in_wide_range`. */
INLINED bool add_in_modest_range(variant form, const exact_rows *rows, const exact_columns *columns, slots c,
                                 slots d, int band) {
    if (!rows->is_finite || !columns->is_finite)
        return false;
    extremes seen = {.least = all_words(UINT32_MAX)};
    band_sums sums = read_band(form, c, band);
    EACH_OF(strip, 2 / EXACT_STRIP) {
        const int first = strip * EXACT_STRIP;
        four_sums scales[EXACT_STRIP];
        ints totals[EXACT_STRIP][QUAD];
        keep_in_memory(rows, columns);
        EACH_OF(j, EXACT_STRIP)
            scales[j] = scales_of(form, rows, columns, first + j, &sums.of[first + j], &seen);
        EACH_OF_A_STRIP(j, own)
            totals[j][own] = truncated(sums.of[first + j].of[own] * scales[j].of[own]);
        add_terms(form, rows, columns, first, scales, totals);
        EACH_OF_A_STRIP(j, own) {
            seen.total = larger_words(seen.total, magnitude(totals[j][own]));
            sums.of[first + j].of[own] = unscaled(form, totals[j][own], scales[j].of[own]);
        }
    }
    if (!are_modest(form, &seen))
        return false;
    write_band(form, d, band, &sums);
    return true;
}
