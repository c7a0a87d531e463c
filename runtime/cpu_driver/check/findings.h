/* Keeps what the checker finds until the runtime takes it. */
#pragma once

#include "check/state.h"

void add_finding(const cuze_finding *found);
int take_finding(cuze_finding *found);
cuze_finding finding_for(const event *seen, uint32_t lane, cuze_problem problem);
cuze_finding finding_in_shared(const event *seen, uint32_t lane, cuze_problem problem,
                               const block_state *owner, uint64_t offset);
/* `thread` is a number in the cluster. */
void name_other(cuze_finding *found, const checker *self, uint32_t thread, uint32_t site, cuze_action action);
