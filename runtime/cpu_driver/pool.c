/* The thread pool. A job's own thread always works on it, so no job can starve another. */
#include "driver.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

static struct {
    pthread_mutex_t lock;
    job *jobs; /* those that want more helpers, oldest first */
    uint32_t workers;
    uint64_t posts;
    timeline *posted, *left;
    uint64_t departures;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* Our threads leave asynchronous signals to the host's, and ignore the affinity of whichever starts them. */
bool start_thread(void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    cpu_set_t allowed;
    if (sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0)
        pthread_attr_setaffinity_np(&attributes, sizeof allowed, &allowed);
    sigset_t blocked, previous;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGILL);
    sigdelset(&blocked, SIGFPE);
    pthread_sigmask(SIG_SETMASK, &blocked, &previous);
    pthread_t thread;
    int error = pthread_create(&thread, &attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    pthread_attr_destroy(&attributes);
    return !error;
}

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
        job *work = pool.jobs;
        point next_post = {pool.posted, pool.posts + 1};
        if (work && ++work->helpers >= work->wanted)
            withdraw(work);
        pthread_mutex_unlock(&pool.lock);
        if (work)
            work->run(work, false);
        else
            point_wait(next_post, UINT64_MAX);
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

/* Adds a thread for one more part of a job whose running parts wait for it. */
bool pool_recruit(job *work) {
    work->helpers++;
    if (pool_ready() && start_thread(work_once, work))
        return true;
    work->helpers--;
    return false;
}

void pool_run(job *work, size_t parts) {
    work->wanted = pool_ready() ? smaller(parts, driver_settings()->threads) - 1 : 0;
    if (work->wanted) {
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
    work->run(work, false);
    while (work->wanted || work->helpers) {
        pthread_mutex_lock(&pool.lock);
        withdraw(work);
        point next_departure = {pool.left, pool.departures + 1};
        bool alone = !work->helpers;
        pthread_mutex_unlock(&pool.lock);
        if (alone)
            break;
        point_wait(next_departure, UINT64_MAX);
    }
}
