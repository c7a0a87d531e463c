// Long runs, which must end with the right results and no more memory than they had early on.
#include "check.h"

#include <cuda.h>
#include <thread>

static long resident_kilobytes() {
    long size, resident;
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(fscanf(file, "%ld %ld", &size, &resident) == 2);
    fclose(file);
    return resident * 4;
}

template <class Work> void stays_flat(int warm_up, int rounds, long slack, Work work) {
    for (int round = 0; round < warm_up; round++)
        work();
    long before = resident_kilobytes();
    for (int round = warm_up; round < rounds; round++)
        work();
    CHECK(resident_kilobytes() - before < slack);
}

CASE(a_million_records_and_waits) {
    cudaStream_t a, b;
    cudaEvent_t timed, plain;
    OK(cudaStreamCreate(&a));
    OK(cudaStreamCreate(&b));
    OK(cudaEventCreate(&timed));
    OK(cudaEventCreateWithFlags(&plain, cudaEventDisableTiming));
    stays_flat(50000, 500000, 8192, [&] {
        OK(cudaEventRecord(timed, a));
        OK(cudaStreamWaitEvent(b, timed));
        OK(cudaEventRecord(plain, b));
        OK(cudaStreamWaitEvent(a, plain));
    });
    OK(cudaDeviceReset());
}

#define DO(...) CHECK((__VA_ARGS__) == CUDA_SUCCESS)

static void use_a_context(unsigned amount) {
    const char *ptx = ".version 7.0\n.target sm_70\n.address_size 64\n.visible .entry add(.param .u64 p, .param .u32 n) {"
                      ".reg .u64 a; .reg .u32 b; ld.param.u64 a, [p]; ld.param.u32 b, [n]; red.add.u32 [a], b; }";
    CUcontext context;
    CUmodule module;
    CUfunction add;
    CUstream streams[2];
    CUevent event;
    CUdeviceptr total, scratch;
    DO(cuCtxCreate(&context, 0, 0, 0));
    DO(cuModuleLoadData(&module, ptx));
    DO(cuModuleGetFunction(&add, module, "add"));
    DO(cuStreamCreate(streams, 0));
    DO(cuStreamCreate(streams + 1, 1));
    DO(cuEventCreate(&event, 0));
    DO(cuMemAlloc(&total, 4));
    DO(cuMemsetD32Async(total, 0, 1, streams[0]));
    void *args[] = {&total, &amount};
    for (int turn = 0; turn < 10; turn++) {
        DO(cuMemAllocAsync(&scratch, 1000, streams[turn % 2]));
        DO(cuLaunchKernel(add, 4, 1, 1, 64, 1, 1, 0, streams[turn % 2], args, 0));
        DO(cuMemFreeAsync(scratch, streams[turn % 2]));
        DO(cuEventRecord(event, streams[turn % 2]));
        DO(cuStreamWaitEvent(streams[!(turn % 2)], event, 0));
    }
    unsigned result;
    DO(cuMemcpyDtoH(&result, total, 4));
    CHECK(result == 10 * 256 * amount);
    DO(cuLaunchKernel(add, 4, 1, 1, 64, 1, 1, 0, streams[1], args, 0));
    if (amount % 2)
        DO(cuModuleUnload(module));
    DO(cuCtxDestroy(context));
}

CASE(sixteen_threads_create_use_and_destroy_contexts) {
    DO(cuInit(0));
    stays_flat(15, 60, 16384, [] {
        std::vector<std::thread> threads;
        for (unsigned number = 1; number <= 16; number++)
            threads.emplace_back(use_a_context, number);
        for (auto &thread : threads)
            thread.join();
    });
}
