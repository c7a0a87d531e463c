/* How much of the machine the process may use. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t processors, memory;
} cuze_allowance;

cuze_allowance cuze_machine_allowance(void);
