/* Lends the pool's threads to the maths libraries. */
#include "base/export.h"
#include "base/settings.h"
#include "schedule/pool.h"

#include <cuze/maths.h>

typedef struct {
    job work;
    void (*function)(uintptr_t);
    const uintptr_t *arguments;
    size_t count;
    atomic_size_t next;
} calls;

static void make_calls(job *work, bool once) {
    calls *self = (calls *)work;
    (void)once;
    for (size_t index; (index = self->next++) < self->count;)
        self->function(self->arguments[index]);
}

static void share(uintptr_t function, const uintptr_t *arguments, size_t count) {
    calls all = {
        .work.run = make_calls,
        .function = (void (*)(uintptr_t))function,
        .arguments = arguments,
        .count = count,
    };
    pool_run(&all.work, count);
}

static uint32_t count_threads(void) {
    return driver_settings()->threads;
}

EXPORT const cuze_pool_table cuze_pool = {
    .count_threads = count_threads, .share = share, .pause = pool_pause};
