/* The actions of include/cuze/tuned.h, for one level of x86-64. */
#include "base/sizes.h"
#include "tensor/descriptors.h"
#include "tensor/levels.h"
#include "tensor/products.h"

_Static_assert(sizeof(slot) == CUZE_SLOT_SIZE, "");

/* The slots of a warpgroup's instruction, after those that describe B. */
enum {
    C_MASK = 2,
    FIRST_OF_A = 4,
    WARPGROUP_STEPS = 2,
    INSTRUCTION_SLOTS = FIRST_OF_A + 2 * WARPGROUP_STEPS
};

INLINED slots arguments_of(const cuze_tuned *call, void *base) {
    return (slots){base, (const uint32_t *)(call + 1)};
}

INLINED slots results_of(const cuze_tuned *call, void *base) {
    return slots_from(arguments_of(call, base), call->arguments);
}

INLINED int slots_of_c(const cuze_tuned *call) {
    return call->row_tiles * call->column_tiles * sum_slots((variant){call->types, .halves = call->halves});
}

INLINED void multiply(const cuze_tuned *call, void *base, bool is_fast) {
    operands given = {.c = arguments_of(call, base), .d = results_of(call, base)};
    given.a = slots_from(given.c, slots_of_c(call));
    given.b = slots_from(given.a, call->row_tiles * call->steps * call->halves);
    product_for(call, is_fast)(call, &given);
}

/* Returns where C is now. */
INLINED slots masked(slots c, const slot *mask, int count, slots room) {
    words cleared = {0};
    for (int v = 0; v < VECTORS; v++)
        cleared |= ~mask->vectors[v];
    if (!has_any_bit(cleared))
        return c;
    for (int i = 0; i < count; i++)
        for (int v = 0; v < VECTORS; v++)
            slot_at(room, i)->vectors[v] = slot_at(c, i)->vectors[v] & mask->vectors[v];
    return room;
}

static void multiply_in_warpgroup(const cuze_tuned *call, void *base, const char *shared, bool is_fast) {
    slot b[CUZE_MOST_COLUMN_TILES * WARPGROUP_STEPS];
    uint32_t offsets[COUNT_OF(b)];
    for (size_t i = 0; i < COUNT_OF(b); i++)
        offsets[i] = i * sizeof(slot);
    operands given = {.b = {(char *)b, offsets}, .d = results_of(call, base)};
    given.c = slots_from(arguments_of(call, base), call->instructions * INSTRUCTION_SLOTS);
    for (int turn = 0; turn < call->instructions; turn++, given.c = given.d) {
        slots own = slots_from(arguments_of(call, base), turn * INSTRUCTION_SLOTS);
        shared_matrix matrix = described(own, shared, call->transposes);
        for (int step = 0; step < WARPGROUP_STEPS; step++)
            load_cores(b + step, WARPGROUP_STEPS, &matrix, call->column_tiles, step);
        given.a = slots_from(own, FIRST_OF_A);
        given.c = masked(given.c, slot_at(own, C_MASK), slots_of_c(call), given.d);
        product_for(call, is_fast)(call, &given);
    }
}

#define ROUTINE(name)                                                                                        \
    static void name(const cuze_tuned *call, void *base, __attribute__((unused)) const char *shared)

ROUTINE(exact_product) {
    multiply(call, base, false);
}

ROUTINE(fast_product) {
    multiply(call, base, true);
}

ROUTINE(exact_warpgroup_product) {
    multiply_in_warpgroup(call, base, shared, false);
}

ROUTINE(fast_warpgroup_product) {
    multiply_in_warpgroup(call, base, shared, true);
}

ROUTINE(load_warpgroup_rows) {
    slots given = arguments_of(call, base), results = results_of(call, base);
    shared_matrix matrix = described(given, shared, call->transposes);
    uint32_t warp = slot_at(given, 2)->lanes[0];
    for (int word = 0; word < 2 * WARPGROUP_STEPS; word++)
        load_core(slot_at(results, word), &matrix, core_at(&matrix, 2 * warp + word % 2, word / 2));
}

/* Where a fragment lies in memory. */
typedef struct {
    const char *start;
    int64_t pitch;
} lined_matrix;

INLINED const char *first_line(const cuze_tuned *call, lined_matrix matrix, int word) {
    return matrix.start + call->lines[word] * matrix.pitch + call->starts[word];
}

static void load_doubles(const cuze_tuned *call, lined_matrix matrix, slots results) {
    for (int word = 0; word < call->words; word++)
        EACH_OF(line, LINES)
            memcpy(lines_of(results, word) + line, first_line(call, matrix, word) + line * matrix.pitch,
                   sizeof(doubles));
}

INLINED void load_words(const cuze_tuned *call, lined_matrix matrix, slots results, bool transposes) {
    int64_t offsets[LINES];
    EACH_OF(line, LINES)
        offsets[line] = opaque(line * matrix.pitch);
    for (int word = 0, count = call->words; word < count; word++) {
        const char *first = first_line(call, matrix, word), *places[LINES];
        EACH_OF(line, LINES)
            places[line] = first + offsets[line];
        load_pieces(slot_at(results, word), places, transposes);
    }
}

ROUTINE(load_fragment) {
    slots given = arguments_of(call, base), results = results_of(call, base);
    const slot *address = slot_at(given, 0);
    uint64_t pitch = (uint64_t)slot_at(given, 1)->lanes[0] * call->element_size;
    lined_matrix matrix = call->is_shared
                              ? (lined_matrix){shared + (int32_t)address->lanes[0], (int32_t)pitch}
                              : (lined_matrix){(const char *)address->uniform, pitch};
    if (call->element_size == sizeof(double))
        load_doubles(call, matrix, results);
    else if (call->transposes)
        load_words(call, matrix, results, true);
    else
        load_words(call, matrix, results, false);
}

ROUTINE(load_rows) {
    const slot *rows = slot_at(arguments_of(call, base), 0);
    slots results = results_of(call, base);
    for (int word = 0; word < call->words; word++) {
        const char *places[LINES];
        EACH_OF(line, LINES)
            places[line] = shared + (int32_t)rows->lanes[word * LINES + line];
        load_pieces(slot_at(results, word), places, call->transposes);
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
