/* A place for a number, seen as a struct so that cffi itself serves Python's `out.value`. The binding finds
 * one by the name of its type. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CUZE_RESULT(name, type)                                                                              \
    typedef struct {                                                                                         \
        type value;                                                                                          \
    } cuze_result_##name

CUZE_RESULT(int, int);
CUZE_RESULT(unsigned_int, unsigned int);
CUZE_RESULT(unsigned_long_long, unsigned long long);
CUZE_RESULT(uint32_t, uint32_t);
CUZE_RESULT(uint64_t, uint64_t);
CUZE_RESULT(uintptr_t, uintptr_t);
CUZE_RESULT(size_t, size_t);
CUZE_RESULT(float, float);
