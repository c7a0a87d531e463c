// What everyday programs do. It is built in many ways, and against several versions of cudart.
#include "check.h"

__constant__ int weights[4] = {1, 2, 3, 4};
__device__ int blank[64], offset = 5;
__managed__ int visits = 100;

__global__ void add(const float *a, const float *b, float *sum, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        sum[i] = a[i] + b[i];
}

CASE(vectors_add_for_any_block_shape) {
    const int n = 10007;
    std::vector<float> host(n);
    float *a, *sum;
    OK(cudaMalloc(&a, n * 4));
    OK(cudaMalloc(&sum, n * 4 + 4));
    for (int i = 0; i < n; i++)
        host[i] = i;
    OK(cudaMemcpy(a, host.data(), n * 4, cudaMemcpyHostToDevice));
    for (int threads : {256, 33, 1024, 96, 7, 128, 1}) {
        std::vector<float> result(n + 1);
        OK(cudaMemset(sum, 0, n * 4 + 4));
        add<<<(n + threads - 1) / threads, threads>>>(a, a, sum, n);
        OK(cudaMemcpy(result.data(), sum, n * 4 + 4, cudaMemcpyDefault));
        for (int i = 0; i <= n; i++)
            CHECK(result[i] == (i < n ? 2 * i : 0));
    }
    OK(cudaFree(a));
    OK(cudaFree(sum));
}

__global__ void reduce(int *total) {
    extern __shared__ int partial[];
    int own = threadIdx.x * weights[threadIdx.x % 4] + blank[threadIdx.x % 64];
    for (int distance = 16; distance; distance /= 2)
        own += __shfl_down_sync(~0u, own, distance);
    if (threadIdx.x % 32 == 0)
        partial[threadIdx.x / 32] = own;
    __syncthreads();
    if (threadIdx.x == 0) {
        for (int warp = 1; warp < blockDim.x / 32; warp++)
            own += partial[warp];
        atomicAdd(total, own + offset);
        atomicAdd(&visits, 1);
    }
}

CASE(variables_shared_memory_and_shuffles_work_before_and_after_a_reset) {
    for (int round = 0; round < 2; round++) {
        int *total = managed<int>(1), expected = 7, seven = 7, before = visits;
        OK(cudaMemcpyToSymbol(offset, &seven, 4));
        reduce<<<3, 128, 16>>>(total);
        FINISH();
        for (int i = 0; i < 128; i++)
            expected += i * (i % 4 + 1);
        CHECK(*total == 3 * expected && visits == before + 3);
        OK(cudaDeviceReset());
        OK(cudaFree(0));
    }
}

__global__ void transpose(const short *in, size_t pitch, short *out, int width, int height) {
    __shared__ short tile[16][17];
    int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
    if (x < width && y < height)
        tile[threadIdx.y][threadIdx.x] = ((const short *)((const char *)in + y * pitch))[x];
    __syncthreads();
    x = blockIdx.y * 16 + threadIdx.x, y = blockIdx.x * 16 + threadIdx.y;
    if (x < height && y < width)
        out[y * height + x] = tile[threadIdx.x][threadIdx.y];
}

CASE(pitched_memory_is_transposed) {
    const int width = 37, height = 21;
    short source[height][width], *in, *out = managed<short>(width * height);
    size_t pitch;
    for (int i = 0; i < width * height; i++)
        source[i / width][i % width] = i;
    OK(cudaMallocPitch(&in, &pitch, width * 2, height));
    OK(cudaMemcpy2D(in, pitch, source, width * 2, width * 2, height, cudaMemcpyHostToDevice));
    transpose<<<dim3(3, 2), dim3(16, 16)>>>(in, pitch, out, width, height);
    FINISH();
    for (int i = 0; i < width * height; i++)
        CHECK(out[i] == source[i % height][i / height]);
}
