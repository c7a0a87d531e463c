/* Runs commands in order. A queue has a thread only while it has a command that can run. */
#pragma once

#include "schedule/command.h"

typedef struct queue queue;

queue *queue_create(void);
/* Fails if commands are still to run. */
bool queue_destroy(queue *self);

/* Takes over what the draft holds, even if it fails for lack of memory or of a thread. */
bool queue_submit(queue *self, const command *draft);

/* Reached when all that was submitted so far has run. */
point queue_end(const queue *self);
