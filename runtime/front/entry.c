/* The way from a generated stub into Python, which the first call starts. */
#include <cuze/boot.h>
#include <cuze/front.h>

#include <dlfcn.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>

static _Atomic(const cuze_boot_result *) python;
static atomic_bool failed, hooks_installed;

/* A forked child has none of our threads, so it must not enter Python again. */
static void after_fork(void) {
    python = NULL;
    failed = true;
}

static void at_exit(void) {
    if (python)
        cuze_call(cuze_exit_index, NULL);
}

static const cuze_boot_result *fail(const char *reason) {
    if (!atomic_exchange(&failed, true))
        fprintf(stderr, "cuze: cannot start: %s\n", reason);
    return NULL;
}

/* Boot works in its constructor, so the loader's lock is the only start-up lock: any other one would
 * deadlock with a thread that calls CUDA from a library constructor. */
static const cuze_boot_result *start(void) {
    char folder[PATH_MAX], path[PATH_MAX + 32];
    if (!cuze_locate_libraries(folder, sizeof folder))
        return fail("libcuda.so.1 is away from its package; set CUZE_HOME to the folder that holds the file "
                    "that `cuze path` prints");
    snprintf(path, sizeof path, "%s/libcuze_boot.so", folder);
    void *boot = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const cuze_boot_result *result = boot ? dlsym(boot, "cuze_boot") : NULL;
    if (!result)
        return fail(dlerror());
    if (!result->dispatch)
        return fail(result->failure);
    result->publish_slots(cuze_slot_functions);
    return result;
}

CUresult cuze_call(int index, const uint64_t *arguments) {
    const cuze_boot_result *started = python;
    if (__builtin_expect(!started, 0)) {
        if (failed || !(started = start()))
            return CUDA_ERROR_NOT_INITIALIZED;
        if (!atomic_exchange(&hooks_installed, true))
            pthread_atfork(NULL, NULL, after_fork);
        python = started;
    }
    const cuze_direct_row *row = started->direct + index;
    cuze_direct_function direct = __atomic_load_n(&row->function, __ATOMIC_ACQUIRE);
    int status = direct ? direct(arguments, row->options) : CUZE_DECLINED;
    return status == CUZE_DECLINED ? started->dispatch(index, arguments) : status;
}

/* Exit handlers run in reverse order, so one that is added after Level Zero is loaded runs before it dies. */
CUresult cuInit(unsigned int flags) {
    static atomic_bool registered;
    CUresult result = cuze_call(cuze_init_index, (uint64_t[]){flags});
    if (result == CUDA_SUCCESS && !atomic_exchange(&registered, true))
        atexit(at_exit);
    return result;
}
