/* A quick proof that some accesses of shared memory cannot race: each word has one user, or only readers. */
#pragma once

#include "base/sizes.h"

typedef struct {
    uint32_t round;
    uint32_t words[MAX_SHARED / sizeof(uint32_t)];
} claims;

/* Also before the first use. */
void forget_claims(claims *self);

/* For a warp's access, with an offset for each lane. Returns false if the proof fails. */
bool claim(claims *self, uint32_t warp_index, uint32_t lanes, const uint32_t *offsets, uint32_t size,
           bool changes);
