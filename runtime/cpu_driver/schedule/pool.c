/* The thread pool. A job's own thread always works on it, so no job can starve another. */
#include "schedule/pool.h"

#include "base/clock.h"
#include "base/settings.h"
#include "base/sizes.h"
#include "schedule/thread.h"
#include "schedule/timeline.h"

#include <pthread.h>

static struct {
    pthread_mutex_t lock;
    job *jobs; /* those that want more helpers, oldest first */
    uint32_t workers, pauses;
    uint64_t posts;
    timeline *posted, *left;
    uint64_t departures;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void withdraw(job *work) {
    for (job **link = &pool.jobs; *link; link = &(*link)->next)
        if (*link == work) {
            *link = work->next;
            return;
        }
}

/* Called with the lock held. */
static void leave(job *work) {
    work->helpers--;
    timeline_set(pool.left, ++pool.departures);
}

static void *work_forever(void *unused) {
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        job *work = pool.pauses ? NULL : pool.jobs;
        point next_post = {.line = pool.posted, .value = pool.posts + 1};
        if (work && ++work->helpers >= work->wanted)
            withdraw(work);
        pthread_mutex_unlock(&pool.lock);
        if (work)
            work->run(work, false);
        else
            point_wait(next_post, FOREVER);
        pthread_mutex_lock(&pool.lock);
        if (work) {
            withdraw(work);
            leave(work);
        }
    }
    return unused;
}

static void *work_once(void *opaque) {
    job *work = opaque;
    work->run(work, true);
    pthread_mutex_lock(&pool.lock);
    leave(work);
    pthread_mutex_unlock(&pool.lock);
    return NULL;
}

static void create_timelines(void) {
    pool.posted = timeline_create();
    pool.left = timeline_create();
}

static bool pool_ready(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_timelines);
    return pool.posted && pool.left;
}

bool pool_recruit(job *work) {
    work->helpers++;
    if (pool_ready() && start_thread(work_once, work))
        return true;
    work->helpers--;
    return false;
}

void pool_pause(bool is_paused) {
    if (!pool_ready())
        return;
    pthread_mutex_lock(&pool.lock);
    pool.pauses += is_paused ? 1 : -1;
    if (!pool.pauses && pool.jobs)
        timeline_set(pool.posted, ++pool.posts);
    pthread_mutex_unlock(&pool.lock);
}

static void post(job *work) {
    pthread_mutex_lock(&pool.lock);
    while (pool.workers < work->wanted && start_thread(work_forever, NULL))
        pool.workers++;
    job **end = &pool.jobs;
    while (*end)
        end = &(*end)->next;
    *end = work;
    timeline_set(pool.posted, ++pool.posts);
    pthread_mutex_unlock(&pool.lock);
}

static void wait_for_helpers(job *work) {
    for (;;) {
        pthread_mutex_lock(&pool.lock);
        withdraw(work);
        point next_departure = {.line = pool.left, .value = pool.departures + 1};
        bool alone = !work->helpers;
        pthread_mutex_unlock(&pool.lock);
        if (alone)
            return;
        point_wait(next_departure, FOREVER);
    }
}

void pool_run(job *work, size_t parts) {
    work->wanted = parts > 1 && pool_ready() ? smaller(parts, driver_settings()->threads) - 1 : 0;
    if (work->wanted)
        post(work);
    work->run(work, false);
    if (work->wanted || work->helpers)
        wait_for_helpers(work);
}
