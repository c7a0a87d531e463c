/* Finds a cluster whose threads all wait, some of them for mbarriers that nobody is left to complete. */
#pragma once

#include "check/state.h"

static inline void note_progress(checker *self) {
    self->failed_waits = 0;
}

/* For CUZE_MBARRIER_PASS. Returns false if the grid must stop. */
bool check_wait(const event *seen);
void note_spin(checker *self, block_state *block, uint32_t warp_index);
