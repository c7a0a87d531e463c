/* Turns a kernel's bad access into a fault record, and passes every other signal on to the host's handlers.
 */
#include "execution.h"

#include <signal.h>
#include <ucontext.h>

enum { MOST_HANDLERS = 8 };

/* Handlers that we have displaced, oldest first. A host's handler may chain back to ours, which then goes on
 * with an older one. */
static struct displaced {
    int number;
    struct sigaction handlers[MOST_HANDLERS];
    atomic_int count;
} signals[] = {{.number = SIGSEGV}, {.number = SIGBUS}};

static __thread __attribute__((tls_model("initial-exec"))) struct {
    const void *frame;
    int depth;
} chain;

static void pass_on(int number, siginfo_t *info, void *context) {
    const struct displaced *own = signals + (number == SIGBUS);
    /* A handler that left by longjmp never unwound the chain; a nested call has a deeper frame. */
    const void *frame = __builtin_frame_address(0);
    int depth = chain.depth && frame < chain.frame && chain.frame - frame < SPARE_STACK / 8 ? chain.depth : 0;
    const struct sigaction *next = depth < own->count ? own->handlers + own->count - 1 - depth : NULL;
    if (!next || next->sa_handler == SIG_DFL || next->sa_handler == SIG_IGN) {
        signal(number, SIG_DFL);
        if (info->si_code <= 0)
            raise(number);
        return;
    }
    if (next->sa_flags & SA_RESETHAND)
        signal(number, SIG_DFL);
    chain.frame = frame;
    chain.depth = depth + 1;
    pthread_sigmask(SIG_BLOCK, &next->sa_mask, NULL);
    if (next->sa_flags & SA_SIGINFO)
        next->sa_sigaction(number, info, context);
    else
        next->sa_handler(number);
    chain.depth = depth;
}

void leave_kernel(executor *self, void *context) {
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    registers[REG_RIP] = (greg_t)resume_context;
    registers[REG_RDI] = (greg_t)&self->home;
}

static void on_fault(int number, siginfo_t *info, void *context) {
    if (stop_if_asked(info, context))
        return;
    executor *self = running_executor();
    if (!self || info->si_code <= 0) {
        pass_on(number, info, context);
        return;
    }
    record_fault(self->grid->launch, CUZE_FAULT_ILLEGAL_ADDRESS, (uintptr_t)info->si_addr);
    self->grid->cancelled = true;
    leave_kernel(self, context);
}

/* Called before each grid, since the host may have installed a handler of its own in the meantime. */
void catch_faults(void) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    struct sigaction current,
        ours = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    if (sigaction(SIGSEGV, NULL, &current) || current.sa_sigaction == on_fault)
        return;
    pthread_mutex_lock(&lock);
    for (struct displaced *each = signals; each < signals + 2; each++) {
        if (sigaction(each->number, NULL, &current) || current.sa_sigaction == on_fault)
            continue;
        each->count -= each->count == MOST_HANDLERS;
        each->handlers[each->count] = current;
        each->count++;
        sigaction(each->number, &ours, NULL);
    }
    pthread_mutex_unlock(&lock);
}
