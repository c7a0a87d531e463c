/* The threads that all queues share. */
#pragma once

#include <stdbool.h>

typedef struct task {
    struct task *next;
    void (*run)(struct task *);
} task;

/* Has it run on some thread, however long other tasks take. Fails if there is none, and none can be started.
 */
bool runners_post(task *work);

/* Whether tasks are waiting, so that one with nothing to do should end at once. */
bool runners_are_wanted(void);
