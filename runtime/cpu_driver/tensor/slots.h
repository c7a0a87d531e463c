/* Where a routine finds its arguments and puts its results. */
#pragma once

#include "tensor/vectors.h"

/* A word for each lane of a warp. */
typedef union {
    words vectors[VECTORS];
    __m128i quads[LANES / QUAD];
    uint32_t lanes[LANES];
    uint64_t uniform;
} slot;

/* Slots that need not lie in a row. */
typedef struct {
    char *base;
    const uint32_t *offsets;
} slots;

INLINED slot *slot_at(slots list, size_t index) {
    return (slot *)(list.base + list.offsets[index]);
}

INLINED slots slots_from(slots list, size_t first) {
    return (slots){list.base, list.offsets + first};
}

/* Those of a product. */
typedef struct {
    slots a, b, c, d;
} operands;
