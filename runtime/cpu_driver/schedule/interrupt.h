/* Lets Ctrl-C stop a kernel while the host waits for it. */
#pragma once

#include "schedule/timeline.h"

/* As point_wait, but it also gives up when the device is lost. */
bool wait_unless_interrupted(point target, uint64_t timeout);
