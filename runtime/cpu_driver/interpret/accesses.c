/* The accesses that other threads must see whole. */
#include "interpret/accesses.h"

#include "interpret/numbers.h"

#include <emmintrin.h>
#include <string.h>

enum { CANONICAL_NAN = 0x7fffffff };

static uint32_t flushed(uint32_t bits) {
    return is_tiny(bits) ? bits & ~INT32_MAX : bits;
}

/* In global memory, single precision flushes subnormal numbers. */
static uint32_t single_sum(uint32_t a, uint32_t b, bool is_global) {
    uint32_t sum = bits_of_single(is_global ? real(flushed(a)) + real(flushed(b)) : real(a) + real(b));
    return is_nan(sum) ? CANONICAL_NAN : is_global ? flushed(sum) : sum;
}

/* In global memory, double precision passes NaNs on as they are. Elsewhere the one in memory wins. */
static uint64_t double_sum(uint64_t a, uint64_t b, bool is_global) {
    if (is_global && (is_nan(a) || is_nan(b)))
        return is_nan(b) ? b : a;
    return is_nan(a) ? quiet(a) : bits_of_double(real(a) + real(b));
}

static int64_t as_signed(uint64_t bits, size_t size) {
    uint32_t unused = 64 - 8 * size;
    return (int64_t)(bits << unused) >> unused;
}

typedef struct {
    cuze_atomic_update update;
    size_t size;
    uint64_t value, expected;
} change;

static uint64_t changed(uint64_t old, const change *wanted) {
    uint64_t value = wanted->value;
    bool is_less = as_signed(value, wanted->size) < as_signed(old, wanted->size);
    bool is_global = wanted->update == CUZE_ATOMIC_FADD_GLOBAL;
    switch (wanted->update) {
    case CUZE_ATOMIC_ADD:
        return old + value;
    case CUZE_ATOMIC_AND:
        return old & value;
    case CUZE_ATOMIC_OR:
        return old | value;
    case CUZE_ATOMIC_XOR:
        return old ^ value;
    case CUZE_ATOMIC_EXCH:
        return value;
    case CUZE_ATOMIC_CAS:
        return old == wanted->expected ? value : old;
    case CUZE_ATOMIC_SMIN:
        return is_less ? value : old;
    case CUZE_ATOMIC_SMAX:
        return is_less ? old : value;
    case CUZE_ATOMIC_UMIN:
        return value < old ? value : old;
    case CUZE_ATOMIC_UMAX:
        return value < old ? old : value;
    case CUZE_ATOMIC_INC:
        return old >= value ? 0 : old + 1;
    case CUZE_ATOMIC_DEC:
        return old - 1 >= value ? value : old - 1;
    case CUZE_ATOMIC_FADD:
    case CUZE_ATOMIC_FADD_GLOBAL:
        break;
    }
    return wanted->size == 4 ? single_sum(old, value, is_global) : double_sum(old, value, is_global);
}

typedef struct {
    const uintptr_t *places;
    uint32_t update;
    bool is_private; /* only this thread can reach the memory */
    void *results;
    const void *values, *expected;
} request;

/* Lanes that share an address change it once, as if they had gone in order. */
#define DEFINE_UPDATE(name, element)                                                                         \
    static void name(const request *given, uint32_t lanes) {                                                 \
        element *place = (element *)given->places[first_lane(lanes)], *results = given->results;             \
        const element *values = given->values, *expected = given->expected;                                  \
        element old = __atomic_load_n(place, __ATOMIC_RELAXED), new;                                         \
        do {                                                                                                 \
            new = old;                                                                                       \
            EACH_LANE(lane, lanes) {                                                                         \
                results[lane] = new;                                                                         \
                new = changed(new, &(change){given->update, sizeof new, values[lane], expected[lane]});      \
            }                                                                                                \
        } while (!given->is_private &&                                                                       \
                 !__atomic_compare_exchange_n(place, &old, new, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)); \
        if (given->is_private)                                                                               \
            *place = new;                                                                                    \
    }

DEFINE_UPDATE(update_2, uint16_t)
DEFINE_UPDATE(update_4, uint32_t)
DEFINE_UPDATE(update_8, uint64_t)

static bool share_a_place(const uintptr_t *places, uint32_t lanes) {
    EACH_LANE(lane, lanes)
        if (places[lane] != places[first_lane(lanes)])
            return false;
    return true;
}

const uint32_t *step_atomic(const uint32_t *words, const frame *self) {
    uint32_t size = words[2], space = words[3];
    uintptr_t places[LANES];
    locate(self, space, words[4], places);
    request given = {
        .places = places,
        .update = words[1],
        .is_private = space != CUZE_AT_POINTER,
        .results = value_at(self, words[0]),
        .values = value_at(self, words[5]),
        .expected = value_at(self, words[6]),
    };
    void (*update)(const request *, uint32_t) = size == 2 ? update_2 : size == 4 ? update_4 : update_8;
    if (share_a_place(places, self->mask))
        update(&given, self->mask);
    else
        EACH_LANE(lane, self->mask)
            update(&given, 1u << lane);
    return words + 7;
}

static unsigned __int128 pair_at(const uint32_t *words, const frame *self, uint32_t lane) {
    const uint64_t *low = value_at(self, words[0]), *high = value_at(self, words[1]);
    return (unsigned __int128)high[lane] << 64 | low[lane];
}

__attribute__((target("cx16"))) const uint32_t *step_swap_pair(const uint32_t *words, const frame *self) {
    uint64_t *low = value_at(self, words[0]), *high = value_at(self, words[1]);
    bool always_swaps = words[2] == CUZE_ATOMIC_EXCH;
    uintptr_t places[LANES];
    locate(self, words[3], words[4], places);
    EACH_LANE(lane, self->mask) {
        unsigned __int128 new = pair_at(words + 5, self, lane), old = pair_at(words + 7, self, lane),
                          expected;
        do {
            expected = old;
            old = __sync_val_compare_and_swap((unsigned __int128 *)places[lane], expected, new);
        } while (always_swaps && old != expected);
        low[lane] = old;
        high[lane] = old >> 64;
    }
    return words + 9;
}

/* With one instruction on each side. */
static void copy_whole(volatile void *to, const volatile void *from, size_t size) {
    if (size == 2)
        *(volatile uint16_t *)to = *(const volatile uint16_t *)from;
    else if (size == 4)
        *(volatile uint32_t *)to = *(const volatile uint32_t *)from;
    else if (size == 8)
        *(volatile uint64_t *)to = *(const volatile uint64_t *)from;
    else
        *(volatile __m128i_u *)to = *(const volatile __m128i_u *)from;
}

const uint32_t *step_load_whole(const uint32_t *words, const frame *self) {
    size_t size = words[0], count = words[3];
    uintptr_t places[LANES];
    locate(self, words[1], words[2], places);
    EACH_LANE(lane, self->mask) {
        __m128i vector;
        copy_whole(&vector, (void *)places[lane], size * count);
        for (size_t i = 0; i < count; i++)
            memcpy((char *)value_at(self, words[4 + i]) + lane * size, (char *)&vector + i * size, size);
    }
    return words + 4 + count;
}

const uint32_t *step_store_whole(const uint32_t *words, const frame *self) {
    size_t size = words[0], count = words[3];
    uintptr_t places[LANES];
    locate(self, words[1], words[2], places);
    EACH_LANE_DOWNWARDS(lane, self->mask) {
        __m128i vector;
        for (size_t i = 0; i < count; i++)
            memcpy((char *)&vector + i * size, (char *)value_at(self, words[4 + i]) + lane * size, size);
        copy_whole((void *)places[lane], &vector, size * count);
    }
    return words + 4 + count;
}
