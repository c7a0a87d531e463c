/* Native code only logs its accesses of shared memory. They are searched for races when a barrier ends the
 * log, and only if they might hold one. A cluster of several blocks has a log without room. */
#pragma once

#include "check/state.h"

void open_log(checker *self, block_state *block);

static inline bool log_is_empty(const checker *self) {
    return self->blocks[0]->watch.log == (const char *)self->log;
}

/* Checks the entries and empties the log: before the clocks change, or a cell is visited otherwise. */
void replay_log(checker *self);
/* The same, where all that follows will be ordered after all that went before. */
void close_log(checker *self);

/* Keeps findings in the order of their causes. */
void add_finding_after_log(checker *self, const cuze_finding *found);

/* For the last entry: whether it is within the log, and its active lanes are within shared memory. */
bool may_stay_in_log(const block_state *block, const cuze_log_entry *entry);
/* Turns the last entry back into the operands of an event. */
void take_from_log(block_state *block, cuze_log_entry *entry, uint64_t *operands);

/* For an event whose addresses are all good, counted from `start`. Returns false if there is no room. */
bool log_access(const event *seen, const cuze_form *form, uint64_t start);
void log_warp_sync(const event *seen, uint32_t members);
