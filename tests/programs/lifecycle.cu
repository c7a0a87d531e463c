// The driver in awkward places: racing threads, exit handlers, forks and other processes.
#include "check.h"

#include <sys/wait.h>
#include <thread>
#include <unistd.h>

__global__ void put(int *place, int value) { *place = value; }

static void round_trip(int value) {
    int *device, result = 0;
    OK(cudaMalloc(&device, 4));
    put<<<1, 1>>>(device, value);
    OK(cudaMemcpy(&result, device, 4, cudaMemcpyDeviceToHost));
    OK(cudaFree(device));
    CHECK(result == value);
}

CASE(many_threads_race_to_the_first_call) {
    std::vector<std::thread> threads;
    for (int number = 1; number <= 32; number++)
        threads.emplace_back(round_trip, number);
    for (auto &thread : threads)
        thread.join();
}

static struct Holder {
    void *memory = nullptr;
    void release() {
        cudaError_t status = memory ? cudaFree(memory) : cudaSuccess;
        if (status != cudaSuccess && status != cudaErrorCudartUnloading)
            _exit(1);
    }
    ~Holder() { release(); }
} in_destructor, *in_handler;

CASE(memory_is_freed_during_exit) {
    in_handler = new Holder;
    atexit([] { in_handler->release(); });
    OK(cudaMalloc(&in_destructor.memory, 4));
    OK(cudaMalloc(&in_handler->memory, 4));
}

CASE(a_forked_child_fails_cleanly_and_no_stray_child_appears) {
    round_trip(1);
    void *memory;
    if (!fork())
        _exit(cudaMalloc(&memory, 4));
    int status;
    CHECK(wait(&status) > 0 && WEXITSTATUS(status) == cudaErrorInitializationError && wait(&status) < 0);
    round_trip(2);
}

CASE(memory_and_events_are_shared_with_another_process) {
    struct { cudaIpcMemHandle_t memory; cudaIpcEventHandle_t event; } handles;
    int channel[2], *device, result, status;
    cudaEvent_t event;
    CHECK(pipe(channel) == 0);
    if (!fork()) {
        close(channel[1]);
        CHECK(read(channel[0], &handles, sizeof handles) == sizeof handles);
        OK(cudaIpcOpenMemHandle((void **)&device, handles.memory, cudaIpcMemLazyEnablePeerAccess));
        OK(cudaIpcOpenEventHandle(&event, handles.event));
        OK(cudaStreamWaitEvent(0, event));
        OK(cudaMemcpy(&result, device, 4, cudaMemcpyDeviceToHost));
        put<<<1, 1>>>(device, result + 1);
        FINISH();
        OK(cudaIpcCloseMemHandle(device));
        exit(0);
    }
    OK(cudaMalloc(&device, 4));
    OK(cudaEventCreateWithFlags(&event, cudaEventInterprocess | cudaEventDisableTiming));
    OK(cudaIpcGetMemHandle(&handles.memory, device));
    OK(cudaIpcGetEventHandle(&handles.event, event));
    put<<<1, 1>>>(device, 41);
    OK(cudaEventRecord(event));
    CHECK(write(channel[1], &handles, sizeof handles) == sizeof handles && wait(&status) > 0 && status == 0);
    OK(cudaMemcpy(&result, device, 4, cudaMemcpyDeviceToHost));
    CHECK(result == 42);
}

CASE(two_devices_reach_each_other) {
    int *first, *second, result, reaches;
    OK(cudaMalloc(&first, 4));
    OK(cudaSetDevice(1));
    OK(cudaMalloc(&second, 4));
    OK(cudaDeviceCanAccessPeer(&reaches, 1, 0));
    OK(cudaDeviceEnablePeerAccess(0, 0));
    put<<<1, 1>>>(first, 8);
    OK(cudaMemcpyPeer(second, 1, first, 0, 4));
    OK(cudaMemcpy(&result, second, 4, cudaMemcpyDeviceToHost));
    CHECK(reaches && result == 8);
}
