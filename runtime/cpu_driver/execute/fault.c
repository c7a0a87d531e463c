/* Catches bad accesses, and keeps the record of a context's first fault. */
#include "execute/fault.h"

#include "base/sizes.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_HANDLERS = 8, LARGEST_HANDLER_FRAME = 16 << 10 };

/* Handlers that we have displaced, oldest first. A host's handler may chain back to ours, which then goes on
 * with an older one. */
static struct displaced {
    int number;
    struct sigaction handlers[MOST_HANDLERS];
    atomic_int count;
} signals[] = {{.number = SIGSEGV}, {.number = SIGBUS}};

static __thread __attribute__((tls_model("initial-exec"))) struct {
    const char *frame;
    int depth;
} chain;

static fault_hook *_Atomic first_handler;

/* How many of the host's handlers have passed this signal back to us. A handler that left by longjmp never
 * unwound the chain; a nested call has a deeper frame. */
static int depth_at(const char *frame) {
    bool is_nested = chain.depth && frame < chain.frame && chain.frame - frame < LARGEST_HANDLER_FRAME;
    return is_nested ? chain.depth : 0;
}

static void pass_on(int number, siginfo_t *info, void *interrupted) {
    const struct displaced *own = number == signals[0].number ? &signals[0] : &signals[1];
    const char *frame = __builtin_frame_address(0);
    int depth = depth_at(frame);
    const struct sigaction *next = depth < own->count ? &own->handlers[own->count - 1 - depth] : NULL;
    if (!next || next->sa_handler == SIG_DFL || next->sa_handler == SIG_IGN) {
        signal(number, SIG_DFL);
        if (was_sent(info)) /* a fault comes again by itself */
            raise(number);
        return;
    }
    if (next->sa_flags & SA_RESETHAND)
        signal(number, SIG_DFL);
    chain.frame = frame;
    chain.depth = depth + 1;
    pthread_sigmask(SIG_BLOCK, &next->sa_mask, NULL);
    if (next->sa_flags & SA_SIGINFO)
        next->sa_sigaction(number, info, interrupted);
    else
        next->sa_handler(number);
    chain.depth = depth;
}

static void on_fault(int number, siginfo_t *info, void *interrupted) {
    if (!first_handler(info, interrupted))
        pass_on(number, info, interrupted);
}

static bool is_foreign(int number, struct sigaction *current) {
    return sigaction(number, NULL, current) == 0 && current->sa_sigaction != on_fault;
}

static void displace(struct displaced *own) {
    struct sigaction ours = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    struct sigaction current;
    if (!is_foreign(own->number, &current))
        return;
    if (own->count == MOST_HANDLERS)
        own->count--;
    own->handlers[own->count] = current;
    own->count++;
    sigaction(own->number, &ours, NULL);
}

void catch_faults(fault_hook *hook) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    struct sigaction current;
    if (!is_foreign(SIGSEGV, &current))
        return;
    pthread_mutex_lock(&lock);
    first_handler = hook;
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        displace(&signals[i]);
    pthread_mutex_unlock(&lock);
}

void record_fault(const launch *work, uint32_t code, uint64_t address) {
    cuze_service *record = (cuze_service *)work->arguments->service;
    uint32_t none = 0;
    if (__atomic_compare_exchange_n(&record->fault, &none, code, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
        record->fault_kernel = work->arguments->kernel_number;
        record->fault_address = address;
    }
}
