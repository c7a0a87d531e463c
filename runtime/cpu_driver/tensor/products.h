/* D = A * B + C, for all tiles of an instruction. */
#pragma once

#include "tensor/doubles.h"
#include "tensor/plain_sums.h"
#include "tensor/wide_sums.h"

typedef void product(const cuze_tuned *call, const operands *given);

/* So many tiles of B are unpacked at once, for all tiles of A. */
enum { PANEL = 8 };

/* For a tile of A and neighbouring tiles of B. */
INLINED void add_row(variant form, const cuze_tuned *call, const tile_rows *rows, const tile_columns *columns,
                     int count, slots c, slots d) {
    while (count) {
        int tiles = form.is_exact || count < PLAIN_TILES ? 1 : PLAIN_TILES;
        if (form.is_exact) {
            if (!add_in_modest_range(form, rows, columns, c, d))
                add_in_wide_range(form, rows, columns, c, d);
        } else if (tiles == PLAIN_TILES) {
            add_plainly(form, call, rows, columns, PLAIN_TILES, c, d);
        } else {
            add_plainly(form, call, rows, columns, 1, c, d);
        }
        count -= tiles;
        columns += tiles;
        c = slots_from(c, tiles * sum_slots(form));
        d = slots_from(d, tiles * sum_slots(form));
    }
}

/* The variant may take fewer steps at once than the instruction has. */
INLINED void add_tiles(variant form, const cuze_tuned *call, const operands *given) {
    const int steps = form.types == CUZE_OF_TF32 ? call->steps : form.steps, width = call->column_tiles;
    for (int step = 0; step < steps; step += form.steps) {
        slots c = step ? given->d : given->c;
        for (int first = 0; first < width; first += PANEL) {
            int count = width - first < PANEL ? width - first : PANEL;
            tile_columns columns[PANEL];
            for (int tile = 0; tile < count; tile++) {
                slots b = slots_from(given->b, (first + tile) * steps + step);
                unpack_columns(form, &columns[tile], b, call->b_is_signed);
            }
            for (int row = 0; row < call->row_tiles; row++) {
                int sums = (row * width + first) * sum_slots(form);
                tile_rows rows;
                unpack_rows(form, &rows, slots_from(given->a, (row * steps + step) * form.halves));
                add_row(form, call, &rows, columns, count, slots_from(c, sums), slots_from(given->d, sums));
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
