// CUDA's functions for sm_90's arithmetic and atomics.
#include <cuda_bf16.h>
#include <random>

#include "check.h"

enum { BLOCKS = 16, THREADS = 128, ALL = BLOCKS * THREADS, RESULTS = 32 };

// The host has these functions too, written in plain C++.
__host__ __device__ void dynamic_programming(unsigned a, unsigned b, unsigned c, unsigned *out) {
    bool high, low;
    *out++ = __vimax3_s32(a, b, c);
    *out++ = __vimin3_u32(a, b, c);
    *out++ = __vimax3_s16x2(a, b, c);
    *out++ = __vimin3_s16x2(a, b, c);
    *out++ = __vimax3_u16x2(a, b, c);
    *out++ = __vimin3_u16x2(a, b, c);
    *out++ = __vimax_s32_relu(a, b);
    *out++ = __vimin_s32_relu(a, b);
    *out++ = __vimax_s16x2_relu(a, b);
    *out++ = __vimin_s16x2_relu(a, b);
    *out++ = __vimax3_s32_relu(a, b, c);
    *out++ = __vimin3_s16x2_relu(a, b, c);
    *out++ = __viaddmax_u32(a, b, c);
    *out++ = __viaddmin_s32_relu(a / 4, b / 4, c);
    *out++ = __viaddmax_s16x2(a, b, c);
    *out++ = __viaddmin_u16x2(a, b, c);
    *out++ = __viaddmax_s16x2_relu(a, b, c);
    *out++ = __viaddmin_s16x2_relu(a, b, c);
    *out++ = __vibmax_s32(a, b, &low), *out++ = low;
    *out++ = __vibmin_u32(a, b, &low), *out++ = low;
    *out++ = __vibmax_s16x2(a, b, &high, &low), *out++ = 2 * high + low;
    *out++ = __vibmin_s16x2(a, b, &high, &low), *out++ = 2 * high + low;
    *out++ = __vibmax_u16x2(a, b, &high, &low), *out++ = 2 * high + low;
    *out++ = __vibmin_u16x2(a, b, &high, &low), *out++ = 2 * high + low;
}

__device__ unsigned thread_number() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void run_dynamic_programming(const unsigned *in, unsigned *out) {
    unsigned at = thread_number();
    dynamic_programming(in[3 * at], in[3 * at + 1], in[3 * at + 2], out + RESULTS * at);
}

CASE(dpx_functions_agree_with_the_host) {
    unsigned *in = managed<unsigned>(3 * ALL), *out = managed<unsigned>(RESULTS * ALL);
    const unsigned edges[] = {0, 1, 0x7fff, 0x8000, 0xffff};
    std::mt19937 random(1);
    auto half = [&] { return random() % 2 ? edges[random() % 5] : random() & 0xffff; };
    for (int at = 0; at < 3 * ALL; at++)
        in[at] = half() << 16, in[at] |= half();
    run_dynamic_programming<<<BLOCKS, THREADS>>>(in, out);
    FINISH();
    for (int at = 0; at < ALL; at++) {
        unsigned expected[RESULTS] = {};
        dynamic_programming(in[3 * at], in[3 * at + 1], in[3 * at + 2], expected);
        CHECK(!memcmp(expected, out + RESULTS * at, sizeof expected));
    }
}

__global__ void add_vectors(float4 *four, float2 *two, __nv_bfloat16 *halves) {
    atomicAdd(four, make_float4(1, 2, -3, 0.5));
    atomicAdd(two + threadIdx.x % 2, make_float2(1, -1));
    atomicAdd(halves + thread_number() % 16, __float2bfloat16(1));
}

CASE(atomics_on_vectors_and_bfloats_lose_nothing) {
    float4 *four = managed<float4>(1);
    float2 *two = managed<float2>(2);
    __nv_bfloat16 *halves = managed<__nv_bfloat16>(16);
    add_vectors<<<BLOCKS, THREADS>>>(four, two, halves);
    FINISH();
    CHECK(four->x == ALL && four->y == 2 * ALL && four->z == -3 * ALL && four->w == ALL / 2);
    CHECK(two[0].x == ALL / 2 && two[0].y == -ALL / 2 && two[1].x == ALL / 2 && two[1].y == -ALL / 2);
    for (int at = 0; at < 16; at++)
        CHECK(__bfloat162float(halves[at]) == ALL / 16);
}

struct alignas(16) Pair {
    unsigned long long count, complement;
};

__device__ void count_up(Pair *pair, int *torn) {
    Pair expected, found = {0, ~0ull};
    do {
        expected = found;
        found = atomicCAS(pair, expected, Pair{expected.count + 1, expected.complement - 1});
        if (found.count != ~found.complement)
            *torn = 1;
    } while (found.count != expected.count);
}

__global__ void count_in_pairs(Pair *total, int rounds, int *torn) {
    __shared__ Pair own;
    if (!threadIdx.x)
        own = {0, ~0ull};
    __syncthreads();
    for (int round = 0; round < rounds; round++)
        count_up(total, torn), count_up(&own, torn);
    __syncthreads();
    if (own.count != rounds * blockDim.x)
        *torn = 1;
}

CASE(a_128_bit_compare_and_swap_is_atomic) {
    Pair *total = managed<Pair>(1);
    int *torn = managed<int>(1), rounds = 8;
    *total = {0, ~0ull};
    count_in_pairs<<<BLOCKS, THREADS>>>(total, rounds, torn);
    FINISH();
    CHECK(!*torn && total->count == rounds * ALL && total->complement == ~total->count);
}

__global__ void pass_tokens(Pair *place, Pair *tokens, int rounds) {
    Pair held = tokens[thread_number()];
    for (int round = 0; round < rounds; round++)
        held = atomicExch(place, held);
    tokens[thread_number()] = held;
}

CASE(a_128_bit_exchange_loses_no_value) {
    Pair *tokens = managed<Pair>(ALL + 1);
    for (unsigned long long at = 0; at <= ALL; at++)
        tokens[at] = {at, ~at};
    pass_tokens<<<BLOCKS, THREADS>>>(tokens + ALL, tokens, 300);
    FINISH();
    std::vector<int> seen(ALL + 1);
    for (int at = 0; at <= ALL; at++)
        CHECK(tokens[at].count == ~tokens[at].complement && !seen.at(tokens[at].count)++);
}

__global__ void take_turns(Pair *lock, int *total) {
    while (atomicCAS(lock, Pair{0, 0}, Pair{1, thread_number()}).count)
        ;
    __threadfence();
    *(volatile int *)total += 1;
    __threadfence();
    atomicExch(lock, Pair{0, 0});
}

CASE(a_128_bit_lock_lets_each_thread_in) {
    int *total = managed<int>(1);
    take_turns<<<4, 64>>>(managed<Pair>(1), total);
    FINISH();
    CHECK(*total == 4 * 64);
}
