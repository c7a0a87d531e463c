/* Stores that a kernel has asked to take effect when its grid ends. */
#pragma once

#include "schedule/grid.h"

/* Call it once no block runs any more. */
void finish_late_stores(grid *work);
