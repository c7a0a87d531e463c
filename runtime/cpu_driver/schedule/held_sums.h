#pragma once

#include "schedule/executor.h"

/* Must come before the grid ends. */
void settle_sums(executor *self);
