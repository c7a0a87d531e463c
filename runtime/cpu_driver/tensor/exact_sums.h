/* Adds a tile's products as an H100 does; compiler/library/float_dot.py is the definition.
 *
 * Each term is scaled by the largest exponent of its sum and truncated to an integer. The sum of those is
 * rounded towards zero for a float, and to the nearest for a half. */
#pragma once

#include "tensor/factors.h"

enum { KEPT_BITS = 25, BIAS = 127, FRACTION = 23, LEAST_TOP = BIAS - 133 };

/* If the largest exponent lies between these, all terms that count are normal floats, as is the result. */
enum { LEAST_MODEST_TOP = 32, MOST_MODEST_TOP = 240 };

/* Above the exponent that a product of halves seems to have if a factor is zero. */
enum { LEAST_ADDEND_TO_HALVES = 66 };

/* The terms can exceed 32 bits by less than an addend, so a total below this has not wrapped round. */
enum { LARGEST_SAFE_TOTAL = INT32_MAX - (2 << KEPT_BITS) };

/* The totals and scales of so many vectors of rows fill half the registers. */
enum { EXACT_STRIP = VECTOR_SIZE == 64 ? 4 : 2 };

typedef struct {
    ints of[2];
} int_pair;

INLINED words larger_exponents(variant form, words a, words b) {
    return has_f16(form) ? (words)larger_bytes((bytes)a, (bytes)b)
                         : (words)larger_shorts((shorts)a, (shorts)b);
}

INLINED words sum_of_exponents(variant form, words a, words b) {
    return has_f16(form) ? (words)((bytes)a + (bytes)b) : (words)((shorts)a + (shorts)b);
}

/* The largest sum of two factors' exponents, each with its bias. It is negative if all products are zero. */
INLINED int_pair largest_exponents(variant form, const tile_rows *rows, const tile_columns *columns, int v) {
    words largest[2] = {0};
    EACH_OF(word, exponent_words(form))
        EACH_OF(lane, QUAD) {
            words a = spread_in_quads(rows->exponents[word][v], lane);
            EACH_COLUMN(j) {
                words own = sum_of_exponents(form, a, of_columns(&columns->exponents[word], lane, j));
                largest[j] = word || lane ? larger_exponents(form, largest[j], own) : own;
            }
        }
    int_pair result;
    EACH_COLUMN(j) {
        words upper = larger_exponents(form, largest[j], largest[j] << 16);
        result.of[j] =
            has_f16(form) ? (ints)larger_exponents(form, upper, upper << 8) >> 24 : (ints)upper >> 16;
    }
    return result;
}

/* From such a sum to the exponent of a float. */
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

/* What decides whether sums are modest, over all of a tile. */
typedef struct {
    words least, most;
} extremes;

/* Products of halves are modest. An addend that is not finite makes its total too large. */
INLINED words top_of_halves(variant form, ints largest, words addend, extremes *seen) {
    seen->least = smaller_words(seen->least, addend - 1); /* a zero is then the largest */
    ints exponent = larger_ints(largest + change_of_bias(form), (ints)all_words(LEAST_MODEST_TOP));
    return larger_words((words)exponent << FRACTION, addend);
}

/* A product that is too small for a float gets the least exponent. */
INLINED words top_of_others(variant form, ints largest, words addend, extremes *seen) {
    ints exponent = larger_ints(largest + change_of_bias(form), (ints)all_words(1)) & (largest > 0);
    words size = larger_words((words)exponent << FRACTION, addend);
    seen->least = smaller_words(seen->least, size - 1);
    seen->most = larger_words(seen->most, size);
    return larger_words(size, all_words(LEAST_MODEST_TOP << FRACTION));
}

/* Finds the powers of two that make integers of the bits that are kept. Says whether all are modest. */
INLINED bool find_scales(variant form, const tile_rows *rows, const tile_columns *columns, slots c,
                         float_pair *scales) {
    extremes seen = {.least = all_words(UINT32_MAX)};
    keep_in_memory(rows, columns);
    EACH_OF(v, row_vectors(form)) {
        int_pair largest = largest_exponents(form, rows, columns, v);
        float_pair addends = read_sums(form, c, v);
        EACH_COLUMN(j) {
            words addend = size_of_addend(form, addends.of[j]);
            words top = has_f16(form) ? top_of_halves(form, largest.of[j], addend, &seen)
                                      : top_of_others(form, largest.of[j], addend, &seen);
            scales[v].of[j] = (floats)(((uint32_t)(2 * BIAS + KEPT_BITS) << FRACTION) - (top & 0x7F800000));
        }
    }
    uint32_t least = (has_f16(form) ? LEAST_ADDEND_TO_HALVES : LEAST_MODEST_TOP) << FRACTION;
    return !has_any_bit((words)((seen.least < least) | (seen.most > MOST_MODEST_TOP << FRACTION)));
}

/* For a strip of vectors of rows. */
INLINED void add_terms(variant form, const tile_rows *rows, int first, const tile_columns *columns,
                       const float_pair *scales, int_pair *totals) {
    EACH_WORD(form, step, lane)
        EACH_PART(form, part) {
            floats b[2];
            EACH_COLUMN(j)
                b[j] = (floats)of_columns(&columns->parts[step][part], lane, j);
            EACH_OF(v, EXACT_STRIP) {
                floats a = (floats)spread_in_quads(rows->of[step][first + v].parts[part], lane);
                EACH_COLUMN(j) {
                    ints term = truncated(a * b[j] * scales[v].of[j]);
                    totals[v].of[j] = (ints)in_register((floats)(totals[v].of[j] + term));
                }
            }
        }
}

/* Says whether all fit. */
INLINED bool find_totals(variant form, const tile_rows *rows, const tile_columns *columns, slots c,
                         const float_pair *scales, int_pair *totals) {
    words most = {0};
    for (int first = 0; first < row_vectors(form); first += EXACT_STRIP) {
        int_pair own[EXACT_STRIP];
        keep_in_memory(rows, columns);
        EACH_OF(v, EXACT_STRIP)
            EACH_COLUMN(j)
                own[v].of[j] = truncated(read_sums(form, c, first + v).of[j] * scales[first + v].of[j]);
        add_terms(form, rows, first, columns, scales + first, own);
        EACH_OF(v, EXACT_STRIP)
            EACH_COLUMN(j) {
                totals[first + v].of[j] = own[v].of[j];
                most = larger_words(most, magnitude(own[v].of[j]));
            }
    }
    return !has_any_bit((words)(most > LARGEST_SAFE_TOTAL));
}

/* For a half, a last bit that is set when inexact keeps the second rounding right. */
INLINED floats unscaled(variant form, ints total, floats scale) {
    floats sum = towards_zero(total);
    if (form.types == CUZE_OF_F16_INTO_F16)
        sum = (floats)((ints)sum | ((truncated(sum) != total) & 1));
    return sum * (floats)((2 * BIAS << FRACTION) - (words)scale);
}

/* Returns false, and writes nothing, if the numbers need `add_in_wide_range`. */
INLINED bool add_in_modest_range(variant form, const tile_rows *rows, const tile_columns *columns, slots c,
                                 slots d) {
    float_pair scales[MOST_ROW_VECTORS];
    int_pair totals[MOST_ROW_VECTORS];
    if (!rows->is_finite || !columns->is_finite || !find_scales(form, rows, columns, c, scales) ||
        !find_totals(form, rows, columns, c, scales, totals))
        return false;
    EACH_OF(v, row_vectors(form)) {
        float_pair sums;
        EACH_COLUMN(j)
            sums.of[j] = unscaled(form, totals[v].of[j], scales[v].of[j]);
        write_sums(form, d, v, sums);
    }
    return true;
}
