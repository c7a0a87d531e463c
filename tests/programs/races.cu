// For the sanitizers and valgrind. Cases whose names start with "bad" have a bug of their own.
#include <unistd.h>

#include <atomic>
#include <thread>

#include "check.h"

__global__ void add(int *values, int amount) { values[threadIdx.x] += amount; }

static int counter;

static void use_a_stream() {
    cudaStream_t stream;
    int *device, *pinned;
    OK(cudaStreamCreate(&stream));
    OK(cudaMalloc(&device, 128));
    OK(cudaMallocHost(&pinned, 128));
    for (int round = 0; round < 20; round++) {
        pinned[0] = round;
        OK(cudaMemcpyAsync(device, pinned, 128, cudaMemcpyDefault, stream));
        add<<<1, 32, 0, stream>>>(device, 1);
        OK(cudaMemcpyAsync(pinned, device, 128, cudaMemcpyDefault, stream));
        OK(cudaLaunchHostFunc(stream, [](void *value) { ++*(int *)value; }, pinned));
        OK(cudaStreamAddCallback(stream, [](cudaStream_t, cudaError_t, void *value) { ++*(int *)value; }, pinned, 0));
        OK(cudaStreamSynchronize(stream));
        CHECK(pinned[0] == round + 3);
    }
    OK(cudaFreeHost(pinned));
    OK(cudaFree(device));
    OK(cudaStreamDestroy(stream));
}

CASE(threads_use_streams_and_callbacks) {
    std::thread threads[] = {std::thread(use_a_stream), std::thread(use_a_stream), std::thread(use_a_stream)};
    for (std::thread &each : threads)
        each.join();
}

CASE(a_user_object_is_destroyed) {
    static std::atomic<bool> is_destroyed;
    cudaUserObject_t object;
    OK(cudaFree(nullptr));
    auto destroy = [](void *value) { delete (int *)value, is_destroyed = true; };
    OK(cudaUserObjectCreate(&object, new int(1), destroy, 1, cudaUserObjectNoDestructorSync));
    OK(cudaUserObjectRelease(object));
    while (!is_destroyed)
        usleep(1000);
}

// Relaxed, so that it orders nothing.
static std::atomic<bool> has_counted;
static void count_first(void * = nullptr) { counter++, has_counted.store(true, std::memory_order_relaxed); }
static void count_second() {
    while (!has_counted.load(std::memory_order_relaxed))
        usleep(1000);
    counter++;
}

CASE(bad_threads_race) {
    std::thread other([] { use_a_stream(), count_first(); });
    use_a_stream();
    count_second();
    other.join();
}

CASE(bad_callback_races) {
    OK(cudaLaunchHostFunc(0, count_first, nullptr));
    count_second();
    FINISH();
}

CASE(bad_callback_overruns) {
    OK(cudaLaunchHostFunc(0, [](void *block) { counter = ((volatile int *)block)[1]; }, malloc(4)));
    FINISH();
}

CASE(bad_program_leaks) {
    use_a_stream();
    std::thread([] { static void *volatile block = malloc(1234); block = nullptr; }).join();
}
