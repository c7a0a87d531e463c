/* The way from a library's stubs into the one Python, which the first call of any library starts. */
#include <cuze/boot.h>
#include <cuze/descriptors.h>
#include <cuze/front.h>
#include <cuze/locate.h>
#include <cuze/remedies.h>
#include <cuze/sanitizers.h>
#include <cuze/valgrind.h>

#include <dlfcn.h>
#include <limits.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xmmintrin.h>

#define CANNOT_START "cuze: cannot start: "

enum { DEFAULT_MXCSR = 0x1f80 };

/* Python counts on rounding to nearest, without traps. The program's modes and flags come back afterwards. */
#define IN_PYTHON(work)                                                                                      \
    ({                                                                                                       \
        unsigned programs_state = _mm_getcsr();                                                              \
        _mm_setcsr(DEFAULT_MXCSR);                                                                           \
        cuze_silence_valgrind(true);                                                                         \
        __auto_type outcome = (work);                                                                        \
        cuze_silence_valgrind(false);                                                                        \
        _mm_setcsr(programs_state);                                                                          \
        outcome;                                                                                             \
    })

static _Atomic(const cuze_boot_result *) python;
/* Null until Python knows this library. It numbers our entry points from `first_index` on. */
static _Atomic(const cuze_direct_row *) direct_rows;
static atomic_int first_index;
static atomic_bool failed, watches_forks;

__attribute__((format(printf, 1, 2))) static const cuze_boot_result *fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!atomic_exchange(&failed, true))
        vfprintf(stderr, format, arguments);
    va_end(arguments);
    return NULL;
}

/* Boot works in its constructor, so the loader's lock is the only start-up lock: any other one would
 * deadlock with a thread that calls us from a library constructor. */
static const cuze_boot_result *start_python(void) {
    char folder[PATH_MAX], path[PATH_MAX + 32];
    if (!cuze_locate_libraries(folder, sizeof folder)) {
        const char *home = getenv("CUZE_HOME");
        return fail(CANNOT_START "%s is away from its package%s; set CUZE_HOME to the folder that holds the "
                                 "file that `cuze path` prints\n",
                    cuze_this_library.soname, home && *home ? ", and so is CUZE_HOME" : "");
    }
    snprintf(path, sizeof path, "%s/libcuze_boot.so", folder);
    void *boot = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const cuze_boot_result *result = boot ? dlsym(boot, "cuze_boot") : NULL;
    if (!result) {
        const char *cause = dlerror();
        return fail(CANNOT_START "%s; %s\n", cause, cuze_remedy_for_start(cause));
    }
    if (!result->dispatch)
        return fail(CANNOT_START "%s\n", result->failure);
    return python = result;
}

static const cuze_boot_result *running_python(void) {
    return python || failed ? python : CUZE_ABOVE_STREAMS(start_python());
}

/* If another thread is starting Python, this waits for it: a child could not finish that. */
static void before_fork(void) {
    if (running_python())
        python->before_fork();
}

static void after_fork_in_parent(void) {
    if (python)
        python->after_fork(false);
}

static void after_fork_in_child(void) {
    if (python)
        python->after_fork(true);
    if (!cuze_this_library.survives_fork) {
        direct_rows = NULL;
        failed = true;
    }
}

/* Threads may race through this; Python gives them all one answer. */
__attribute__((noinline, cold)) static const cuze_direct_row *attach(void) {
    if (!atomic_exchange(&watches_forks, true))
        pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    if (failed || !running_python())
        return NULL;
    const cuze_direct_row *rows = NULL;
    int first = python->attach(cuze_this_library.name, cuze_slot_functions, environ, &rows);
    if (first == CUZE_DECLINED) {
        failed = true;
        return NULL;
    }
    first_index = first;
    return direct_rows = rows;
}

static inline int call(int index, const uint64_t *words, int count) {
    const cuze_direct_row *rows = direct_rows;
    if (!rows && !(rows = IN_PYTHON(attach())))
        return cuze_this_library.not_started;
    cuze_direct_function direct = __atomic_load_n(&rows[index].function, __ATOMIC_ACQUIRE);
    int status = direct ? direct(words, rows[index].options) : CUZE_DECLINED;
    if (status != CUZE_DECLINED)
        return status;
    status = IN_PYTHON(python->dispatch(first_index + index, words, count));
    return status == CUZE_DECLINED ? cuze_this_library.internal_error : status;
}

int cuze_call(int index, const uint64_t *words, int count) {
    cuze_begin_call();
    int status = call(index, words, count);
    cuze_end_call();
    return status;
}
