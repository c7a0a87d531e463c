/* Finds a cluster whose threads all wait, some of them for mbarriers that nobody is left to complete. */
#include "check/deadlock.h"

#include "base/clock.h"
#include "check/findings.h"
#include "check/shortcuts.h"

/* A wait may have a time limit of its own, so nothing is reported at once. */
enum { FEWEST_FAILURES = 1 << 16, PATIENCE = 2000 * MILLISECOND };

/* A loop around a wait may give way more than once in each turn. */
enum { SPINS_PER_WAIT = 8 };

/* The wait that lacks bytes, or has too many, is most likely the cause of the others. */
static void blame(const event *seen) {
    uint32_t lane = first_lane(seen->lanes);
    uint64_t lacking = seen->values[lane];
    checker *self = seen->checker;
    if (self->failed_waits > FEWEST_FAILURES && (self->deadlock.size >> 32 || !(lacking >> 32)))
        return;
    uint64_t offset = seen->addresses[lane] % (1 << CUZE_RANK_SHIFT);
    self->deadlock = finding_in_shared(seen, lane, CUZE_DEADLOCK, seen->block, offset);
    self->deadlock.size = lacking;
}

bool check_wait(const event *seen) {
    checker *self = seen->checker;
    seen->block->spins[seen->first_thread / LANES] = 0;
    if (++self->failed_waits < FEWEST_FAILURES)
        return true;
    if (self->failed_waits == FEWEST_FAILURES) {
        self->stuck_since = now();
        close_windows(self); /* so that the next access is seen as progress */
    }
    blame(seen);
    if (now() - self->stuck_since < PATIENCE)
        return true;
    add_finding(&self->deadlock);
    return false;
}

/* A warp that waits for something else, such as the time, may yet go on. */
void note_spin(checker *self, block_state *block, uint32_t warp_index) {
    if (++block->spins[warp_index] > SPINS_PER_WAIT)
        note_progress(self);
}
