/* Products of doubles: a chain of fused operations along K, each rounded to the nearest. */
#pragma once

#include "tensor/layouts.h"

#include <cuze/tuned.h>

/* What four neighbouring lanes hold. */
typedef double doubles __attribute__((vector_size(QUAD * sizeof(double))));
typedef int64_t double_bits __attribute__((vector_size(sizeof(doubles))));

enum { MOST_DOUBLE_STEPS = 4 };

/* By K, and by the even and the odd columns. */
typedef struct {
    doubles of[MOST_DOUBLE_STEPS * QUAD][2];
} double_columns;

INLINED doubles *lines_of(slots list, size_t index) {
    return (doubles *)slot_at(list, index);
}

INLINED void unpack_double_columns(double_columns *columns, slots b, int steps) {
    for (int step = 0; step < steps; step++) {
        const doubles *lines = lines_of(b, step);
        EACH_OF(k, QUAD)
            EACH_OF(j, 2)
                columns->of[step * QUAD + k][j] =
                    (doubles){lines[j][k], lines[j + 2][k], lines[j + 4][k], lines[j + 6][k]};
    }
}

INLINED void add_multiple(doubles *sum, double a, const doubles *b) {
#ifdef __FMA__
    *sum = _mm256_fmadd_pd(_mm256_set1_pd(a), *b, *sum);
#else
    EACH_OF(i, QUAD)
        (*sum)[i] = __builtin_fma(a, (*b)[i], (*sum)[i]);
#endif
}

/* The first of B, C and A that is a NaN is passed on. */
INLINED double with_first_nan(double a, double b, double c) {
    const uint64_t quiet = 1ull << 51, of_invalid_operation = 0xFFFull << 52;
    double sum = __builtin_fma(a, b, c);
    if (sum == sum)
        return sum;
    union {
        double number;
        uint64_t bits;
    } first = {b != b ? b : c != c ? c : a};
    first.bits = (first.number != first.number ? first.bits : of_invalid_operation) | quiet;
    return first.number;
}

static __attribute__((noinline)) void add_doubles_with_nans(const cuze_tuned *call, slots a, int row,
                                                            const double_columns *columns, slots c, slots d) {
    for (int j = 0; j < 2; j++) {
        for (int lane = 0; lane < QUAD; lane++) {
            double sum = lines_of(c, j)[row][lane];
            for (int k = 0; k < call->steps * QUAD; k++)
                sum = with_first_nan(lines_of(a, k / QUAD * call->halves)[row][k % QUAD],
                                     columns->of[k][j][lane], sum);
            lines_of(d, j)[row][lane] = sum;
        }
    }
}

/* For four of the eight rows of one half. A's slots start with that half's. */
INLINED void add_double_rows(const cuze_tuned *call, slots a, int first, const double_columns *columns,
                             slots c, slots d) {
    doubles sums[QUAD][2];
    EACH_OF(row, QUAD)
        EACH_OF(j, 2)
            sums[row][j] = lines_of(c, j)[first + row];
    for (int step = 0; step < call->steps; step++) {
        const double *factors = (const double *)(lines_of(a, step * call->halves) + first);
        EACH_OF(k, QUAD)
            EACH_OF(row, QUAD)
                EACH_OF(j, 2)
                    add_multiple(&sums[row][j], factors[row * QUAD + k], &columns->of[step * QUAD + k][j]);
    }
    doubles total = {0};
    EACH_OF(row, QUAD)
        total += sums[row][0] + sums[row][1];
    double_bits are_nans = total != total;
    if (are_nans[0] | are_nans[1] | are_nans[2] | are_nans[3]) {
        for (int row = first; row < first + QUAD; row++)
            add_doubles_with_nans(call, a, row, columns, c, d);
        return;
    }
    doubles *even = lines_of(d, 0) + first, *odd = lines_of(d, 1) + first;
    EACH_OF(row, QUAD) {
        even[row] = sums[row][0];
        odd[row] = sums[row][1];
    }
}

static void product_of_doubles(const cuze_tuned *call, const operands *given) {
    for (int column = 0; column < call->column_tiles; column++) {
        double_columns columns;
        unpack_double_columns(&columns, slots_from(given->b, column * call->steps), call->steps);
        for (int tile = 0; tile < call->row_tiles; tile++) {
            for (int half = 0; half < call->halves; half++) {
                slots a = slots_from(given->a, tile * call->steps * call->halves + half);
                int sums = 2 * ((tile * call->column_tiles + column) * call->halves + half);
                for (int first = 0; first < LINES; first += QUAD)
                    add_double_rows(call, a, first, &columns, slots_from(given->c, sums),
                                    slots_from(given->d, sums));
            }
        }
    }
}
