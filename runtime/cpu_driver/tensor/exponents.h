/* The exponents of factors, each with its type's bias, in as few bits as hold a sum of two: bytes for halves,
 * and otherwise 16 bits. A subnormal number counts as the smallest normal one. */
#pragma once

#include "tensor/factors.h"

/* So low that no other exponent makes a sum with it positive. */
enum { EXPONENT_OF_ZERO = -1024, EXPONENT_OF_ZERO_HALF = -64 };

INLINED int exponents_in_a_word(variant form) {
    return has_f16(form) ? 4 : 2;
}

/* Those of halves share one word for both steps. */
INLINED int exponent_words(variant form) {
    return has_f16(form) ? 1 : form.steps;
}

/* Within a word. */
INLINED int place_of(variant form, int step, int part) {
    return has_f16(form) ? 2 * part + step : part;
}

INLINED words larger_exponents(variant form, words a, words b) {
    return has_f16(form) ? (words)larger_bytes((bytes)a, (bytes)b)
                         : (words)larger_shorts((shorts)a, (shorts)b);
}

INLINED words sums_of_exponents(variant form, words a, words b) {
    return has_f16(form) ? (words)((bytes)a + (bytes)b) : (words)((shorts)a + (shorts)b);
}

/* A tensor float is taken as a bfloat16 with the same exponent, which is zero only if it was. */
INLINED words exponents_of_others(variant form, words word, words *largest) {
    shorts sizes = (shorts)(form.types == CUZE_OF_TF32 ? word >> 16 | (word >> 13 & 7) : word) & 0x7FFF;
    shorts exponents = larger_shorts(sizes >> 7, all_shorts(1));
    *largest = larger_exponents(form, *largest, (words)exponents);
    return (words)(exponents | ((sizes == 0) & EXPONENT_OF_ZERO));
}

INLINED words exponents_of_halves(variant form, words first, words second, words *largest) {
    words upper = (words)((halves)first >> 8) | (second & 0xFF00FF00);
    words lower = (first & 0x00FF00FF) | (words)((halves)second << 8);
    bytes exponents = larger_bytes((bytes)(upper >> 2 & 0x1F1F1F1F), all_bytes(1));
    bytes are_zero = (bytes)((upper & 0x7F7F7F7F) | lower) == 0;
    *largest = larger_exponents(form, *largest, (words)exponents);
    return (words)(exponents | (are_zero & EXPONENT_OF_ZERO_HALF));
}

/* For one of a lane's words, which are given by step. Also keeps the `largest` of all so far. */
INLINED words exponents_in(variant form, const words given[MOST_STEPS], int step, words *largest) {
    return has_f16(form) ? exponents_of_halves(form, given[0], given[1], largest)
                         : exponents_of_others(form, given[step], largest);
}

/* Only an exponent that is all ones carries into the next bit. */
INLINED bool are_finite(variant form, words largest) {
    const uint32_t ones = has_f16(form) ? 0x01010101 : 0x00010001, bits = has_f16(form) ? 5 : 8;
    return !has_any_bit((largest + ones) & ones << bits);
}

/* Each word is filled with one of its own exponents. */
INLINED words repeated(variant form, words exponents, int place) {
    const uint32_t first = has_f16(form) ? 0x01010101 * place : 0x01000100 + 0x02020202 * place;
    const uint32_t next = 0x04040404;
    return picked_in_quads(exponents, (quad){first, first + next, first + 2 * next, first + 3 * next});
}

/* Each quad then has the first exponents of its four words, next the second ones, and so on. */
INLINED words side_by_side(variant form, words exponents) {
    const quad of_bytes = {0x0C080400, 0x0D090501, 0x0E0A0602, 0x0F0B0703};
    const quad of_shorts = {0x05040100, 0x0D0C0908, 0x07060302, 0x0F0E0B0A};
    return picked_in_quads(exponents, has_f16(form) ? of_bytes : of_shorts);
}

/* One of a word's exponents, with its sign. */
INLINED ints exponent_at(variant form, words exponents, int place) {
    const int bits = 32 / exponents_in_a_word(form);
    return (ints)(exponents << (32 - bits * (place + 1))) >> (32 - bits);
}
