/* D = A * B + C, for all tiles of an instruction. */
#pragma once

#include "tensor/plain_sums.h"
#include "tensor/wide_sums.h"

/* D may be C. */
typedef void product(const cuze_tuned *call, const slot *a, const slot *b, const slot *c, slot *d);

/* So many tiles of B are unpacked at once, for all tiles of A. */
enum { PANEL = 8 };

/* For a tile of A and neighbouring tiles of B. */
INLINED void add_row(variant form, const tile_rows *rows, const tile_columns *columns, int count,
                     const slot *c, slot *d, bool saturates) {
    while (count) {
        int tiles = form.is_exact || count < PLAIN_TILES ? 1 : PLAIN_TILES;
        if (form.is_exact) {
            if (!add_in_modest_range(form, rows, columns, c, d))
                add_in_wide_range(form, rows, columns, c, d);
        } else if (tiles == PLAIN_TILES) {
            add_plainly(form, rows, columns, PLAIN_TILES, c, d, saturates);
        } else {
            add_plainly(form, rows, columns, 1, c, d, saturates);
        }
        count -= tiles;
        columns += tiles;
        c += tiles * sum_slots(form);
        d += tiles * sum_slots(form);
    }
}

/* The variant may take fewer steps at once than the instruction has. */
INLINED void add_tiles(variant form, const cuze_tuned *call, const slot *a, const slot *b, const slot *c,
                       slot *d) {
    const int steps = form.types == CUZE_OF_TF32 ? call->steps : form.steps, width = call->column_tiles;
    for (int step = 0; step < steps; step += form.steps, c = d) {
        for (int first = 0; first < width; first += PANEL) {
            int count = width - first < PANEL ? width - first : PANEL;
            tile_columns columns[PANEL];
            for (int tile = 0; tile < count; tile++)
                unpack_columns(form, &columns[tile], b + (first + tile) * steps + step, call->b_is_signed);
            for (int row = 0; row < call->row_tiles; row++) {
                int sums = (row * width + first) * sum_slots(form);
                tile_rows rows;
                unpack_rows(form, &rows, a + (row * steps + step) * form.halves, call->a_is_signed);
                add_row(form, &rows, columns, count, c + sums, d + sums, call->saturates);
            }
        }
    }
}

#define PRODUCT(name, ...)                                                                                   \
    static void name(const cuze_tuned *call, const slot *a, const slot *b, const slot *c, slot *d) {         \
        add_tiles((variant){__VA_ARGS__}, call, a, b, c, d);                                                 \
    }

#define FLOAT_PRODUCTS(name, types)                                                                          \
    PRODUCT(exact_##name##_1, types, .steps = 1, .halves = 2, .is_exact = true)                              \
    PRODUCT(exact_##name##_2, types, .steps = 2, .halves = 2, .is_exact = true)                              \
    PRODUCT(fast_##name##_1, types, .steps = 1, .halves = 2)                                                 \
    PRODUCT(fast_##name##_2, types, .steps = 2, .halves = 2)

FLOAT_PRODUCTS(f16, CUZE_OF_F16)
FLOAT_PRODUCTS(f16_into_f16, CUZE_OF_F16_INTO_F16)
FLOAT_PRODUCTS(bf16, CUZE_OF_BF16)
FLOAT_PRODUCTS(tf32, CUZE_OF_TF32)
PRODUCT(bytes_1, CUZE_OF_BYTES, .steps = 1, .halves = 2)
PRODUCT(bytes_2, CUZE_OF_BYTES, .steps = 2, .halves = 2)
PRODUCT(bytes_in_8_rows, CUZE_OF_BYTES, .steps = 1, .halves = 1)

#define BY_MODE_AND_STEPS(name)                                                                              \
    {                                                                                                        \
        {exact_##name##_1, exact_##name##_2}, {                                                              \
            fast_##name##_1, fast_##name##_2                                                                 \
        }                                                                                                    \
    }

INLINED product *product_for(const cuze_tuned *call, bool is_fast) {
    static product *const products[][2][MOST_STEPS] = {
        [CUZE_OF_F16] = BY_MODE_AND_STEPS(f16),
        [CUZE_OF_F16_INTO_F16] = BY_MODE_AND_STEPS(f16_into_f16),
        [CUZE_OF_BF16] = BY_MODE_AND_STEPS(bf16),
        [CUZE_OF_TF32] = BY_MODE_AND_STEPS(tf32),
        [CUZE_OF_BYTES] = {{bytes_1, bytes_2}, {bytes_1, bytes_2}},
    };
    if (call->halves == 1)
        return bytes_in_8_rows;
    return products[call->types][is_fast][call->rounds_each_step ? 0 : call->steps - 1];
}
