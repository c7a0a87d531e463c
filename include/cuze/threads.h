/* The host's threads in the private Python: their states, and their forks. */
#pragma once

#include <stdbool.h>

/* Call this before Python starts. */
bool cuze_watch_thread_ends(void);

/* Makes the calling thread fit to run Python, until it ends. */
void cuze_adopt_thread(void);

void cuze_before_fork(void);
void cuze_after_fork(bool in_child);
