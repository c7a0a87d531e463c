// A kernel's fault becomes a sticky error, and the process lives on. Each case needs a process of its own.
#include "check.h"

#include <cassert>
#include <csetjmp>
#include <csignal>

__global__ void write_to(int *place) { *place = 1; }
__global__ void stop() { __trap(); }
__global__ void insist(int limit) { assert(threadIdx.x < limit); __syncthreads(); }
__device__ __noinline__ int descend(volatile int *above, int depth) {
    volatile int frame[32];
    frame[depth % 32] = depth;
    return depth ? descend(frame, depth - 1) + above[1] : 0;
}
__global__ void overflow(int *out) { *out = descend(out, 1 << 24); }

static void expect_sticky(cudaError_t error) {
    void *memory;
    CHECK(cudaDeviceSynchronize() == error && cudaMalloc(&memory, 4) == error && cudaStreamQuery(0) == error);
}

CASE(illegal_address) {
    write_to<<<50, 64>>>((int *)16);
    expect_sticky(cudaErrorIllegalAddress);
}

CASE(trap) {
    stop<<<2, 64>>>();
    expect_sticky(cudaErrorLaunchFailure);
}

CASE(failed_assertion) {
    insist<<<1, 64>>>(63);
    expect_sticky(cudaErrorAssert);
}

CASE(stack_overflow) {
    overflow<<<1, 32>>>(managed<int>(2));
    expect_sticky(cudaErrorIllegalAddress);
}

static sigjmp_buf recovery;

CASE(the_host_keeps_its_own_handler) {
    int *fine = managed<int>(1);
    static volatile int caught;
    for (int round = 0; round < 3; round++) {
        if (round < 2)
            signal(SIGSEGV, [](int) { caught = caught + 1, siglongjmp(recovery, 1); });
        write_to<<<1, 1>>>(fine);
        FINISH();
        if (!sigsetjmp(recovery, 1))
            *(volatile int *)8 = 0;
    }
    CHECK(caught == 3);
    write_to<<<1, 1>>>(nullptr);
    expect_sticky(cudaErrorIllegalAddress);
}
