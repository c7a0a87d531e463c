/* Shared counters that threads wait on: spinning briefly, since a sleep costs tens of microseconds. */
#include "driver.h"

#include <sched.h>
#include <time.h>

enum { SPIN_NANOSECONDS = 40000 };

struct timeline {
    _Atomic uint64_t value;
    _Atomic uint64_t wanted; /* the least value that a sleeper waits for */
    atomic_uint holders;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
};

uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000ull + time.tv_nsec;
}

timeline *timeline_create(void) {
    timeline *line = malloc(sizeof *line);
    if (line)
        *line = (timeline){0, UINT64_MAX, 1, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    return line;
}

void timeline_set(timeline *line, uint64_t value) {
    line->value = value;
    if (value < line->wanted)
        return;
    pthread_mutex_lock(&line->lock);
    line->wanted = UINT64_MAX;
    pthread_mutex_unlock(&line->lock);
    pthread_cond_broadcast(&line->advanced);
}

point point_hold(point source) {
    if (source.line)
        source.line->holders++;
    return source;
}

void point_drop(point held) {
    if (held.line && --held.line->holders == 0)
        free(held.line);
}

bool point_reached(point target) {
    return !target.line || target.line->value >= target.value;
}

static void sleep_until(point target, uint64_t deadline) {
    timeline *line = target.line;
    struct timespec until = {deadline / 1000000000, deadline % 1000000000};
    pthread_mutex_lock(&line->lock);
    do
        line->wanted = smaller(line->wanted, target.value);
    while (!point_reached(target) &&
           pthread_cond_clockwait(&line->advanced, &line->lock, CLOCK_MONOTONIC, &until) == 0);
    pthread_mutex_unlock(&line->lock);
}

ze_result_t point_wait(point target, uint64_t timeout) {
    if (timeout && !point_reached(target)) {
        uint64_t start = now();
        while (!point_reached(target) && now() - start < smaller(timeout, SPIN_NANOSECONDS))
            sched_yield();
        if (!point_reached(target))
            sleep_until(target, start + smaller(timeout, INT64_MAX / 2));
    }
    return point_reached(target) ? ZE_RESULT_SUCCESS : ZE_RESULT_NOT_READY;
}
