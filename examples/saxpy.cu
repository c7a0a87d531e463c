// An ordinary CUDA program: y = a * x + y, then the sum of y, both checked on the host.
#include <cstdio>
#include <vector>

__global__ void saxpy(int n, float a, const float *x, float *y, unsigned long long *total) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned long long sum = i < n ? y[i] = a * x[i] + y[i] : 0;
    for (int distance = 16; distance; distance /= 2)
        sum += __shfl_down_sync(~0u, sum, distance);
    if (threadIdx.x % 32 == 0)
        atomicAdd(total, sum);
}

int main() {
    const int n = 1000000;
    std::vector<float> values(n);
    for (int i = 0; i < n; i++)
        values[i] = i % 1000;

    cudaDeviceProp device;
    float *x, *y;
    unsigned long long *total, expected = 0;
    if (cudaGetDeviceProperties(&device, 0) || cudaMalloc(&x, n * 4) || cudaMalloc(&y, n * 4) || cudaMallocManaged(&total, 8))
        return printf("%s\n", cudaGetErrorString(cudaGetLastError())), 1;
    cudaMemcpy(x, values.data(), n * 4, cudaMemcpyHostToDevice);
    cudaMemcpy(y, values.data(), n * 4, cudaMemcpyHostToDevice);
    *total = 0;
    saxpy<<<(n + 255) / 256, 256>>>(n, 2, x, y, total);
    cudaMemcpy(values.data(), y, n * 4, cudaMemcpyDeviceToHost);

    int wrong = 0;
    for (int i = 0; i < n; i++)
        wrong += values[i] != 3 * (i % 1000), expected += 3 * (i % 1000);
    printf("%s: %d of %d values wrong; sum %llu, expected %llu\n", device.name, wrong, n, *total, expected);
    return wrong || *total != expected;
}
