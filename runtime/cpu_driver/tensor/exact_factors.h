/* Unpacks A, B and C for exact sums.
 *
 * Four vectors of a fragment of A or of the sums are `turned`, so that each lane has a row: those rows are a
 * band. An element of B then serves all lanes, and the load that spreads it leaves the vector units free. */
#pragma once

#include "tensor/exponents.h"

enum { BANDS = MOST_ROW_VECTORS / QUAD };

/* By step, and by the lane of a row that held the word. Each exponent fills a vector. */
typedef struct {
    elements of[MOST_STEPS][QUAD];
    words exponents[MOST_STEPS][QUAD][2];
    bool is_finite;
} exact_rows;

/* By step and by part, with each word's numbers in the lane that held it. The exponents are `by_columns`, and
 * then `side_by_side`. */
typedef struct {
    slot of[MOST_STEPS][2], exponents[MOST_STEPS];
    bool is_finite;
} exact_columns;

/* The even or the odd columns of a band's sums, by the lane of a row that holds each. */
typedef struct {
    floats of[QUAD];
} four_sums;

typedef struct {
    four_sums of[2];
} band_sums;

INLINED void unpack_band(variant form, exact_rows *rows, slots a, int band) {
    square given[MOST_STEPS];
    EACH_OF(step, form.steps) {
        EACH_OF(v, QUAD)
            given[step].of[v] = word_of_rows(form, a, step, band * QUAD + v);
        given[step] = turned(given[step]);
    }
    words largest = {0};
    EACH_OF(lane, QUAD) {
        const words own[MOST_STEPS] = {given[0].of[lane], given[form.steps - 1].of[lane]};
        EACH_OF(step, form.steps) {
            elements numbers = unpacked(form, own[step], false);
            words exponents = exponents_in(form, own, step, &largest);
            EACH_PART(form, part) {
                rows->of[step][lane].parts[part] = numbers.parts[part];
                rows->exponents[step][lane][part] = repeated(form, exponents, place_of(form, step, part));
            }
        }
    }
    rows->is_finite = are_finite(form, largest);
}

INLINED void unpack_exact_columns(variant form, exact_columns *columns, slots b) {
    words largest = {0};
    slot exponents[MOST_STEPS];
    EACH_OF(v, VECTORS) {
        const words own[MOST_STEPS] = {slot_at(b, 0)->vectors[v], slot_at(b, form.steps - 1)->vectors[v]};
        EACH_OF(step, form.steps) {
            elements numbers = unpacked(form, own[step], false);
            exponents[step].vectors[v] = exponents_in(form, own, step, &largest);
            EACH_PART(form, part)
                columns->of[step][part].vectors[v] = numbers.parts[part];
        }
    }
    EACH_OF(word, exponent_words(form)) {
        slot ordered = by_columns(&exponents[word]);
        EACH_OF(v, VECTORS)
            columns->exponents[word].vectors[v] = side_by_side(form, ordered.vectors[v]);
    }
    columns->is_finite = are_finite(form, largest);
}

/* An element along K. */
typedef struct {
    int step, lane, part;
} depth;

/* For all rows. A row's lane `own` has the sums of that column. */
INLINED floats factor_of_column(const exact_columns *columns, int own, int j, depth k) {
    const float *numbers = (const float *)&columns->of[k.step][k.part];
    return VECTOR(set1_ps)(numbers[(2 * own + j) * QUAD + k.lane]);
}

/* The word that has that of this column, with as many of the other three as there is room for. */
INLINED words exponents_of_columns(variant form, const exact_columns *columns, int own, int j, depth k) {
    const uint32_t *all = &columns->exponents[k.step % exponent_words(form)].lanes[(2 * k.lane + j) * QUAD];
    return all_words(all[(place_of(form, k.step, k.part) * QUAD + own) / exponents_in_a_word(form)]);
}

/* The largest sums of two factors' exponents, for those columns. One is negative if all products are zero. */
INLINED words largest_exponents(variant form, const exact_rows *rows, const exact_columns *columns, int own,
                                int j) {
    words largest[2] = {0}; /* two chains are half as long */
    EACH_WORD(form, step, lane)
        EACH_PART(form, part) {
            words b = exponents_of_columns(form, columns, own, j, (depth){step, lane, part});
            words sums = sums_of_exponents(form, rows->exponents[step][lane][part], b);
            largest[part] = step || lane ? larger_exponents(form, largest[part], sums) : sums;
        }
    return parts_of(form) == 1 ? largest[0] : larger_exponents(form, largest[0], largest[1]);
}

INLINED band_sums read_band(variant form, slots c, int band) {
    band_sums sums;
    EACH_COLUMN(j) {
        square given;
        EACH_OF(v, QUAD)
            given.of[v] = (words)read_sums(form, c, band * QUAD + v).of[j];
        given = turned(given);
        EACH_OF(own, QUAD)
            sums.of[j].of[own] = (floats)given.of[own];
    }
    return sums;
}

INLINED void write_band(variant form, slots d, int band, const band_sums *sums) {
    square rows[2];
    EACH_COLUMN(j) {
        EACH_OF(own, QUAD)
            rows[j].of[own] = (words)sums->of[j].of[own];
        rows[j] = turned(rows[j]);
    }
    EACH_OF(v, QUAD)
        write_sums(form, d, band * QUAD + v, (float_pair){{(floats)rows[0].of[v], (floats)rows[1].of[v]}});
}
