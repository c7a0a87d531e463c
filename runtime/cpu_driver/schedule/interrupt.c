/* Lets Ctrl-C stop a kernel in a program that handles SIGINT itself, as Python does: its handler only sets a
 * flag, which nobody reads while the main thread waits for the device. */
#include "schedule/interrupt.h"

#include "base/clock.h"
#include "base/settings.h"
#include "schedule/command.h"
#include "schedule/stop.h"

#include <pthread.h>
#include <signal.h>

/* A kernel that is about to end anyway may do so, for programs that shut down in good order. */
enum { GRACE_TIME = 1500 * MILLISECOND, UNWATCHED_TIME = MILLISECOND, SLICE_TIME = 100 * MILLISECOND };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct sigaction hosts;
static unsigned watchers;
static _Atomic uint64_t interrupted_at;
/* A long wait is a row of timed ones. The watch goes on between them, or a Ctrl-C there would be missed. */
static __thread __attribute__((tls_model("initial-exec"))) bool is_watching;

static void on_interrupt(int number, siginfo_t *info, void *context) {
    uint64_t none = 0;
    atomic_compare_exchange_strong(&interrupted_at, &none, now());
    interrupts++;
    if (hosts.sa_flags & SA_SIGINFO)
        hosts.sa_sigaction(number, info, context);
    else
        hosts.sa_handler(number);
}

/* Our handler stands in front of the host's only during a wait, so the host hardly ever sees it. */
static void begin_watch(void) {
    struct sigaction current;
    pthread_mutex_lock(&lock);
    sigaction(SIGINT, NULL, &current);
    bool is_handled = current.sa_handler != SIG_DFL && current.sa_handler != SIG_IGN;
    if (watchers++ == 0 && is_handled && current.sa_sigaction != on_interrupt) {
        hosts = current;
        current.sa_sigaction = on_interrupt;
        current.sa_flags |= SA_SIGINFO;
        sigaction(SIGINT, &current, NULL);
    }
    pthread_mutex_unlock(&lock);
}

static void end_watch(void) {
    struct sigaction current;
    pthread_mutex_lock(&lock);
    sigaction(SIGINT, NULL, &current);
    if (--watchers == 0 && current.sa_sigaction == on_interrupt)
        sigaction(SIGINT, &hosts, NULL);
    pthread_mutex_unlock(&lock);
}

/* Intel's runtime cannot be stopped, so its device counts as lost. */
static void stop_kernels(void) {
    if (driver_settings()->spirv)
        device_lost = true;
    stop_interrupted_grids();
}

static bool wait_and_watch(point target, uint64_t timeout) {
    bool reached = false;
    if (!is_watching)
        begin_watch();
    uint64_t start = now();
    for (uint64_t spent = 0; !reached && spent < timeout && !device_lost; spent = now() - start) {
        uint64_t since = interrupted_at;
        bool is_due = since && now() - since > GRACE_TIME;
        if (is_due)
            stop_kernels();
        reached = point_wait(target, is_due ? UNWATCHED_TIME : smaller(timeout - spent, SLICE_TIME));
    }
    is_watching = !reached && !device_lost;
    if (!is_watching)
        end_watch();
    return reached;
}

bool wait_unless_interrupted(point target, uint64_t timeout) {
    if (timeout <= UNWATCHED_TIME)
        return point_wait(target, timeout);
    bool reached = (!is_watching && point_wait(target, UNWATCHED_TIME)) || wait_and_watch(target, timeout);
    if (reached && interrupted_at)
        interrupted_at = 0;
    return reached;
}
