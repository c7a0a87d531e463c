/* Lets Ctrl-C stop a kernel in a program that handles SIGINT itself, as Python does: its handler only sets a
 * flag, which nobody reads while the main thread waits for the device. */
#include "execution.h"

#include <signal.h>
#include <ucontext.h>

/* A kernel that is about to end anyway may do so, for programs that shut down in good order. */
enum { GRACE_NANOSECONDS = 1500000000, UNWATCHED_NANOSECONDS = 1000000, SLICE_NANOSECONDS = 100000000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct sigaction hosts;
static unsigned watchers;
static executor *executors;
static _Atomic uint64_t interrupted_at;
atomic_uint interrupts;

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
static void watch(int change) {
    struct sigaction current;
    pthread_mutex_lock(&lock);
    watchers += change;
    sigaction(SIGINT, NULL, &current);
    if (current.sa_sigaction == on_interrupt) {
        if (!watchers)
            sigaction(SIGINT, &hosts, NULL);
    } else if (change > 0 && watchers == 1 && current.sa_handler != SIG_DFL &&
               current.sa_handler != SIG_IGN) {
        hosts = current;
        current.sa_sigaction = on_interrupt;
        current.sa_flags |= SA_SIGINFO;
        sigaction(SIGINT, &current, NULL);
    }
    pthread_mutex_unlock(&lock);
}

void list_executor(executor *self, bool is_alive) {
    pthread_mutex_lock(&lock);
    executor **link = &executors;
    while (*link && *link != self)
        link = &(*link)->next_listed;
    self->thread = pthread_self();
    *link = is_alive ? self : *link ? self->next_listed : NULL;
    pthread_mutex_unlock(&lock);
}

/* Called for each SIGBUS. Only a kernel's own code can be left at once; in ours it notices by itself. */
bool stop_if_asked(const siginfo_t *info, void *context) {
    if (info->si_code != SI_QUEUE || info->si_value.sival_ptr != &interrupts)
        return false;
    executor *self = running_executor();
    if (!self || self->grid->interrupts == interrupts)
        return true;
    const cuze_image_header *image = self->grid->launch->native->header;
    record_fault(self->grid->launch, CUZE_FAULT_INTERRUPTED, 0);
    self->grid->cancelled = true;
    if (((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP] - (uintptr_t)image < image->size)
        leave_kernel(self, context);
    return true;
}

/* Intel's runtime cannot be stopped, so its device counts as lost. */
static void stop_kernels(void) {
    device_lost |= driver_settings()->spirv;
    catch_faults();
    pthread_mutex_lock(&lock);
    for (const executor *each = executors; each; each = each->next_listed)
        pthread_sigqueue(each->thread, SIGBUS, (union sigval){.sival_ptr = &interrupts});
    pthread_mutex_unlock(&lock);
}

static ze_result_t wait_and_watch(point target, uint64_t timeout) {
    ze_result_t result = ZE_RESULT_NOT_READY;
    watch(1);
    for (uint64_t start = now(), spent = 0; result && spent < timeout && !device_lost;
         spent = now() - start) {
        uint64_t since = interrupted_at;
        bool is_due = since && now() - since > GRACE_NANOSECONDS;
        if (is_due)
            stop_kernels();
        result =
            point_wait(target, is_due ? UNWATCHED_NANOSECONDS : smaller(timeout - spent, SLICE_NANOSECONDS));
    }
    watch(-1);
    return result;
}

ze_result_t wait_unless_interrupted(point target, uint64_t timeout) {
    if (timeout <= UNWATCHED_NANOSECONDS)
        return point_wait(target, timeout);
    ze_result_t result = point_wait(target, UNWATCHED_NANOSECONDS) ? wait_and_watch(target, timeout) : 0;
    if (!result && interrupted_at)
        interrupted_at = 0;
    return result;
}
