/* D = A * B + C, for all tiles of an instruction. */
#pragma once

#include "tensor/doubles.h"
#include "tensor/plain_sums.h"
#include "tensor/wide_sums.h"

typedef void product(const cuze_tuned *call, const operands *given);

/* So many tiles of B are unpacked at once, for all tiles of A. */
enum { PANEL = 8 };

typedef union {
    plain_columns plain[PANEL];
    exact_columns exact[PANEL];
} panel;

/* For a tile of A and the tiles of a panel. */
INLINED void add_exact_row(variant form, const exact_columns *columns, int count, slots a, slots c, slots d) {
#pragma GCC unroll 1
    for (int band = 0; band < BANDS; band++) {
        exact_rows rows;
        unpack_band(form, &rows, a, band);
        for (int tile = 0; tile < count; tile++) {
            slots own_c = slots_from(c, tile * sum_slots(form)),
                  own_d = slots_from(d, tile * sum_slots(form));
            if (!add_in_modest_range(form, &rows, &columns[tile], own_c, own_d, band))
                add_in_wide_range(form, &rows, &columns[tile], own_c, own_d, band);
        }
    }
}

INLINED void add_plain_row(variant form, const cuze_tuned *call, const plain_columns *columns, int count,
                           slots a, slots c, slots d) {
    plain_rows rows;
    unpack_plain_rows(form, &rows, a);
    for (int tile = 0; tile < count; tile += PLAIN_TILES) {
        slots own_c = slots_from(c, tile * sum_slots(form)), own_d = slots_from(d, tile * sum_slots(form));
        if (count - tile >= PLAIN_TILES)
            add_plainly(form, call, &rows, &columns[tile], PLAIN_TILES, own_c, own_d);
        else
            add_plainly(form, call, &rows, &columns[tile], 1, own_c, own_d);
    }
}

/* The variant may take fewer steps at once than the instruction has. */
INLINED void add_tiles(variant form, const cuze_tuned *call, const operands *given) {
    const int steps = form.types == CUZE_OF_TF32 ? call->steps : form.steps, width = call->column_tiles;
    for (int step = 0; step < steps; step += form.steps) {
        for (int first = 0; first < width; first += PANEL) {
            int count = width - first < PANEL ? width - first : PANEL;
            panel columns;
            for (int tile = 0; tile < count; tile++) {
                slots b = slots_from(given->b, (first + tile) * steps + step);
                if (form.is_exact)
                    unpack_exact_columns(form, &columns.exact[tile], b);
                else
                    unpack_plain_columns(form, &columns.plain[tile], b, call->b_is_signed);
            }
            for (int row = 0; row < call->row_tiles; row++) {
                int sums = (row * width + first) * sum_slots(form);
                slots a = slots_from(given->a, (row * steps + step) * form.halves);
                slots c = slots_from(step ? given->d : given->c, sums), d = slots_from(given->d, sums);
                if (form.is_exact)
                    add_exact_row(form, columns.exact, count, a, c, d);
                else
                    add_plain_row(form, call, columns.plain, count, a, c, d);
            }
        }
    }
}

#define PRODUCT(name, ...)                                                                                   \
    static void name(const cuze_tuned *call, const operands *given) {                                        \
        add_tiles((variant){__VA_ARGS__}, call, given);                                                      \
    }

/* With one step and with two. */
#define PRODUCTS(name, ...)                                                                                  \
    PRODUCT(name##_1, __VA_ARGS__, .steps = 1, .halves = 2)                                                  \
    PRODUCT(name##_2, __VA_ARGS__, .steps = 2, .halves = 2)                                                  \
    static product *const name[MOST_STEPS] = {name##_1, name##_2}

PRODUCTS(exact_f16, CUZE_OF_F16, .is_exact = true);
PRODUCTS(exact_f16_into_f16, CUZE_OF_F16_INTO_F16, .is_exact = true);
PRODUCTS(exact_bf16, CUZE_OF_BF16, .is_exact = true);
PRODUCTS(exact_tf32, CUZE_OF_TF32, .is_exact = true);
PRODUCTS(fast_f16, CUZE_OF_F16);
PRODUCTS(fast_f16_into_f16, CUZE_OF_F16_INTO_F16);
PRODUCTS(fast_bf16, CUZE_OF_BF16);
PRODUCTS(fast_tf32, CUZE_OF_TF32);
PRODUCTS(signed_bytes, CUZE_OF_BYTES, .a_is_signed = true);
PRODUCTS(unsigned_bytes, CUZE_OF_BYTES);
PRODUCT(signed_bytes_in_8_rows, CUZE_OF_BYTES, .steps = 1, .halves = 1, .a_is_signed = true)
PRODUCT(unsigned_bytes_in_8_rows, CUZE_OF_BYTES, .steps = 1, .halves = 1)

INLINED product *product_for(const cuze_tuned *call, bool is_fast) {
    static product *const *const of_floats[][2] = {
        [CUZE_OF_F16] = {exact_f16, fast_f16},
        [CUZE_OF_F16_INTO_F16] = {exact_f16_into_f16, fast_f16_into_f16},
        [CUZE_OF_BF16] = {exact_bf16, fast_bf16},
        [CUZE_OF_TF32] = {exact_tf32, fast_tf32},
    };
    if (call->types == CUZE_OF_F64)
        return product_of_doubles;
    if (call->types != CUZE_OF_BYTES)
        return of_floats[call->types][is_fast][call->rounds_each_step ? 0 : call->steps - 1];
    if (call->halves == 1)
        return call->a_is_signed ? signed_bytes_in_8_rows : unsigned_bytes_in_8_rows;
    return (call->a_is_signed ? signed_bytes : unsigned_bytes)[call->steps - 1];
}
