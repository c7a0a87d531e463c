/* A quick proof that some accesses of shared memory cannot race: each word has one user, or only readers. */
#include "check/claims.h"

#include <string.h>

/* A word's claim has its first user in the lowest bits, then two flags, and above those its round. */
enum { USER = MAX_GROUP_SIZE - 1, SEVERAL = MAX_GROUP_SIZE, CHANGED = 2 * SEVERAL, ROUND = 2 * CHANGED };

void forget_claims(claims *self) {
    self->round += ROUND;
    if (!self->round) {
        memset(self->words, 0, sizeof self->words);
        self->round = ROUND;
    }
}

/* It has no branch on the claims, which depend on data where this is needed most. */
bool claim(claims *self, uint32_t warp_index, uint32_t lanes, const uint32_t *offsets, uint32_t size,
           bool changes) {
    uint32_t round = self->round, use = changes ? CHANGED : 0, contested = 0;
    for (uint32_t part = 0; part < size; part += sizeof *self->words)
        EACH_LANE(lane, lanes) {
            uint32_t *word = &self->words[(offsets[lane] + part) / sizeof *word];
            uint32_t own = round | (warp_index * LANES + lane), is_stale = -(uint32_t)(*word < round);
            uint32_t first = (own & is_stale) | (*word & ~is_stale);
            uint32_t now = first | use | ((first ^ own) & USER ? SEVERAL : 0);
            contested |= now & now >> 1;
            *word = now;
        }
    return !(contested & SEVERAL);
}
