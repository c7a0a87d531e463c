/* Starts the driver's threads. */
#include "schedule/thread.h"

#include <cuze/sanitizers.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static atomic_int last_error;

typedef struct {
    void *(*run)(void *);
    void *argument;
} start;

static void *run_hidden(void *given) {
    cuze_hide_from_sanitizers(true);
    start own = *(start *)given;
    free(given);
    own.run(own.argument);
    cuze_hide_from_sanitizers(false);
    return NULL;
}

/* Our threads leave asynchronous signals to the host's, and ignore the affinity of whichever starts them. */
bool start_thread(void *(*run)(void *), void *argument) {
    start *given = malloc(sizeof *given);
    if (!given)
        return false;
    *given = (start){run, argument};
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
    int error = pthread_create(&thread, &attributes, run_hidden, given);
    if (error) {
        last_error = error;
        free(given);
    }
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    pthread_attr_destroy(&attributes);
    return !error;
}

void explain_lack_of_threads(void) {
    static atomic_bool was_said;
    if (last_error && !atomic_exchange(&was_said, true))
        fprintf(stderr,
                "cuze: the cpu device needs threads, and cannot start one (%s); allow them in the sandbox, "
                "or raise `ulimit -u` and `ulimit -v`\n",
                strerror(last_error));
}
