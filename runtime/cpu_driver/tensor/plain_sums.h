/* Adds products one after another: integers, and floats that need not have a GPU's bits.
 *
 * A quad holds a row of A or of the sums, as four neighbouring lanes of a warp do, so sums are never moved.
 */
#pragma once

#include "tensor/factors.h"

/* The sums of so many vectors of rows, in so many tiles, fill half the registers. */
enum { PLAIN_STRIP = 4, PLAIN_TILES = VECTOR_SIZE == 64 ? 2 : 1 };

typedef float_pair plain_sums[PLAIN_TILES][PLAIN_STRIP];

#define EACH_SUM(tiles, strip, tile, v)                                                                      \
    EACH_OF(tile, tiles)                                                                                     \
        EACH_OF(v, strip)

/* By step, and by vector of rows. */
typedef struct {
    elements of[MOST_STEPS][MOST_ROW_VECTORS];
} plain_rows;

/* By step and by part, in the order of `by_columns`. */
typedef struct {
    slot of[MOST_STEPS][2];
} plain_columns;

/* VNNI multiplies signed bytes by unsigned ones. Where A and B are alike, B is moved by 128. */
INLINED words change_to_b(variant form, bool b_is_signed) {
    bool must_change = HAS_VNNI && form.types == CUZE_OF_BYTES && form.a_is_signed == b_is_signed;
    return all_words(must_change ? 0x80808080 : 0);
}

INLINED void unpack_plain_rows(variant form, plain_rows *rows, slots a) {
    EACH_OF(v, row_vectors(form))
        EACH_OF(step, form.steps) {
            elements own = unpacked(form, word_of_rows(form, a, step, v), form.a_is_signed);
            EACH_PART(form, part)
                rows->of[step][v].parts[part] = own.parts[part];
        }
}

INLINED void unpack_plain_columns(variant form, plain_columns *columns, slots b, bool is_signed) {
    EACH_OF(step, form.steps) {
        slot word = by_columns(slot_at(b, step));
        EACH_OF(v, VECTORS) {
            elements own = unpacked(form, word.vectors[v] ^ change_to_b(form, is_signed), is_signed);
            EACH_PART(form, part)
                columns->of[step][part].vectors[v] = own.parts[part];
        }
    }
}

INLINED floats with_product(variant form, words a, words b, floats sum) {
    if (form.types != CUZE_OF_BYTES)
        return multiply_add((floats)a, (floats)b, sum);
#ifdef __AVX512VNNI__
    words of_unsigned = form.a_is_signed ? b : a, of_signed = form.a_is_signed ? a : b;
    return (floats)_mm512_dpbusd_epi32((packed)sum, (packed)of_unsigned, (packed)of_signed);
#else
    return (floats)((words)sum + sums_of_paired_products(a, b));
#endif
}

/* What a vector of rows must add to its integers, to make up for `change_to_b`. */
INLINED floats correction(variant form, const plain_rows *rows, int v, bool b_is_signed) {
    floats excess = {0};
    EACH_OF(step, HAS_VNNI ? form.steps : 0)
        excess = with_product(form, rows->of[step][v].parts[0], change_to_b(form, b_is_signed), excess);
    return (floats)-sums_of_quads((words)excess);
}

INLINED void add_products(variant form, const plain_rows *rows, int first, int strip,
                          const plain_columns *columns, int tiles, plain_sums sums) {
    EACH_WORD(form, step, lane)
        EACH_PART(form, part) {
            words b[PLAIN_TILES][2];
            EACH_OF(tile, tiles)
                EACH_COLUMN(j)
                    b[tile][j] = in_all_quads(&columns[tile].of[step][part].quads[2 * lane + j]);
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

/* Integers get their addends last, since only that addition may saturate. */
INLINED float_pair first_sums(variant form, const cuze_tuned *call, const plain_rows *rows, slots c, int v) {
    if (form.types != CUZE_OF_BYTES)
        return read_sums(form, c, v);
    floats start = correction(form, rows, v, call->b_is_signed);
    return (float_pair){{start, start}};
}

INLINED float_pair last_sums(variant form, bool saturates, float_pair sums, slots c, int v) {
    if (form.types == CUZE_OF_BYTES)
        return with_integers(sums, read_sums(form, c, v), saturates);
    return (float_pair){{canonical(sums.of[0]), canonical(sums.of[1])}};
}

/* For neighbouring tiles. */
INLINED void add_plainly(variant form, const cuze_tuned *call, const plain_rows *rows,
                         const plain_columns *columns, int tiles, slots c, slots d) {
    const int strip = row_vectors(form) < PLAIN_STRIP ? row_vectors(form) : PLAIN_STRIP;
    const bool saturates = call->saturates;
    for (int first = 0; first < row_vectors(form); first += strip) {
        plain_sums sums;
        keep_in_memory(rows, columns);
        EACH_SUM(tiles, strip, tile, v)
            sums[tile][v] = first_sums(form, call, rows, slots_from(c, tile * sum_slots(form)), first + v);
        add_products(form, rows, first, strip, columns, tiles, sums);
        EACH_SUM(tiles, strip, tile, v) {
            int own = tile * sum_slots(form);
            float_pair last = last_sums(form, saturates, sums[tile][v], slots_from(c, own), first + v);
            write_sums(form, slots_from(d, own), first + v, last);
        }
    }
}
