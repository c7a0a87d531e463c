// A block waits for the last one, whose flag reaches the loop's condition by a roundabout way.
#include "check.h"

__shared__ int relayed;
__device__ int relayed_in_global[64];

struct ThroughShared {
    static __device__ bool sees(int *flag) {
        if (threadIdx.x == 0)
            relayed = *(volatile int *)flag;
        __syncthreads();
        bool seen = relayed;
        __syncthreads();
        return seen;
    }
};

struct ThroughGlobal {
    static __device__ bool sees(int *flag) {
        if (threadIdx.x == 40)
            relayed_in_global[blockIdx.x] = atomicAdd(flag, 0);
        __syncthreads();
        bool seen = relayed_in_global[blockIdx.x];
        __syncthreads();
        return seen;
    }
};

struct ThroughABranch {
    static __device__ bool sees(int *flag) {
        relayed = 0;
        __syncthreads();
        if (threadIdx.x == 0 && *(volatile int *)flag)
            relayed = 1;
        __syncthreads();
        bool seen = relayed;
        __syncthreads();
        return seen;
    }
};

// One warp polls, and the other votes on what it left in shared memory.
struct ThroughAnotherWarpsVote {
    static __device__ bool sees(int *flag) {
        if (threadIdx.x == 0)
            relayed = *(volatile int *)flag;
        __syncthreads();
        return __syncthreads_or(threadIdx.x == 63 && relayed);
    }
};

struct ThroughAShuffle {
    static __device__ bool sees(int *flag) {
        return __shfl_sync(~0u, threadIdx.x % 32 == 5 ? *(volatile int *)flag : 0, 5);
    }
};

struct ThroughLocalMemory {
    static __device__ bool sees(int *flag) {
        int cells[4] = {};
        cells[(threadIdx.x + flag[1]) % 4] = *(volatile int *)flag;
        return cells[threadIdx.x % 4];
    }
};

// Recursion keeps these out of the kernel.
__device__ __noinline__ void fetch(int *flag, int *into, int depth) {
    if (depth)
        fetch(flag, into, depth - 1), fetch(flag, into, depth - 1);
    else
        *into = *(volatile int *)flag;
}
__device__ __noinline__ int read_plainly(int *flag, int depth) {
    return depth ? read_plainly(flag, depth - 1) & read_plainly(flag + flag[1], depth - 1) : *flag;
}

struct ThroughACall {
    static __device__ bool sees(int *flag) {
        __shared__ int cells[64];
        fetch(flag, cells + threadIdx.x, flag[1]);
        return cells[threadIdx.x];
    }
};

struct ByACallBesideAFence {
    static __device__ bool sees(int *flag) { return __threadfence(), read_plainly(flag, flag[1]); }
};

// Its result comes straight from a loop that only retries.
struct ByALoopOfSwaps {
    static __device__ bool sees(int *flag) {
        int seen = 0, expected;
        do
            seen = atomicCAS(flag, expected = seen, seen);
        while (seen != expected);
        return seen;
    }
};

struct PastTheFirstCache {
    static __device__ bool sees(int *flag) {
        int seen;
        asm volatile("ld.global.cg.u32 %0, [%1];" : "=r"(seen) : "l"(flag) : "memory");
        return seen;
    }
};

struct PastAllCaches {
    static __device__ bool sees(int *flag) {
        int seen, unused;
        asm volatile("ld.global.cv.v2.u32 {%0, %1}, [%2];" : "=r"(seen), "=r"(unused) : "l"(flag) : "memory");
        return seen;
    }
};

template <class Way> __global__ void wait_for_last_block(int *flag, int *done) {
    if (blockIdx.x == gridDim.x - 1)
        *(volatile int *)flag = 1;
    while (!Way::sees(flag))
        ;
    atomicAdd(done, 1);
}

template <class Kernel> void check_ends(Kernel kernel) {
    int *flag = managed<int>(4), *done = managed<int>(1);
    void *arguments[] = {&flag, &done};
    OK(cudaLaunchCooperativeKernel(kernel, 3, 64, arguments));
    FINISH();
    CHECK(*done == 3 * 64);
}

CASE(through_shared_memory) { check_ends(wait_for_last_block<ThroughShared>); }
CASE(through_global_memory) { check_ends(wait_for_last_block<ThroughGlobal>); }
CASE(through_a_branch) { check_ends(wait_for_last_block<ThroughABranch>); }
CASE(through_another_warps_vote) { check_ends(wait_for_last_block<ThroughAnotherWarpsVote>); }
CASE(through_a_shuffle) { check_ends(wait_for_last_block<ThroughAShuffle>); }
CASE(through_local_memory) { check_ends(wait_for_last_block<ThroughLocalMemory>); }
CASE(through_a_call) { check_ends(wait_for_last_block<ThroughACall>); }
CASE(by_a_call_beside_a_fence) { check_ends(wait_for_last_block<ByACallBesideAFence>); }
CASE(by_a_loop_of_swaps) { check_ends(wait_for_last_block<ByALoopOfSwaps>); }
CASE(past_the_first_cache) { check_ends(wait_for_last_block<PastTheFirstCache>); }
CASE(past_all_caches) { check_ends(wait_for_last_block<PastAllCaches>); }

// Its address moves on only when a flag is seen.
__global__ void wait_for_each_block(int *flags, int *done) {
    ((volatile int *)flags)[blockIdx.x] = 1;
    for (int block = 0; block < gridDim.x;)
        block += PastTheFirstCache::sees(flags + block);
    atomicAdd(done, 1);
}

CASE(for_one_flag_after_another) { check_ends(wait_for_each_block); }
