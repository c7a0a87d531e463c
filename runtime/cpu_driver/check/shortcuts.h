/* Passes the accesses of native code that are right in all lanes, and opens windows through which the next
 * ones need no call. The interpreter goes without, and so is the oracle for all this. */
#pragma once

#include "check/state.h"

/* Returns false if the access must be checked lane by lane. */
bool passes_quickly(const event *seen, const cuze_form *form);

void close_windows(checker *self);
/* Closes them if any memory has been closed, or has become unwritten. */
void review_windows(checker *self);
