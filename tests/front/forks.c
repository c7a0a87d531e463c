/* Forks again and again while other threads start Python, import modules and make calls. Each child uses NVML. */
#include <cuda.h>
#include <nvml.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d failed\n", __LINE__), _exit(1)))

static atomic_bool has_begun, is_done;

static void *ask_nvml(void *unused) {
    nvmlDevice_t device;
    nvmlMemory_t memory;
    CHECK(!nvmlInit() && !nvmlDeviceGetHandleByIndex(0, &device) && !nvmlDeviceGetMemoryInfo(device, &memory));
    CHECK(memory.total && !nvmlShutdown());
    return NULL;
}

static void *use_cuda(void *unused) {
    CUcontext context;
    CUdeviceptr address;
    CHECK(!cuInit(0) && !cuDevicePrimaryCtxRetain(&context, 0) && !cuCtxSetCurrent(context));
    has_begun = true;
    CHECK(!cuMemAlloc(&address, 4096) && !cuMemsetD8(address, 1, 4096) && !cuMemFree(address));
    return NULL;
}

static void *repeat_on_new_threads(void *work) {
    for (pthread_t thread; !is_done;)
        CHECK(!pthread_create(&thread, NULL, work, NULL) && !pthread_join(thread, NULL));
    return NULL;
}

/* The arguments are the number of forks, and the microseconds before each. */
int main(int count, char **words) {
    void *work[] = {use_cuda, ask_nvml, use_cuda, ask_nvml};
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        CHECK(!pthread_create(threads + i, NULL, repeat_on_new_threads, work[i]));
    int forks = atoi(words[1]), status;
    for (int i = 0; i < forks; i++) {
        usleep(atoi(words[2]));
        bool used_cuda = has_begun;
        if (fork() == 0) {
            pthread_t thread;
            CHECK(!pthread_create(&thread, NULL, ask_nvml, NULL) && !pthread_join(thread, NULL));
            ask_nvml(NULL);
            CHECK(!used_cuda || cuInit(0) == CUDA_ERROR_NOT_INITIALIZED);
            exit(0);
        }
    }
    is_done = true;
    for (int i = 0; i < 4; i++)
        CHECK(!pthread_join(threads[i], NULL));
    for (int i = 0; i < forks; i++)
        CHECK(wait(&status) > 0 && status == 0);
}
