/* The forms of a tile's product, and the numbers in its fragments' words. */
#pragma once

#include "tensor/halves.h"
#include "tensor/layouts.h"

#include <cuze/tuned.h>

enum { MOST_STEPS = 2, MOST_ROW_VECTORS = 2 * VECTORS };

/* What a routine is compiled for. */
typedef struct {
    cuze_tuned_types types;
    int steps, halves;
    bool is_exact, a_is_signed;
} variant;

/* Of one vector of words: floats, pairs of 16-bit integers, or with VNNI bytes. */
typedef struct {
    words parts[2];
} elements;

INLINED bool has_f16(variant form) {
    return form.types == CUZE_OF_F16 || form.types == CUZE_OF_F16_INTO_F16;
}

INLINED int parts_of(variant form) {
    return form.types == CUZE_OF_TF32 || (form.types == CUZE_OF_BYTES && HAS_VNNI) ? 1 : 2;
}

INLINED int row_vectors(variant form) {
    return form.halves * VECTORS;
}

/* The slots that a tile of C or D takes. */
INLINED int sum_slots(variant form) {
    return form.types == CUZE_OF_F16_INTO_F16 ? form.halves : 2 * form.halves;
}

INLINED elements unpacked(variant form, words word, bool is_signed) {
    if (has_f16(form)) {
        float_pair both = widened(word);
        return (elements){{(words)both.of[0], (words)both.of[1]}};
    }
    if (form.types == CUZE_OF_BF16)
        return (elements){{word << 16, word & 0xFFFF0000}};
    if (form.types == CUZE_OF_TF32)
        return (elements){{word & 0xFFFFE000}};
    if (HAS_VNNI)
        return (elements){{word}};
    shorts kept = all_shorts(is_signed ? -1 : 0xFF), pairs = (shorts)word;
    return (elements){{(words)(pairs << 8 >> 8 & kept), (words)(pairs >> 8 & kept)}};
}

/* Each of a row's lanes has the sums of two neighbouring columns, an even and an odd one. */
#define EACH_COLUMN(j) EACH_OF(j, 2)

/* K's order is by step, by the lane that holds the element, and by its part of that lane's word. */
#define EACH_WORD(form, step, lane)                                                                          \
    EACH_OF(step, (form).steps)                                                                              \
        EACH_OF(lane, QUAD)
#define EACH_PART(form, part) EACH_OF(part, parts_of(form))

INLINED words word_of_rows(variant form, slots a, int step, int v) {
    return slot_at(a, step * form.halves + v / VECTORS)->vectors[v % VECTORS];
}

/* For one vector of rows. Integers are held as the floats that have their bits. */
INLINED float_pair read_sums(variant form, slots c, size_t v) {
    if (form.types == CUZE_OF_F16_INTO_F16)
        return widened(slot_at(c, v / VECTORS)->vectors[v % VECTORS]);
    c = slots_from(c, v / VECTORS * 2);
    return (float_pair){
        {(floats)slot_at(c, 0)->vectors[v % VECTORS], (floats)slot_at(c, 1)->vectors[v % VECTORS]}};
}

/* An exact sum that rounds to zero has no sign. */
INLINED void write_sums(variant form, slots d, size_t v, float_pair sums) {
    if (form.types == CUZE_OF_F16_INTO_F16) {
        halves both = (halves)(narrowed(sums.of[0]) | narrowed(sums.of[1]) << 16);
        slot_at(d, v / VECTORS)->vectors[v % VECTORS] =
            (words)(form.is_exact ? both & (halves)(both != 0x8000) : both);
        return;
    }
    EACH_COLUMN(j)
        slot_at(d, v / VECTORS * 2 + j)->vectors[v % VECTORS] = (words)sums.of[j];
}
