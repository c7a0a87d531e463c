/* Follows asynchronous operations from their start to the wait for them, and finds accesses in between. */
#pragma once

#include "check/state.h"

void forget_groups(block_state *block);

/* Gives the event of one lane's operation its agent and its batch. `mbarrier_address` counts only for that
 * tracker. */
void assign_agent(event *seen, uint32_t lane, uint32_t mbarrier_address);

/* For any access of shared memory, as check_order takes it. An asynchronous one is noted. */
void check_flights(const event *seen, uint32_t lanes, block_state *owner, uint64_t start);

void commit_group(const event *seen);
void await_groups(const event *seen);
/* For the three actions that follow an mbarrier's start. */
void follow_mbarrier(const event *seen);
