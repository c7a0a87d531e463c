/* Starts the driver's threads. */
#pragma once

#include <stdbool.h>

/* The thread is detached. */
bool start_thread(void *(*run)(void *), void *argument);

/* Tells the user once why the last thread did not start, for work that cannot do without one. */
void explain_lack_of_threads(void);
