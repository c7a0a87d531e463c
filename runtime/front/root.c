/* First object of Python's namespace: makes its copy of libc share heap, threads and keys with the host's. */
#include <cuze/boot.h>

#include <errno.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

static volatile cuze_host_libc host = {.marker = CUZE_HOST_MARKER};

/* clang-format off */
void *malloc(size_t size) { return host.malloc(size); }
void *calloc(size_t count, size_t size) { return host.calloc(count, size); }
void *realloc(void *block, size_t size) { return host.realloc(block, size); }
void free(void *block) { host.free(block); }
int posix_memalign(void **block, size_t align, size_t size) { return host.posix_memalign(block, align, size); }
void *aligned_alloc(size_t align, size_t size) { return memalign(align, size); }
size_t malloc_usable_size(void *block) { return host.malloc_usable_size(block); }
int pthread_key_create(pthread_key_t *key, void (*end)(void *)) { return host.pthread_key_create(key, end); }
int pthread_key_delete(pthread_key_t key) { return host.pthread_key_delete(key); }
void *pthread_getspecific(pthread_key_t key) { return host.pthread_getspecific(key); }
int pthread_setspecific(pthread_key_t key, const void *value) { return host.pthread_setspecific(key, value); }
int pthread_join(pthread_t thread, void **result) { return host.pthread_join(thread, result); }
int pthread_detach(pthread_t thread) { return host.pthread_detach(thread); }
/* clang-format on */

void cuze_hide_thread(bool is_hidden) {
    host.hide_thread(is_hidden);
}

void cuze_run_in_sight(cuze_callback *function, uintptr_t a, uintptr_t b, uintptr_t c) {
    host.run_in_sight(function, a, b, c);
}

void *memalign(size_t align, size_t size) {
    void *block;
    return posix_memalign(&block, align < sizeof block ? sizeof block : align, size) ? NULL : block;
}

typedef struct {
    void *(*run)(void *);
    void *argument;
} thread_start;

static void *enter_thread(void *opaque) {
    cuze_hide_thread(true);
    thread_start start = *(thread_start *)opaque;
    free(opaque);
    uselocale(LC_GLOBAL_LOCALE); /* sets up this libc's ctype tables for the thread */
    void *result = start.run(start.argument);
    cuze_hide_thread(false);
    return result;
}

/* Our threads start with signals blocked, so that the host's handlers run on the host's threads. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument) {
    thread_start *start = malloc(sizeof *start);
    if (!start)
        return EAGAIN;
    *start = (thread_start){run, argument};
    sigset_t blocked, previous;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &blocked, &previous);
    int error = host.pthread_create(thread, attributes, enter_thread, start);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    if (error)
        free(start);
    return error;
}

/* Importing `signal` takes over SIGINT even in an isolated interpreter. */
int sigaction(int number, const struct sigaction *action, struct sigaction *previous) {
    return host.sigaction(number, number == SIGINT ? NULL : action, previous);
}

/* Statics in this namespace must outlive the host's destructors, which may still call CUDA. */
int __cxa_atexit(void (*run)(void *), void *argument, void *library) {
    (void)run, (void)argument, (void)library;
    return 0;
}

static bool would_misdirect(const char *variable) {
    static const char *const starts[] = {"PYTHON", "__PYVENV_LAUNCHER__=", "LD_PRELOAD="};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
        if (strncmp(variable, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* Both libcs start with one environment array; Python gets a copy, without what would misdirect it. */
__attribute__((constructor)) static void copy_environment(void) {
    size_t count = 0;
    while (environ && environ[count])
        count++;
    char **copy = calloc(count + 1, sizeof *copy), **next = copy;
    for (size_t i = 0; copy && i < count; i++)
        if (!would_misdirect(environ[i]))
            *next++ = strdup(environ[i]);
    environ = copy;
}
