/* Counters that threads wait on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct timeline timeline;

/* A value of a timeline. Without a line, it counts as reached. */
typedef struct {
    timeline *line;
    uint64_t value;
} point;

/* The values of a timeline that stands for an ordinary event or a fence. */
enum { UNSIGNALLED, SIGNALLED };

/* A timeline starts at 0, held once, and is freed when the last holder drops it. Both accept null. */
timeline *timeline_create(void);
void timeline_hold(timeline *line);
void timeline_drop(timeline *line);

void timeline_set(timeline *line, uint64_t value);
uint64_t timeline_value(const timeline *line);

bool point_reached(point target);
/* Returns whether the point was reached within that many nanoseconds. */
bool point_wait(point target, uint64_t timeout);
