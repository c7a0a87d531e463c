/* Counters that threads wait on: spinning briefly, since a sleep costs tens of microseconds. */
#include "schedule/timeline.h"

#include "base/clock.h"
#include "base/sizes.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { SPIN_TIME = 40 * MICROSECOND };

#define NOBODY_SLEEPS UINT64_MAX
#define LONGEST_SLEEP (INT64_MAX / 2)

struct timeline {
    _Alignas(CACHE_LINE) _Atomic uint64_t value;
    _Atomic uint64_t wanted; /* the least value that a sleeper waits for */
    _Alignas(CACHE_LINE) atomic_uint holders;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
};

timeline *timeline_create(void) {
    timeline *line = aligned_alloc(_Alignof(timeline), sizeof *line);
    if (line)
        *line = (timeline){
            .wanted = NOBODY_SLEEPS,
            .holders = 1,
            .lock = PTHREAD_MUTEX_INITIALIZER,
            .advanced = PTHREAD_COND_INITIALIZER,
        };
    return line;
}

void timeline_hold(timeline *line) {
    if (line)
        line->holders++;
}

void timeline_drop(timeline *line) {
    if (line && --line->holders == 0)
        free(line);
}

void timeline_set(timeline *line, uint64_t value) {
    line->value = value;
    if (value < line->wanted)
        return;
    pthread_mutex_lock(&line->lock);
    line->wanted = NOBODY_SLEEPS;
    pthread_mutex_unlock(&line->lock);
    pthread_cond_broadcast(&line->advanced);
}

uint64_t timeline_value(const timeline *line) {
    return line->value;
}

bool point_reached(point target) {
    return !target.line || target.line->value >= target.value;
}

static void sleep_until(point target, uint64_t deadline) {
    timeline *line = target.line;
    struct timespec until = {.tv_sec = deadline / SECOND, .tv_nsec = deadline % SECOND};
    pthread_mutex_lock(&line->lock);
    do
        line->wanted = smaller(line->wanted, target.value);
    while (!point_reached(target) &&
           pthread_cond_clockwait(&line->advanced, &line->lock, CLOCK_MONOTONIC, &until) == 0);
    pthread_mutex_unlock(&line->lock);
}

bool point_wait(point target, uint64_t timeout) {
    if (timeout && !point_reached(target)) {
        uint64_t start = now();
        while (!point_reached(target) && now() - start < smaller(timeout, SPIN_TIME))
            sched_yield();
        if (!point_reached(target))
            sleep_until(target, start + smaller(timeout, LONGEST_SLEEP));
    }
    return point_reached(target);
}
