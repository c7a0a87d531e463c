/* One call of an interpreted function, as its steps see it. */
#pragma once

#include "base/inlined.h"
#include "base/lanes.h"

#include <cuze/steps.h>
#include <stddef.h>

/* The steps that work lane by lane are compiled for several processors, each time with all that they call. */
#define ALL_THE_LANES(lane) for (uint32_t lane = 0; lane < LANES; lane++)

/* Before such a loop: a step's result never shares its place with an operand. */
#ifdef __clang__
#define INDEPENDENTLY _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENTLY _Pragma("GCC ivdep")
#endif

typedef struct {
    char *bases[2]; /* of the values in the frame, and of those in the image */
    char *spaces[CUZE_AT_PARAM + 1];
    uint32_t local_stride;
    uint32_t mask; /* never empty */
} frame;

/* Takes a step's operands, and returns the next step. */
typedef const uint32_t *lane_step(const uint32_t *words, const frame *self);

INLINED void *value_at(const frame *self, uint32_t word) {
    return self->bases[word & CUZE_IN_IMAGE] + word;
}

/* Where each lane's address leads. */
INLINED void locate(const frame *self, uint32_t space, uint32_t address, uintptr_t *restrict places) {
    if (space == CUZE_AT_POINTER) {
        const uint64_t *pointers = value_at(self, address);
        ALL_THE_LANES(lane)
            places[lane] = pointers[lane];
        return;
    }
    const int32_t *offsets = value_at(self, address);
    uint32_t stride = space == CUZE_AT_LOCAL ? self->local_stride : 0;
    ALL_THE_LANES(lane)
        places[lane] = (uintptr_t)self->spaces[space] + offsets[lane] + lane * stride;
}
