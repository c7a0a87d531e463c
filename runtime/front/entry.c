/* The way from a generated stub into Python, which the first call starts. */
#include <cuze/boot.h>
#include <cuze/front.h>

#include <dlfcn.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>

static _Atomic(cuze_dispatch_function) dispatch;
static atomic_bool failed, hooks_installed;

/* A forked child has none of our threads, so it must not enter Python again. */
static void after_fork(void) {
    dispatch = NULL;
    failed = true;
}

static void at_exit(void) {
    cuze_dispatch_function run = dispatch;
    if (run)
        run(cuze_exit_index, NULL);
}

static cuze_dispatch_function fail(const char *reason) {
    if (!atomic_exchange(&failed, true))
        fprintf(stderr, "cuze: cannot start: %s\n", reason);
    return NULL;
}

/* Boot works in its constructor, so the loader's lock is the only start-up lock: any other one would
 * deadlock with a thread that calls CUDA from a library constructor. */
static cuze_dispatch_function start(void) {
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
    return result->dispatch;
}

CUresult cuze_call(int index, const uint64_t *arguments) {
    cuze_dispatch_function run = dispatch;
    if (__builtin_expect(run != NULL, 1))
        return run(index, arguments);
    if (failed || !(run = start()))
        return CUDA_ERROR_NOT_INITIALIZED;
    if (!atomic_exchange(&hooks_installed, true))
        pthread_atfork(NULL, NULL, after_fork);
    dispatch = run;
    return run(index, arguments);
}

/* Exit handlers run in reverse order, so one that is added after Level Zero is loaded runs before it dies. */
CUresult cuInit(unsigned int flags) {
    static atomic_bool registered;
    CUresult result = cuze_call(cuze_init_index, (uint64_t[]){flags});
    if (result == CUDA_SUCCESS && !atomic_exchange(&registered, true))
        atexit(at_exit);
    return result;
}
