/* Checks the addresses that a kernel is about to use. The functions return false if the grid must stop. */
#pragma once

#include "check/state.h"

bool check_access(const event *seen);
bool check_asynchronous_access(const event *seen);
bool check_heap_call(const event *seen);
