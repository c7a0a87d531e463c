// CUDA's narrow floats and wide vectors. The headers convert with PTX on the device, and in plain C++ on the host.
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

#include "check.h"

enum { THREADS = 256, ALL = 1 << 16, RESULTS = 24 };

__host__ __device__ float float_from(unsigned bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

template <class Pair> __host__ __device__ unsigned bits_of(Pair pair) { return pair.y << 16 | pair.x; }

// All bfloat16 values, and beside each a number that is a little further from zero.
__host__ __device__ void convert(unsigned half, unsigned *out) {
    float2 pair = {float_from(half << 16), float_from(half << 16 | half % 3 << half % 15)};
    for (auto format : {__NV_E4M3, __NV_E5M2})
        *out++ = __nv_cvt_float2_to_fp8x2(pair, __NV_SATFINITE, format);
    for (auto format : {__NV_E2M3, __NV_E3M2}) {
        *out++ = __nv_cvt_float2_to_fp6x2(pair, format, cudaRoundNearest);
        *out++ = bits_of(__nv_cvt_fp6x2_to_halfraw2(half & 0x3f3f, format));
    }
    *out++ = __nv_cvt_float2_to_fp4x2(pair, __NV_E2M1, cudaRoundNearest);
    *out++ = bits_of(__nv_cvt_fp4x2_to_halfraw2(half, __NV_E2M1));
    *out++ = bits_of(__nv_cvt_e8m0x2_to_bf162raw(half));
    __nv_bfloat162_raw halves = {(unsigned short)half, (unsigned short)~half};
    for (auto saturation : {__NV_NOSAT, __NV_SATFINITE})
        for (auto rounding : {cudaRoundZero, cudaRoundPosInf}) {
            *out++ = __nv_cvt_float2_to_e8m0x2(pair, saturation, rounding);
            *out++ = __nv_cvt_bfloat162raw_to_e8m0x2(halves, saturation, rounding);
        }
}

__global__ void convert_all(unsigned *out) {
    unsigned half = blockIdx.x * blockDim.x + threadIdx.x;
    convert(half, out + RESULTS * half);
}

CASE(narrow_floats_agree_with_the_host) {
    unsigned *out = managed<unsigned>(RESULTS * ALL);
    convert_all<<<ALL / THREADS, THREADS>>>(out);
    FINISH();
    for (unsigned half = 0; half < ALL; half++) {
        unsigned expected[RESULTS] = {};
        convert(half, expected);
        CHECK(!memcmp(expected, out + RESULTS * half, sizeof expected));
    }
}

struct alignas(32) Octet {
    float2 pairs[4];
};

__global__ void square_and_add(const Octet *in, Octet *out, int stride, int count) {
    int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at >= count)
        return;
    Octet own = in[at * stride % count];
    for (float2 &pair : own.pairs)
        pair = __ffma2_rn(pair, pair, make_float2(1, -1));
    out[at] = own;
}

CASE(vectors_of_256_bits_and_packed_floats) {
    const int count = 1001;
    Octet *in = managed<Octet>(count), *out = managed<Octet>(count);
    for (int at = 0; at < 4 * count; at++)
        in[at / 4].pairs[at % 4] = make_float2(at, at % 7);
    for (int stride : {0, 1, 10}) {
        square_and_add<<<4, THREADS>>>(in, out, stride, count);
        FINISH();
        for (int at = 0; at < 4 * count; at++) {
            float2 given = in[at / 4 * stride % count].pairs[at % 4], found = out[at / 4].pairs[at % 4];
            CHECK(found.x == given.x * given.x + 1 && found.y == given.y * given.y - 1);
        }
    }
}

// The allocation ends after the sixth word, and the second word is never written.
__global__ void leave_gaps(unsigned *words, unsigned *sum) {
    unsigned first, last;
    asm volatile("st.global.v8.b32 [%0], {%1, _, %1, %1, %1, %2, _, _};" ::"l"(words), "r"(3), "r"(4) : "memory");
    asm volatile("ld.global.v8.b32 {%0, _, _, _, _, %1, _, _}, [%2];" : "=r"(first), "=r"(last) : "l"(words));
    *sum = first + last;
}

CASE(a_sink_touches_no_memory) {
    unsigned *words, *sum = managed<unsigned>(1);
    OK(cudaMalloc(&words, 6 * sizeof *words));
    leave_gaps<<<1, 1>>>(words, sum);
    FINISH();
    CHECK(*sum == 7);
}
