/* Commands: what they hold on to, and carrying them out. */
#pragma once

#include "base/launch.h"
#include "schedule/timeline.h"
#include "schedule/transfer.h"
#include "schedule/usage.h"

/* A point that a command waits for or signals. The command holds its timeline. */
typedef struct {
    point target;
    usage *event; /* of the ordinary event that must outlive the command, or null */
} dependency;

typedef enum { BARRIER, COPY, FILL, TIMESTAMP, LAUNCH, CALL, RUN_LIST } command_kind;

typedef struct command {
    struct command *next;
    command_kind kind;
    uint32_t wait_count;
    const dependency *waits;
    dependency signal;
    usage *subject; /* of the kernel or the list that it runs, or null */
    union {
        copy copy;
        fill fill;
        uint64_t *timestamp;
        launch launch;
        struct {
            void (*function)(void *data);
            void *data;
        } call;
        const struct command *list;
    };
} command;

extern atomic_bool device_lost;

/* A draft points to its maker's waits and arguments. A stored command has them behind itself, in a whole
 * number of cache lines, and takes over what the draft holds. */
size_t command_stored_size(const command *draft);
command *command_store(const command *draft, void *lines);

/* Commands run in order here, so a barrier without events has nothing to do. */
static inline bool command_is_empty(const command *work) {
    return work->kind == BARRIER && !work->wait_count && !work->signal.target.line;
}

/* Whether running it at once on the caller's thread is cheaper than waking another. */
bool command_is_instant(const command *work);

/* Runs it, lets go of what it holds, and signals. */
void command_complete(const command *work);
/* Only lets go. */
void command_discard(const command *work);
