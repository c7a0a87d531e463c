/* Adds products one after another: integers, and floats that need not have a GPU's bits. */
#pragma once

#include "tensor/factors.h"

/* The sums of so many vectors of rows, in so many tiles, fill half the registers. */
enum { PLAIN_STRIP = 4, PLAIN_TILES = VECTOR_SIZE == 64 ? 2 : 1 };

typedef float_pair plain_sums[PLAIN_TILES][PLAIN_STRIP];

#define EACH_SUM(tiles, strip, tile, v)                                                                      \
    EACH_OF(tile, tiles)                                                                                     \
        EACH_OF(v, strip)

INLINED floats with_product(variant form, words a, words b, floats sum) {
    if (form.types == CUZE_OF_BYTES)
        return (floats)((words)sum + sums_of_paired_products(a, b));
    return multiply_add((floats)a, (floats)b, sum);
}

INLINED void add_products(variant form, const tile_rows *rows, int first, int strip,
                          const tile_columns *columns, int tiles, plain_sums sums) {
    EACH_WORD(form, step, lane)
        EACH_PART(form, part) {
            words b[PLAIN_TILES][2];
            EACH_OF(tile, tiles)
                EACH_COLUMN(j)
                    b[tile][j] = of_columns(&columns[tile].parts[step][part], lane, j);
            EACH_OF(v, strip) {
                words a = spread_in_quads(rows->of[step][first + v].parts[part], lane);
                EACH_OF(tile, tiles)
                    EACH_COLUMN(j)
                        sums[tile][v].of[j] =
                            in_register(with_product(form, a, b[tile][j], sums[tile][v].of[j]));
            }
        }
}

INLINED float_pair with_integers(float_pair sums, float_pair addends, bool saturates) {
    EACH_COLUMN(j) {
        ints a = (ints)sums.of[j], b = (ints)addends.of[j], sum = a + b;
        ints overflows = ((a ^ sum) & (b ^ sum)) >> 31, limit = a >> 31 ^ INT32_MAX;
        sums.of[j] = (floats)(saturates ? chosen(overflows, (words)limit, (words)sum) : (words)sum);
    }
    return sums;
}

/* For neighbouring tiles. Integers get their addends last, since only that addition may saturate. */
INLINED void add_plainly(variant form, const tile_rows *rows, const tile_columns *columns, int tiles,
                         const slot *c, slot *d, bool saturates) {
    const int strip = row_vectors(form) < PLAIN_STRIP ? row_vectors(form) : PLAIN_STRIP;
    const bool has_integers = form.types == CUZE_OF_BYTES;
    for (int first = 0; first < row_vectors(form); first += strip) {
        plain_sums sums;
        keep_in_memory(rows, columns);
        EACH_SUM(tiles, strip, tile, v)
            sums[tile][v] =
                has_integers ? (float_pair){0} : read_sums(form, c + tile * sum_slots(form), first + v);
        add_products(form, rows, first, strip, columns, tiles, sums);
        EACH_SUM(tiles, strip, tile, v) {
            float_pair own = sums[tile][v];
            if (has_integers)
                own = with_integers(own, read_sums(form, c + tile * sum_slots(form), first + v), saturates);
            else
                own = (float_pair){{canonical(own.of[0]), canonical(own.of[1])}};
            write_sums(form, d + tile * sum_slots(form), first + v, own);
        }
    }
}
