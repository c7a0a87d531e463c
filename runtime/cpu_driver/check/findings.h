/* Keeps what the checker finds until the runtime takes it. */
#pragma once

#include "check/state.h"

void add_finding(const cuze_finding *found);
int take_finding(cuze_finding *found);
cuze_finding finding_for(const event *seen, uint32_t lane, cuze_problem problem);
