/* The driver's functions that native kernels call. */
#pragma once

#include "execute/image.h"

extern const service kernel_services[];
