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
/* The same, for only as long as is cheaper than a sleep. */
bool point_wait_briefly(point target);

/* Waits for a point without a thread. */
typedef struct reminder {
    struct reminder *earlier, *later;
    uint64_t value;
    void (*ring)(struct reminder *);
} reminder;

/* Returns false if the point is reached. Otherwise the reminder rings once, on the thread that reaches it and
 * under the timeline's lock. */
bool point_remind(point target, reminder *self);
