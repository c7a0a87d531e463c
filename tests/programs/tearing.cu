// A volatile vector of up to 16 bytes is read and written in one piece, as on NVIDIA's GPUs.
#include "check.h"

#include <thrust/execution_policy.h>
#include <thrust/scan.h>

static const int THREADS = 40, TURNS = 20000;

#define ACCESS(name, Type, qualifiers, constraint)                                                                    \
    struct name {                                                                                                     \
        using Element = Type;                                                                                         \
        static __device__ void put(void *at, Type a, Type b) {                                                        \
            asm volatile("st." qualifiers " [%0], {%1, %2};" ::"l"(at), constraint(a), constraint(b) : "memory");     \
        }                                                                                                             \
        static __device__ void get(void *at, Type &a, Type &b) {                                                      \
            asm volatile("ld." qualifiers " {%0, %1}, [%2];" : "=" constraint(a), "=" constraint(b) : "l"(at) : "memory"); \
        }                                                                                                             \
    }

ACCESS(Shorts, unsigned short, "volatile.v2.u16", "h");
ACCESS(Words, unsigned, "relaxed.gpu.v2.u32", "r");
ACCESS(Longs, unsigned long long, "relaxed.gpu.global.v2.u64", "l");
ACCESS(Uncached, unsigned, "cg.v2.u32", "r");
ACCESS(Floats, float, "volatile.global.v2.f32", "f");

// All blocks write and read the same places. Each pair that is written differs by one.
template <class Access, int stride> __global__ void contend(uint4 *places, int *torn) {
    void *place = (typename Access::Element *)places + 2 * (1 + threadIdx.x * stride);
    int count = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        typename Access::Element a = turn + blockIdx.x, b;
        Access::put(place, a, a + 1);
        Access::get(place, a, b);
        count += b != a + 1;
    }
    atomicAdd(torn, count);
}

template <class Access> void check_whole() {
    uint4 *places = managed<uint4>(3 * THREADS + 1);
    int *torn = managed<int>(1);
    contend<Access, 0><<<8, THREADS>>>(places, torn);
    contend<Access, 1><<<8, THREADS>>>(places, torn);
    contend<Access, 3><<<8, THREADS>>>(places, torn);
    FINISH();
    CHECK(*torn == 0);
}

CASE(four_bytes) { check_whole<Shorts>(); }
CASE(eight_bytes) { check_whole<Words>(); }
CASE(sixteen_bytes) { check_whole<Longs>(); }
CASE(past_the_first_cache) { check_whole<Uncached>(); }
CASE(floats) { check_whole<Floats>(); }

template <class T> void check_scans() {
    const int n = 200000;
    T *ones = managed<T>(n), *sums = managed<T>(n);
    std::fill_n(ones, n, 1);
    for (int turn = 0; turn < 500; turn++) {
        thrust::inclusive_scan(thrust::device, ones, ones + n, sums);
        CHECK(sums[n - 1] == n);
    }
}

CASE(scans_pass_their_sums_from_block_to_block) {
    check_scans<int>();
    check_scans<long>();
}
