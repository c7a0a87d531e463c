/* The steps that only move elements. Each takes the size of one, which is a constant where it is compiled. */
#pragma once

#include "interpret/frame.h"

#include <string.h>

/* Runs the statements with `element` as the unsigned type of that size. */
#define WITH_ELEMENT(size, ...)                                                                              \
    do {                                                                                                     \
        if ((size) == 1) {                                                                                   \
            typedef uint8_t element;                                                                         \
            __VA_ARGS__                                                                                      \
        } else if ((size) == 2) {                                                                            \
            typedef uint16_t element;                                                                        \
            __VA_ARGS__                                                                                      \
        } else if ((size) == 4) {                                                                            \
            typedef uint32_t element;                                                                        \
            __VA_ARGS__                                                                                      \
        } else {                                                                                             \
            typedef uint64_t element;                                                                        \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    } while (0)

INLINED void copy_lanes(void *restrict to, const void *restrict from, uint32_t lanes, size_t size) {
    if (lanes == ALL_LANES) {
        memcpy(to, from, LANES * size);
        return;
    }
    WITH_ELEMENT(size, {
        element *kept = to;
        const element *given = from;
        ALL_THE_LANES(lane) {
            element chosen = -(element)(lanes >> lane & 1);
            kept[lane] = (given[lane] & chosen) | (kept[lane] & ~chosen);
        }
    });
}

INLINED void spread(void *restrict to, const void *from, size_t size) {
    WITH_ELEMENT(size, {
        element one, *all = to;
        memcpy(&one, from, sizeof one);
        ALL_THE_LANES(lane)
            all[lane] = one;
    });
}

/* Whether each lane's place is so many bytes after that of the lane before it. */
INLINED bool is_regular(const uintptr_t *places, size_t stride) {
    uintptr_t differences = 0;
    ALL_THE_LANES(lane)
        differences |= places[lane] - places[0] - lane * stride;
    return !differences;
}

/* result, value: writes only the active lanes */
INLINED const uint32_t *step_move(const uint32_t *words, const frame *self, size_t size) {
    copy_lanes(value_at(self, words[0]), value_at(self, words[1]), self->mask, size);
    return words + 2;
}

/* result, value: gives the other lanes zero */
INLINED const uint32_t *step_publish(const uint32_t *words, const frame *self, size_t size) {
    if (self->mask != ALL_LANES)
        memset(value_at(self, words[0]), 0, LANES * size);
    return step_move(words, self, size);
}

/* Where the processor can, these two keep a warp's values in its vector registers. */
#if __has_builtin(__builtin_shuffle)
INLINED void permute_words(void *restrict result, const void *published, const uint32_t *sources) {
    typedef uint32_t half_warp __attribute__((vector_size(2 * LANES)));
    const half_warp *halves = published;
    for (int half = 0; half < 2; half++)
        ((half_warp *)result)[half] =
            __builtin_shuffle(halves[0], halves[1], ((const half_warp *)sources)[half]);
}

INLINED void permute_narrow(void *restrict result, const void *published, const uint32_t *sources,
                            size_t size) {
    typedef uint16_t whole_warp __attribute__((vector_size(2 * LANES)));
    union {
        whole_warp vector;
        uint16_t lanes[LANES];
    } values, picks;
    WITH_ELEMENT(size, {
        ALL_THE_LANES(lane) {
            values.lanes[lane] = ((const element *)published)[lane];
            picks.lanes[lane] = sources[lane];
        }
        values.vector = __builtin_shuffle(values.vector, picks.vector);
        ALL_THE_LANES(lane)
            ((element *)result)[lane] = values.lanes[lane];
    });
}
#endif

/* result, value, lane */
INLINED const uint32_t *step_read_lane(const uint32_t *words, const frame *self, size_t size) {
    void *restrict result = value_at(self, words[0]);
    const void *published = value_at(self, words[1]);
    const uint32_t *sources = value_at(self, words[2]);
#if __has_builtin(__builtin_shuffle)
    if (size <= 4) {
        size == 4 ? permute_words(result, published, sources)
                  : permute_narrow(result, published, sources, size);
        return words + 3;
    }
#endif
    WITH_ELEMENT(size, {
        ALL_THE_LANES(lane)
            ((element *)result)[lane] = ((const element *)published)[sources[lane] % LANES];
    });
    return words + 3;
}

/* result, offset in the launch's arguments */
INLINED const uint32_t *step_parameter(const uint32_t *words, const frame *self, size_t size) {
    spread(value_at(self, words[0]), self->spaces[CUZE_AT_PARAM] + (int32_t)words[1], size);
    return words + 2;
}

/* Gives each of `count` results every so-manyth element. */
INLINED void deal_out(const uint32_t *results, const frame *self, const char *start, size_t count,
                      size_t size) {
    WITH_ELEMENT(size, {
        typedef element unaligned __attribute__((aligned(1)));
        element *each[4];
        for (size_t i = 0; i < count; i++)
            each[i] = value_at(self, results[i]);
        INDEPENDENTLY
        ALL_THE_LANES(lane)
            for (size_t i = 0; i < count; i++)
                each[i][lane] = ((const unaligned *)start)[lane * count + i];
    });
    /* What later warps are likely to want, as in native code. */
    for (size_t line = 0; line < LANES * count * size; line += CUZE_VALUE_ALIGNMENT)
        __builtin_prefetch(start + 2 * LANES * count * size + line);
}

INLINED void load_one(char *restrict result, const uintptr_t *places, size_t offset, uint32_t lanes,
                      size_t size) {
    if (lanes != ALL_LANES)
        EACH_LANE(lane, lanes)
            memcpy(result + lane * size, (char *)places[lane] + offset, size);
    else if (is_regular(places, 0))
        spread(result, (char *)places[0] + offset, size);
    else
        WITH_ELEMENT(size, {
            typedef element unaligned __attribute__((aligned(1)));
            INDEPENDENTLY
            ALL_THE_LANES(lane)
                ((element *)result)[lane] = *(const unaligned *)(places[lane] + offset);
        });
}

/* space, address, count, and so many results */
INLINED const uint32_t *step_load(const uint32_t *words, const frame *self, size_t size) {
    const uint32_t count = words[2], *results = words + 3;
    uintptr_t places[LANES];
    locate(self, words[0], words[1], places);
    if (self->mask == ALL_LANES && count == 1 && is_regular(places, size))
        deal_out(results, self, (char *)places[0], 1, size);
    else if (self->mask == ALL_LANES && count == 2 && is_regular(places, 2 * size))
        deal_out(results, self, (char *)places[0], 2, size);
    else if (self->mask == ALL_LANES && count == 4 && is_regular(places, 4 * size))
        deal_out(results, self, (char *)places[0], 4, size);
    else
        for (size_t i = 0; i < count; i++)
            load_one(value_at(self, results[i]), places, i * size, self->mask, size);
    return results + count;
}

/* space, address, count, and so many values */
INLINED const uint32_t *step_store(const uint32_t *words, const frame *self, size_t size) {
    const uint32_t count = words[2], *values = words + 3;
    uintptr_t places[LANES];
    locate(self, words[0], words[1], places);
    if (self->mask == ALL_LANES && count == 1 && is_regular(places, size)) {
        memcpy((char *)places[0], value_at(self, values[0]), LANES * size);
        return values + 1;
    }
    for (size_t i = 0; i < count; i++) {
        const char *elements = value_at(self, values[i]);
        EACH_LANE_DOWNWARDS(lane, self->mask)
            memcpy((char *)places[lane] + i * size, elements + lane * size, size);
    }
    return values + count;
}
