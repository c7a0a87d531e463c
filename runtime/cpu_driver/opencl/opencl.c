/* Hands SPIR-V to Intel's OpenCL CPU runtime. It shares our address space, so pointers need no translation.
 */
#include "opencl/opencl.h"

#include "base/settings.h"

#include <cuze/descriptors.h>
#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICE_TYPE_CPU = 2, BINARY_SIZES = 0x1165, BINARIES = 0x1166, BUILD_LOG = 0x1183 };

#define FUNCTIONS(X)                                                                                         \
    X(int, GetPlatformIDs, uint32_t, void **, uint32_t *)                                                    \
    X(int, GetDeviceIDs, void *, uint64_t, uint32_t, void **, uint32_t *)                                    \
    X(void *, CreateContext, void *, uint32_t, void **, void *, void *, int *)                               \
    X(void *, CreateCommandQueueWithProperties, void *, void *, void *, int *)                               \
    X(void *, CreateProgramWithIL, void *, const void *, size_t, int *)                                      \
    X(void *, CreateProgramWithBinary, void *, uint32_t, void **, const size_t *, const uint8_t *const *,    \
      int *, int *)                                                                                          \
    X(int, BuildProgram, void *, uint32_t, void **, const char *, void *, void *)                            \
    X(int, GetProgramBuildInfo, void *, void *, uint32_t, size_t, void *, size_t *)                          \
    X(int, GetProgramInfo, void *, uint32_t, size_t, void *, size_t *)                                       \
    X(void *, CreateKernel, void *, const char *, int *)                                                     \
    X(int, SetKernelArg, void *, uint32_t, size_t, const void *)                                             \
    X(int, EnqueueNDRangeKernel, void *, void *, uint32_t, size_t *, size_t *, size_t *, uint32_t, void *,   \
      void *)                                                                                                \
    X(int, Finish, void *)                                                                                   \
    X(int, ReleaseCommandQueue, void *)                                                                      \
    X(int, ReleaseKernel, void *)                                                                            \
    X(int, ReleaseProgram, void *)

static struct {
#define DECLARE(result, name, ...) result (*name)(__VA_ARGS__);
    FUNCTIONS(DECLARE)
    void *device, *context;
    pthread_key_t queue;
} cl;

/* The runtime's own .icd file holds a wrong path; pip puts it in the environment's lib folder. */
static void *open_runtime(void) {
    const char *chosen = driver_settings()->opencl_library;
    if (chosen && *chosen)
        return dlopen(chosen, RTLD_NOW);
    Dl_info self;
    char path[PATH_MAX];
    if (!dladdr((void *)open_runtime, &self))
        return NULL;
    const char *slash = strrchr(self.dli_fname, '/');
    snprintf(path, sizeof path, "%.*s/../../../../libintelocl.so", slash ? (int)(slash - self.dli_fname) : 0,
             self.dli_fname);
    void *library = dlopen(path, RTLD_NOW);
    return library ? library : dlopen("libintelocl.so", RTLD_NOW);
}

static void release_queue(void *queue) {
    cl.ReleaseCommandQueue(queue);
}

static const char *start_runtime(void) {
    void *library = open_runtime(), *platform;
    if (!library)
        return "libintelocl.so cannot be loaded";
#define BIND(result, name, ...)                                                                              \
    if (!(cl.name = dlsym(library, "cl" #name)))                                                             \
        return "it lacks cl" #name;
    FUNCTIONS(BIND)
    if (cl.GetPlatformIDs(1, &platform, NULL) ||
        cl.GetDeviceIDs(platform, DEVICE_TYPE_CPU, 1, &cl.device, NULL) ||
        !(cl.context = cl.CreateContext(NULL, 1, &cl.device, NULL, NULL, NULL)) ||
        pthread_key_create(&cl.queue, release_queue))
        return "it does not support this processor";
    return NULL;
}

/* The runtime's LLVM puts handlers of its own over the program's, for SIGTERM, SIGUSR1 and a dozen others. */
const char *opencl_start(void) {
    struct sigaction handlers[SIGSYS + 1];
    stack_t stack;
    sigaltstack(NULL, &stack);
    for (int number = 1; number <= SIGSYS; number++)
        sigaction(number, NULL, &handlers[number]);
    const char *failure = CUZE_ABOVE_STREAMS(start_runtime());
    for (int number = 1; number <= SIGSYS; number++) {
        struct sigaction current;
        if (sigaction(number, NULL, &current) == 0 && current.sa_handler != handlers[number].sa_handler)
            sigaction(number, &handlers[number], NULL);
    }
    sigaltstack(&stack, NULL);
    return failure;
}

static char *build_log(void *program) {
    size_t size = 0;
    cl.GetProgramBuildInfo(program, cl.device, BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    if (log)
        cl.GetProgramBuildInfo(program, cl.device, BUILD_LOG, size, log, NULL);
    return log;
}

void *opencl_build(const uint8_t *input, size_t size, bool is_spirv, const char *flags, char **log) {
    void *program = is_spirv
                        ? cl.CreateProgramWithIL(cl.context, input, size, NULL)
                        : cl.CreateProgramWithBinary(cl.context, 1, &cl.device, &size, &input, NULL, NULL);
    if (!program) {
        *log = strdup("Intel's OpenCL runtime does not recognise the module");
        return NULL;
    }
    bool exact = flags && strstr(flags, "-ze-fp32-correctly-rounded-divide-sqrt");
    const char *options = exact ? "-cl-std=CL3.0 -cl-fp32-correctly-rounded-divide-sqrt" : "-cl-std=CL3.0";
    if (CUZE_ABOVE_STREAMS(cl.BuildProgram(program, 1, &cl.device, options, NULL, NULL)) == 0)
        return program;
    *log = build_log(program);
    cl.ReleaseProgram(program);
    return NULL;
}

void opencl_binary(void *program, size_t *size, uint8_t *binary) {
    size_t needed = 0;
    cl.GetProgramInfo(program, BINARY_SIZES, sizeof needed, &needed, NULL);
    if (binary && *size >= needed)
        cl.GetProgramInfo(program, BINARIES, sizeof binary, &binary, NULL);
    *size = needed;
}

void *opencl_kernel(void *program, const char *name) {
    return cl.CreateKernel(program, name, NULL);
}

void opencl_release_kernel(void *kernel) {
    cl.ReleaseKernel(kernel);
}

void opencl_release_program(void *program) {
    cl.ReleaseProgram(program);
}

/* Each of our queues runs on its own thread, and so gets its own OpenCL queue. */
static void *own_queue(void) {
    void *queue = pthread_getspecific(cl.queue);
    if (queue)
        return queue;
    queue = cl.CreateCommandQueueWithProperties(cl.context, cl.device, NULL, NULL);
    return queue && pthread_setspecific(cl.queue, queue) == 0 ? queue : NULL;
}

bool opencl_run(const launch *work) {
    static pthread_mutex_t arguments_lock = PTHREAD_MUTEX_INITIALIZER;
    void *queue = own_queue();
    if (!queue)
        return false;
    size_t local[] = {work->group_size, 1, 1};
    size_t global[] = {local[0] * work->groups[0], work->groups[1], work->groups[2]};
    pthread_mutex_lock(&arguments_lock);
    int error = cl.SetKernelArg(work->opencl_kernel, BYTES_ARGUMENT, work->argument_size, work->arguments) ||
                cl.SetKernelArg(work->opencl_kernel, SHARED_ARGUMENT, work->shared_size, NULL) ||
                cl.EnqueueNDRangeKernel(queue, work->opencl_kernel, 3, NULL, global, local, 0, NULL, NULL);
    pthread_mutex_unlock(&arguments_lock);
    return !error && cl.Finish(queue) == 0;
}
