// NVIDIA's header libraries and libdevice, against results computed on the host.
#include "check.h"

#include <algorithm>
#include <cmath>
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <cuda/barrier>
#include <mma.h>
#include <numeric>
#include <thrust/execution_policy.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

namespace cg = cooperative_groups;

static int *scrambled(int n) {
    int *values = managed<int>(n);
    for (int i = 0; i < n; i++)
        values[i] = int(i * 2654435761u >> 19) - 4000;
    return values;
}

CASE(thrust_sorts_scans_reduces_and_finds_unique_values) {
    const int n = 50001;
    int *values = scrambled(n);
    std::vector<int> host(values, values + n);
    CHECK(thrust::reduce(thrust::device, values, values + n) == std::accumulate(host.begin(), host.end(), 0));
    thrust::sort(thrust::device, values, values + n);
    std::sort(host.begin(), host.end());
    CHECK(std::equal(host.begin(), host.end(), values));
    host.erase(std::unique(host.begin(), host.end()), host.end());
    CHECK(thrust::unique(thrust::device, values, values + n) - values == host.size());
    thrust::inclusive_scan(thrust::device, values, values + host.size(), values);
    std::partial_sum(host.begin(), host.end(), host.begin());
    CHECK(std::equal(host.begin(), host.end(), values));
}

__global__ void use_cub(const int *in, int *sorted, int *sums, int *warp_maxima) {
    using Sort = cub::BlockRadixSort<int, 64, 2>;
    using Scan = cub::BlockScan<int, 64>;
    __shared__ struct { Sort::TempStorage sort; Scan::TempStorage scan; cub::WarpReduce<int>::TempStorage warp[2]; } space;
    int i = threadIdx.x, items[] = {in[2 * i], in[2 * i + 1]};
    Scan(space.scan).ExclusiveSum(in[i], sums[i]);
    int most = cub::WarpReduce<int>(space.warp[i / 32]).Reduce(in[i], cuda::maximum<>{});
    if (i % 32 == 0)
        warp_maxima[i / 32] = most;
    Sort(space.sort).Sort(items);
    sorted[2 * i] = items[0], sorted[2 * i + 1] = items[1];
}

CASE(cub_works_in_warps_blocks_and_devices) {
    int *in = scrambled(20000), *sorted = managed<int>(128), *sums = managed<int>(64), *maxima = managed<int>(2);
    use_cub<<<1, 64>>>(in, sorted, sums, maxima);
    int *bins = managed<int>(16), expected[16] = {};
    size_t size = 1 << 20;
    OK(cub::DeviceHistogram::HistogramEven(managed<char>(size), size, in, bins, 17, -4096, 4096, 20000));
    FINISH();
    for (int i = 0; i < 20000; i++)
        if (in[i] < 4096)
            expected[(in[i] + 4096) / 512]++;
    CHECK(std::equal(bins, bins + 16, expected));
    CHECK(sums[63] == std::accumulate(in, in + 63, 0) && maxima[1] == *std::max_element(in + 32, in + 64));
    std::sort(in, in + 128);
    CHECK(std::equal(in, in + 128, sorted));
}

__global__ void use_groups(const int *in, int (*out)[4]) {
    __shared__ int copy[128];
    auto block = cg::this_thread_block();
    cg::memcpy_async(block, copy, in, sizeof copy);
    cg::wait(block);
    int i = threadIdx.x;
    out[i][0] = cg::reduce(cg::tiled_partition<8>(block), copy[i], cg::plus<int>());
    out[i][1] = cg::reduce(cg::tiled_partition<64>(block), copy[i], cg::greater<int>());
    out[i][2] = cg::inclusive_scan(cg::labeled_partition(cg::tiled_partition<32>(block), i % 3), 1);
}

CASE(cooperative_groups_partition_reduce_and_scan) {
    int *in = scrambled(128);
    auto out = managed<int[4]>(128);
    use_groups<<<1, 128>>>(in, out);
    FINISH();
    for (int i = 0; i < 128; i++) {
        CHECK(out[i][0] == std::accumulate(in + i / 8 * 8, in + i / 8 * 8 + 8, 0));
        CHECK(out[i][1] == *std::max_element(in + i / 64 * 64, in + i / 64 * 64 + 64) && out[i][2] == i % 32 / 3 + 1);
    }
}

__global__ void use_standard_library(int *out, float *total, double *wide_total) {
#pragma nv_diag_suppress static_var_with_dynamic_init
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    __shared__ int values[96];
    if (threadIdx.x == 0)
        init(&barrier, blockDim.x);
    __syncthreads();
    for (int round = 0; round < 3; round++) {
        values[threadIdx.x] = threadIdx.x + round;
        barrier.arrive_and_wait();
        cuda::atomic_ref<int, cuda::thread_scope_device>(*out) += values[95 - threadIdx.x];
        barrier.wait(barrier.arrive());
    }
    cuda::atomic_ref<float>(*total).fetch_max(threadIdx.x);
    atomicAdd(wide_total, 0.5);
}

CASE(atomics_and_barriers_of_the_standard_library) {
    int *out = managed<int>(1);
    float *most = managed<float>(1);
    double *total = managed<double>(1);
    use_standard_library<<<4, 96>>>(out, most, total);
    FINISH();
    CHECK(*out == 4 * (3 * 95 * 48 + 3 * 96) && *most == 95 && *total == 192);
}

template <class T> __host__ __device__ void evaluate(T x, T *out) {
    T results[] = {exp(x / 8), log(x), sin(x * 1000), cos(x), pow(x, T(1.7)), atan2(x, T(3)), erf(x / 9), cbrt(x), tanh(x / 9), fmod(x, T(0.3))};
    memcpy(out, results, sizeof results);
}
template <class T> __global__ void use_maths(T (*out)[10]) { evaluate(T(threadIdx.x + 1) * T(0.375), out[threadIdx.x]); }

template <class T> void check_maths(T tolerance) {
    auto out = managed<T[10]>(96);
    use_maths<<<1, 96>>>(out);
    FINISH();
    for (int i = 0; i < 96; i++) {
        T expected[10];
        evaluate(T(i + 1) * T(0.375), expected);
        for (int k = 0; k < 10; k++)
            CHECK(fabs(out[i][k] - expected[k]) <= tolerance * fabs(expected[k]));
    }
}

CASE(libdevice_maths_is_within_its_bounds) {
    check_maths<float>(6e-7f);
    check_maths<double>(1e-15);
}

__global__ void multiply_tiles(const half *a, const half *b, float *c) {
    using namespace nvcuda::wmma;
    fragment<matrix_a, 16, 16, 16, half, row_major> left;
    fragment<matrix_b, 16, 16, 16, half, row_major> right;
    fragment<accumulator, 16, 16, 16, float> total;
    fill_fragment(total, 1);
    load_matrix_sync(left, a, 16);
    load_matrix_sync(right, b, 16);
    mma_sync(total, left, right, total);
    store_matrix_sync(c, total, 16, mem_row_major);
}

CASE(wmma_multiplies_matrices) {
    half *a = managed<half>(512), *b = a + 256;
    float *c = managed<float>(256);
    for (int i = 0; i < 512; i++)
        a[i] = i * 7 % 11 - 5;
    multiply_tiles<<<1, 32>>>(a, b, c);
    FINISH();
    for (int i = 0; i < 256; i++) {
        float expected = 1;
        for (int k = 0; k < 16; k++)
            expected += float(a[i / 16 * 16 + k]) * float(b[k * 16 + i % 16]);
        CHECK(c[i] == expected);
    }
}
