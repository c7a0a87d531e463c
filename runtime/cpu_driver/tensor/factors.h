/* Unpacks the fragments of one tile. */
#pragma once

#include "tensor/halves.h"
#include "tensor/layouts.h"

#include <cuze/tuned.h>

enum { MOST_STEPS = 2, MOST_ROW_VECTORS = 2 * VECTORS };

/* So low that no other exponent makes a sum with it positive. Those of halves are bytes. */
enum { EXPONENT_OF_ZERO = -1024, EXPONENT_OF_ZERO_HALF = (uint8_t)-64 };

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

/* By step, and by vector of rows. Exponents have their type's bias, and lie as `with_exponents` puts them. */
typedef struct {
    elements of[MOST_STEPS][MOST_ROW_VECTORS];
    words exponents[MOST_STEPS][MOST_ROW_VECTORS];
    bool is_finite;
} tile_rows;

/* By step, and in the order of `by_columns`. */
typedef struct {
    slot parts[MOST_STEPS][2], exponents[MOST_STEPS];
    bool is_finite;
} tile_columns;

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

INLINED int fraction_bits(variant form) {
    return has_f16(form) ? 10 : 7;
}

/* Without their signs. A tensor float becomes a bfloat16 with the same exponent, and zero only if it was. */
INLINED shorts sizes_in(variant form, words word) {
    return (shorts)(form.types == CUZE_OF_TF32 ? word >> 16 | (word >> 13 & 7) : word) & 0x7FFF;
}

/* Each step has a word of two 16-bit exponents, except that those of halves share one word as bytes. */
INLINED int exponent_words(variant form) {
    return has_f16(form) ? 1 : form.steps;
}

/* `before` is the word for the step before. A subnormal number counts as the smallest normal one. */
INLINED words with_exponents(variant form, words before, words word, int step) {
    shorts sizes = sizes_in(form, word);
    shorts zero = all_shorts(has_f16(form) ? EXPONENT_OF_ZERO_HALF : EXPONENT_OF_ZERO);
    words own = (words)(larger_shorts(sizes >> fraction_bits(form), all_shorts(1)) | ((sizes == 0) & zero));
    if (!has_f16(form) || step + 1 < form.steps)
        return own;
    return own << 8 | (step ? before : own);
}

INLINED bool are_finite(variant form, shorts sizes) {
    int16_t infinity = 0x7FFF >> fraction_bits(form) << fraction_bits(form);
    return !has_any_bit((words)(sizes >= infinity));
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

/* VNNI multiplies signed bytes by unsigned ones. Where A and B are alike, B is moved by 128. */
INLINED words change_to_b(variant form, bool b_is_signed) {
    bool must_change = HAS_VNNI && form.types == CUZE_OF_BYTES && form.a_is_signed == b_is_signed;
    return all_words(must_change ? 0x80808080 : 0);
}

INLINED void unpack_rows(variant form, tile_rows *rows, slots a) {
    shorts largest = {0};
    EACH_OF(v, row_vectors(form)) {
        words exponents = {0};
        EACH_OF(step, form.steps) {
            words word = slot_at(a, step * form.halves + v / VECTORS)->vectors[v % VECTORS];
            elements own = unpacked(form, word, form.a_is_signed);
            EACH_OF(part, parts_of(form))
                rows->of[step][v].parts[part] = own.parts[part];
            exponents = with_exponents(form, exponents, word, step);
            if (form.is_exact)
                rows->exponents[step % exponent_words(form)][v] = exponents;
            largest = larger_shorts(largest, sizes_in(form, word));
        }
    }
    rows->is_finite = form.is_exact && are_finite(form, largest);
}

INLINED void unpack_columns(variant form, tile_columns *columns, slots b, bool is_signed) {
    shorts largest = {0};
    slot exponents = {0};
    EACH_OF(step, form.steps) {
        slot turned = by_columns(slot_at(b, step));
        EACH_OF(v, VECTORS) {
            words word = turned.vectors[v];
            elements own = unpacked(form, word ^ change_to_b(form, is_signed), is_signed);
            EACH_OF(part, parts_of(form))
                columns->parts[step][part].vectors[v] = own.parts[part];
            exponents.vectors[v] = with_exponents(form, exponents.vectors[v], word, step);
            if (form.is_exact)
                columns->exponents[step % exponent_words(form)].vectors[v] = exponents.vectors[v];
            largest = larger_shorts(largest, sizes_in(form, word));
        }
    }
    columns->is_finite = form.is_exact && are_finite(form, largest);
}

/* Each of a row's lanes has the sums of two neighbouring columns, an even and an odd one. */
#define EACH_COLUMN(j) EACH_OF(j, 2)

/* K's order is by step, by the lane that holds the element, and by its part of that lane's word. */
#define EACH_WORD(form, step, lane)                                                                          \
    EACH_OF(step, (form).steps)                                                                              \
        EACH_OF(lane, QUAD)
#define EACH_PART(form, part) EACH_OF(part, parts_of(form))

INLINED words of_columns(const slot *turned, int lane, int j) {
    return in_all_quads(&turned->quads[2 * lane + j]);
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
