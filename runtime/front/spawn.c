/* Starts a process that the program hears nothing of: no SIGCHLD comes, and wait() does not find it.
 *
 * A child can ask to end without a signal, which also hides it from wait(), but exec undoes that. So such a
 * child only goes between: it starts the process and leaves it an orphan. */
#include <cuze/host.h>
#include <cuze/valgrind.h>

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STACK_SIZE = 64 << 10 };

typedef struct {
    char **command, **environment;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
} order;

static int go_between(void *opaque) {
    order *given = opaque;
    int error = posix_spawn(NULL, given->command[0], &given->actions, &given->attributes, given->command,
                            given->environment);
    /* valgrind would print a report on this copy of the program, at any end that it sees coming. */
    if (!error && cuze_is_under_valgrind() && setsid() > 0)
        kill(-getpid(), SIGKILL);
    return error;
}

static int run_between(order *given, char *stack_top) {
    int child = clone(go_between, stack_top, CLONE_VM | CLONE_VFORK, given);
    if (child < 0 && errno == EINVAL) /* QEMU's user mode knows no child without a signal */
        child = clone(go_between, stack_top, CLONE_VM | CLONE_VFORK | SIGCHLD, given);
    if (child < 0)
        return errno;
    int status = 0;
    waitpid(child, &status, __WALL);
    return WEXITSTATUS(status);
}

int cuze_host_spawn(char **command, char **environment, const int *descriptors, int count) {
    char *stack = malloc(STACK_SIZE);
    if (!stack)
        return ENOMEM;
    sigset_t all, none, previous;
    sigfillset(&all);
    sigemptyset(&none);

    order given = {.command = command, .environment = environment};
    posix_spawn_file_actions_init(&given.actions);
    for (int number = 0; number < count; number++)
        posix_spawn_file_actions_adddup2(&given.actions, descriptors[number], number);
    posix_spawnattr_init(&given.attributes);
    posix_spawnattr_setsigmask(&given.attributes, &none);
    posix_spawnattr_setsigdefault(&given.attributes, &all);
    posix_spawnattr_setflags(&given.attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    /* The child shares our memory, so none of the program's handlers may run in it. */
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    int error = run_between(&given, stack + STACK_SIZE);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);

    posix_spawnattr_destroy(&given.attributes);
    posix_spawn_file_actions_destroy(&given.actions);
    free(stack);
    return error;
}

bool cuze_host_adopts_orphans(void) {
    int is_subreaper = 0;
    prctl(PR_GET_CHILD_SUBREAPER, &is_subreaper);
    return is_subreaper || getpid() == 1;
}
