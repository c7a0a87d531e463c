/* The time, in nanoseconds. */
#pragma once

#include <stdint.h>
#include <time.h>

enum { MICROSECOND = 1000, MILLISECOND = 1000 * MICROSECOND, SECOND = 1000 * MILLISECOND };

#define FOREVER UINT64_MAX

static inline uint64_t read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * SECOND + time.tv_nsec;
}

static inline uint64_t now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

/* Much cheaper, but it moves only every few milliseconds. */
static inline uint64_t last_tick(void) {
    return read_clock(CLOCK_MONOTONIC_COARSE);
}
