/* How much of the machine the process may use. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t processors, memory;
} allowance;

allowance machine_allowance(void);
