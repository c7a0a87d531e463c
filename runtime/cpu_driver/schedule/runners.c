/* The threads that all queues share.
 *
 * A few start as soon as there are tasks. A task may be waiting for a later one, though, as a kernel that
 * polls does. So while tasks are left over, one more thread watches, and joins in when none is taken for a
 * while. */
#include "schedule/runners.h"

#include "base/clock.h"
#include "base/settings.h"
#include "base/sizes.h"
#include "schedule/thread.h"

#include <pthread.h>
#include <stdatomic.h>

enum { FEWEST_EAGER = 4, IDLE_TIME = SECOND };

/* The watcher's patience grows with the busy threads, so that long kernels do not each get one. */
enum { PATIENCE_STEP = 100 * MICROSECOND, MOST_PATIENCE = 20 * MILLISECOND };

typedef struct sleeper {
    struct sleeper *next;
    pthread_cond_t woken;
} sleeper;

static struct {
    pthread_mutex_t lock;
    _Atomic(task *) first;
    task *last;
    uint64_t moved_at; /* when a task was last taken, or the first of those that wait was posted */
    uint32_t busy, idle;
    sleeper *sleepers; /* the latest first, so that threads which are not needed time out */
    sleeper *watcher;
} runners = {.lock = PTHREAD_MUTEX_INITIALIZER};

static uint32_t surplus(void) {
    uint32_t eager = larger(driver_settings()->threads, FEWEST_EAGER);
    return runners.busy < eager ? 0 : runners.busy - eager + 1;
}

/* When an idle thread may take the first task. */
static uint64_t due_time(void) {
    return runners.moved_at + smaller((uint64_t)surplus() * PATIENCE_STEP, MOST_PATIENCE);
}

/* Returns false if the time ran out. */
static bool sleep_until(sleeper *self, uint64_t deadline) {
    struct timespec until = {.tv_sec = deadline / SECOND, .tv_nsec = deadline % SECOND};
    return pthread_cond_clockwait(&self->woken, &runners.lock, CLOCK_MONOTONIC, &until) == 0;
}

static void watch(sleeper *self) {
    runners.watcher = self;
    sleep_until(self, due_time());
    runners.watcher = NULL;
}

static bool rest(sleeper *self) {
    self->next = runners.sleepers;
    runners.sleepers = self;
    bool was_woken = sleep_until(self, now() + IDLE_TIME);
    sleeper **link = &runners.sleepers;
    while (*link != self)
        link = &(*link)->next;
    *link = self->next;
    return was_woken;
}

static void *serve(void *unused);

/* Sees that some thread looks at the tasks. */
static void summon(void) {
    if (runners.watcher) {
        if (!surplus())
            pthread_cond_signal(&runners.watcher->woken);
    } else if (runners.sleepers) {
        pthread_cond_signal(&runners.sleepers->woken);
    } else if (!runners.idle && start_thread(serve, NULL)) {
        runners.idle++;
    }
}

static void run_tasks(void) {
    runners.idle--;
    runners.busy++;
    for (task *work; (work = runners.first);) {
        runners.first = work->next;
        runners.moved_at = now();
        if (runners.first)
            summon();
        pthread_mutex_unlock(&runners.lock);
        work->run(work);
        pthread_mutex_lock(&runners.lock);
    }
    runners.busy--;
    runners.idle++;
}

static void *serve(void *unused) {
    sleeper self = {.woken = PTHREAD_COND_INITIALIZER};
    pthread_mutex_lock(&runners.lock);
    for (;;) {
        if (runners.first && now() >= due_time())
            run_tasks();
        else if (runners.first && !runners.watcher)
            watch(&self);
        else if (!rest(&self) && (!runners.first || runners.watcher))
            break;
    }
    runners.idle--;
    pthread_mutex_unlock(&runners.lock);
    pthread_cond_destroy(&self.woken);
    return unused;
}

bool runners_post(task *work) {
    work->next = NULL;
    pthread_mutex_lock(&runners.lock);
    if (runners.first) {
        runners.last->next = work;
    } else {
        runners.first = work;
        runners.moved_at = now();
    }
    runners.last = work;
    summon();
    bool has_threads = runners.busy + runners.idle;
    if (!has_threads)
        runners.first = NULL;
    pthread_mutex_unlock(&runners.lock);
    if (!has_threads)
        explain_lack_of_threads();
    return has_threads;
}

bool runners_are_wanted(void) {
    return atomic_load_explicit(&runners.first, memory_order_relaxed);
}
