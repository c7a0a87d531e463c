/* The steps in which a warp asks the driver, or meets other lanes and warps. */
#pragma once

#include "interpret/frame.h"
#include "schedule/executor.h"

#include <emmintrin.h>

/* The lanes in which an i1 is true. */
static inline uint32_t true_lanes(const frame *self, uint32_t word) {
    const __m128i *halves = value_at(self, word);
    uint32_t low = _mm_movemask_epi8(_mm_slli_epi16(halves[0], 7));
    uint32_t high = _mm_movemask_epi8(_mm_slli_epi16(halves[1], 7));
    return low | high << 16;
}

/* Takes a step's operands, and returns the next step. The warp may have forked meanwhile. */
const uint32_t *step_service(cuze_step kind, const uint32_t *words, const frame *self, warp *running);
