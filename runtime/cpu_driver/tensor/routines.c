/* The actions of include/cuze/tuned.h, for one level of x86-64. */
#include "tensor/descriptors.h"
#include "tensor/levels.h"
#include "tensor/products.h"

_Static_assert(sizeof(slot) == CUZE_SLOT_SIZE, "");

enum { WARPGROUP_STEPS = 2 };

typedef struct {
    slot b[2], c_mask, unused, a[2 * WARPGROUP_STEPS];
} warpgroup_instruction;

INLINED int slots_of_c(const cuze_tuned *call) {
    return call->row_tiles * call->column_tiles * sum_slots((variant){call->types, .halves = call->halves});
}

INLINED void multiply(const cuze_tuned *call, const slot *c, slot *d, bool is_fast) {
    const slot *a = c + slots_of_c(call), *b = a + call->row_tiles * call->steps * call->halves;
    product_for(call, is_fast)(call, a, b, c, d);
}

/* Returns where C is now. */
INLINED const slot *masked(const slot *c, const slot *mask, int count, slot *room) {
    words cleared = {0};
    for (int v = 0; v < VECTORS; v++)
        cleared |= ~mask->vectors[v];
    if (!has_any_bit(cleared))
        return c;
    for (int i = 0; i < count; i++)
        for (int v = 0; v < VECTORS; v++)
            room[i].vectors[v] = c[i].vectors[v] & mask->vectors[v];
    return room;
}

static void multiply_in_warpgroup(const cuze_tuned *call, const warpgroup_instruction *each, slot *d,
                                  const char *shared, bool is_fast) {
    const warpgroup_instruction *end = each + call->instructions;
    for (const slot *c = (const slot *)end; each < end; each++, c = d) {
        shared_matrix matrix = described(each->b, shared, call->transposes);
        slot b[CUZE_MOST_COLUMN_TILES][WARPGROUP_STEPS];
        for (int tile = 0; tile < call->column_tiles; tile++)
            for (int step = 0; step < WARPGROUP_STEPS; step++)
                load_core(&b[tile][step], &matrix, tile, step);
        product_for(call, is_fast)(call, each->a, *b, masked(c, &each->c_mask, slots_of_c(call), d), d);
    }
}

#define ROUTINE(name)                                                                                        \
    static void name(const cuze_tuned *call, const void *arguments, void *results,                           \
                     __attribute__((unused)) const char *shared)

ROUTINE(exact_product) {
    multiply(call, arguments, results, false);
}

ROUTINE(fast_product) {
    multiply(call, arguments, results, true);
}

ROUTINE(exact_warpgroup_product) {
    multiply_in_warpgroup(call, arguments, results, shared, false);
}

ROUTINE(fast_warpgroup_product) {
    multiply_in_warpgroup(call, arguments, results, shared, true);
}

ROUTINE(load_warpgroup_rows) {
    const slot *given = arguments;
    shared_matrix matrix = described(given, shared, call->transposes);
    uint32_t warp = given[2].lanes[0];
    for (int word = 0; word < 2 * WARPGROUP_STEPS; word++)
        load_core((slot *)results + word, &matrix, 2 * warp + word % 2, word / 2);
}

ROUTINE(load_fragment) {
    const slot *given = arguments;
    const char *base = call->is_shared ? shared + (int32_t)given[0].lanes[0] : (const char *)given[0].uniform;
    uint64_t wide_pitch = (uint64_t)given[1].lanes[0] * call->element_size;
    int64_t pitch = call->is_shared ? (int32_t)wide_pitch : (int64_t)wide_pitch;
    for (int word = 0; word < call->words; word++) {
        const char *first = base + call->lines[word] * pitch + call->starts[word], *places[LINES];
        EACH_OF(line, LINES)
            places[line] = first + line * pitch;
        load_pieces((slot *)results + word, places, call->transposes);
    }
}

ROUTINE(load_rows) {
    const int32_t *offsets = arguments;
    for (int word = 0; word < call->words; word++) {
        const char *places[LINES];
        EACH_OF(line, LINES)
            places[line] = shared + offsets[word * LINES + line];
        load_pieces((slot *)results + word, places, call->transposes);
    }
}

#define WITH_PRODUCTS(mode)                                                                                  \
    {                                                                                                        \
        [CUZE_TUNED_PRODUCT] = mode##_product,                                                               \
        [CUZE_TUNED_WARPGROUP_PRODUCT] = mode##_warpgroup_product,                                           \
        [CUZE_TUNED_WARPGROUP_ROWS] = load_warpgroup_rows,                                                   \
        [CUZE_TUNED_FRAGMENT] = load_fragment,                                                               \
        [CUZE_TUNED_ROWS] = load_rows,                                                                       \
    }

const tuned_routines ROUTINES = {.exact = WITH_PRODUCTS(exact), .fast = WITH_PRODUCTS(fast)};
