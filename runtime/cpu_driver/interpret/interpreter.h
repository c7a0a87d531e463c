/* Runs a warp through a kernel's steps. */
#pragma once

#include <cuze/kernel_abi.h>

/* The entry of every interpreted kernel. */
void interpret_kernel(const cuze_block *block, cuze_warp *context);
