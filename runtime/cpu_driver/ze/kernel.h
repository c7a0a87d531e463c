/* Kernels, with the arguments and the group size of their next launch. */
#pragma once

#include "schedule/command.h"
#include "ze/api.h"

/* Makes the draft a launch. It points to the kernel's arguments until it is stored. */
ze_result_t kernel_draft_launch(ze_kernel_handle_t kernel, const ze_group_count_t *groups, command *draft);
