/* The driver's functions that native kernels call. */
#pragma once

#include "execute/native.h"

extern const service kernel_services[];
