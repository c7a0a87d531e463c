// What CUDA promises about threads that wait for each other.
#include "check.h"

#include <cooperative_groups.h>

__global__ void leave_early(int *out, int *handed) {
    __shared__ int values[96];
    int i = threadIdx.x;
    for (int round = 0; round < 3; round++) {
        if (i >= 70 - 25 * round)
            return;
        values[i] = handed[i] = i + round;
        __syncthreads();
        out[i] += values[19 - i % 20] + handed[(i + 1) % 20] + __syncthreads_count(i % 2);
    }
}

CASE(exited_threads_do_not_hold_up_a_barrier) {
    int *out = managed<int>(96);
    leave_early<<<1, 96>>>(out, managed<int>(96));
    FINISH();
    for (int i = 0; i < 96; i++) {
        int expected = 0;
        for (int round = 0; round < 3 && i < 70 - 25 * round; round++)
            expected += 19 - i % 20 + (i + 1) % 20 + 2 * round + (70 - 25 * round) / 2;
        CHECK(out[i] == expected);
    }
}

__global__ void take_turns(int *lock, volatile int *total) {
    while (atomicCAS(lock, 0, 1))
        ;
    __threadfence();
    *total = *total + 1;
    __threadfence();
    atomicExch(lock, 0);
}

CASE(a_lock_is_contended_within_a_warp) {
    int *words = managed<int>(2);
    take_turns<<<3, 70>>>(words, words + 1);
    FINISH();
    CHECK(words[1] == 210);
}

__global__ void wait_for_later_warp(int *out) {
    __shared__ volatile int turn;
    turn = 3;
    __syncthreads();
    while (turn != threadIdx.x / 32)
        ;
    if (threadIdx.x % 32 == 0) {
        *out = *out * 10 + turn;
        __threadfence_block();
    }
    __syncwarp();
    turn = threadIdx.x / 32 - 1;
}

CASE(a_warp_spins_on_a_later_warp) {
    int *out = managed<int>(1);
    wait_for_later_warp<<<1, 128>>>(out);
    FINISH();
    CHECK(*out == 3210);
}

__global__ void wait_for_block(volatile int *done, int step) {
    int other = blockIdx.x + step;
    if (threadIdx.x == 0 && other >= 0 && other < gridDim.x)
        while (!done[other])
            ;
    __syncthreads();
    done[blockIdx.x] = other >= 0 && other < gridDim.x ? done[other] + 1 : 1;
}

CASE(a_block_spins_on_an_earlier_block) {
    int *done = managed<int>(300);
    wait_for_block<<<300, 64>>>(done, -1);
    FINISH();
    CHECK(done[299] == 300);
}

CASE(a_block_spins_on_a_later_resident_block) {
    int *done = managed<int>(6);
    wait_for_block<<<6, 64>>>(done, 1);
    FINISH();
    CHECK(done[0] == 6);
}

__device__ int exchange_a(int value) { asm volatile("shfl.sync.bfly.b32 %0, %0, 1, 31, -1;" : "+r"(value)); return value; }
__device__ int exchange_b(int value) { asm volatile("shfl.sync.bfly.b32 %0, %0, 0x1, 31, -1;" : "+r"(value)); return value; }

__global__ void meet_from_branches(volatile int *out) {
    int i = threadIdx.x;
    if (i % 2) {
        out[i] = 1;
        out[i] = exchange_a(i);
    } else {
        out[i] = exchange_b(100 + i);
        out[64 + i] = 2;
    }
}

CASE(warp_operations_meet_from_different_branches) {
    int *out = managed<int>(128);
    meet_from_branches<<<1, 64>>>(out);
    FINISH();
    for (int i = 0; i < 64; i++)
        CHECK(out[i] == (i % 2 ? 100 + i - 1 : i + 1));
}

__global__ void shuffle_after_long_loop(volatile int *out) {
    int value = threadIdx.x;
    for (int turn = 0; turn < (threadIdx.x == 5 ? 1000000 : 1); turn++)
        value = value * 3 % 1000003;
    out[threadIdx.x] = __shfl_sync(~0u, value, 5);
}

CASE(a_shuffle_waits_for_a_slow_lane) {
    int *out = managed<int>(32), expected = 5;
    shuffle_after_long_loop<<<1, 32>>>(out);
    FINISH();
    for (int turn = 0; turn < 1000000; turn++)
        expected = expected * 3 % 1000003;
    CHECK(out[0] == expected && out[31] == expected);
}

__global__ void produce_and_consume(int *out) {
    __shared__ volatile int item[32];
    for (int round = 1; round <= 4; round++)
        if (threadIdx.x < 32) {
            asm volatile("bar.sync 1, 64;" ::: "memory");
            out[threadIdx.x] += item[31 - threadIdx.x];
            asm volatile("bar.arrive 2, 64;" ::: "memory");
        } else {
            item[threadIdx.x - 32] = round * threadIdx.x;
            asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
        }
}

CASE(named_barriers_pass_items_between_warps) {
    int *out = managed<int>(32);
    produce_and_consume<<<1, 64>>>(out);
    FINISH();
    CHECK(out[0] == 630 && out[31] == 320);
}

__global__ void wait_for_flag(volatile int *flag) { while (!*flag); }
__global__ void raise_flag(volatile int *flag) { *flag = 1; }

CASE(a_spinning_kernel_does_not_starve_another_stream) {
    int *flag = managed<int>(1);
    cudaStream_t a, b;
    OK(cudaStreamCreate(&a));
    OK(cudaStreamCreate(&b));
    raise_flag<<<1, 1>>>(flag);
    FINISH();
    *flag = 0;
    wait_for_flag<<<8, 32, 0, a>>>(flag);
    raise_flag<<<1, 1, 0, b>>>(flag);
    FINISH();
}

__global__ void rotate_through_grid(int *values) {
    auto grid = cooperative_groups::this_grid();
    for (int round = 0; round < 5; round++) {
        int next = values[(grid.thread_rank() + 100) % grid.size()];
        grid.sync();
        values[grid.thread_rank()] = next + 1;
        grid.sync();
    }
}

CASE(a_cooperative_grid_synchronises) {
    int processors, *values = managed<int>(1 << 20);
    OK(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
    int blocks = 3 * processors, size = blocks * 64;
    for (int i = 0; i < size; i++)
        values[i] = i;
    void *args[] = {&values};
    OK(cudaLaunchCooperativeKernel((void *)rotate_through_grid, blocks, 64, args));
    FINISH();
    for (int i = 0; i < size; i++)
        CHECK(values[i] == (i + 500) % size + 5);
}
