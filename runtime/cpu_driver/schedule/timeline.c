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
    _Atomic uint64_t wanted; /* the least value that a sleeper or a reminder waits for */
    _Alignas(CACHE_LINE) atomic_uint holders;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    reminder *earliest, *latest;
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

static void join(timeline *line, reminder *earlier, reminder *later) {
    *(earlier ? &earlier->later : &line->earliest) = later;
    *(later ? &later->earlier : &line->latest) = earlier;
}

void timeline_set(timeline *line, uint64_t value) {
    line->value = value;
    if (value < line->wanted)
        return;
    pthread_mutex_lock(&line->lock);
    for (reminder *due; (due = line->earliest) && due->value <= value;) {
        join(line, NULL, due->later);
        due->ring(due);
    }
    line->wanted = line->earliest ? line->earliest->value : NOBODY_SLEEPS;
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

static bool spin_until(point target, uint64_t deadline) {
    while (!point_reached(target) && now() < deadline)
        sched_yield();
    return point_reached(target);
}

bool point_wait(point target, uint64_t timeout) {
    if (timeout && !point_reached(target)) {
        uint64_t start = now();
        if (!spin_until(target, start + smaller(timeout, SPIN_TIME)))
            sleep_until(target, start + smaller(timeout, LONGEST_SLEEP));
    }
    return point_reached(target);
}

bool point_wait_briefly(point target) {
    return point_reached(target) || spin_until(target, now() + SPIN_TIME);
}

bool point_remind(point target, reminder *self) {
    timeline *line = target.line;
    pthread_mutex_lock(&line->lock);
    line->wanted = smaller(line->wanted, target.value);
    bool is_needed = !point_reached(target);
    if (is_needed) {
        reminder *earlier = line->latest;
        while (earlier && earlier->value > target.value)
            earlier = earlier->earlier;
        self->value = target.value;
        join(line, self, earlier ? earlier->later : line->earliest);
        join(line, earlier, self);
    }
    pthread_mutex_unlock(&line->lock);
    return is_needed;
}
