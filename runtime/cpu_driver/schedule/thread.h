/* Starts the driver's threads. */
#pragma once

#include <stdbool.h>

/* The thread is detached. */
bool start_thread(void *(*run)(void *), void *argument);
