// Times the first and a later pass of dense work over a new array. Each line has a name and both, in milliseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>

#define OK(call) ((call) == cudaSuccess || (printf("%s failed\n", #call), exit(1), 0))

static const int SIDE = 8192, COUNT = SIDE * SIDE, BLOCK = 256, ROUNDS = 5;

__global__ void sweep(float *data) {
    data[blockIdx.x * BLOCK + threadIdx.x] = 1;
}

__global__ void stride(float *data) {
    for (int at = blockIdx.x * BLOCK + threadIdx.x; at < COUNT; at += gridDim.x * BLOCK)
        data[at] = 1;
}

__global__ void columns(float *data) {
    for (int row = threadIdx.y; row < 32; row += 8)
        data[(blockIdx.x * 32 + row) * SIDE + blockIdx.y * 32 + threadIdx.x] = 1;
}

static double milliseconds(const std::function<void()> &work) {
    auto start = std::chrono::steady_clock::now();
    work();
    OK(cudaDeviceSynchronize());
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

static void measure(const char *name, void (*pass)(float *)) {
    double first = 1e18, later = 1e18;
    for (int round = 0; round < ROUNDS; round++) {
        float *data;
        OK(cudaMalloc(&data, COUNT * sizeof *data));
        first = std::min(first, milliseconds([&] { pass(data); }));
        later = std::min(later, milliseconds([&] { pass(data); }));
        OK(cudaFree(data));
    }
    printf("%s %f %f\n", name, first, later);
}

int main() {
    measure("memset", [](float *data) { OK(cudaMemset(data, 1, COUNT * sizeof *data)); });
    measure("sweep", [](float *data) { sweep<<<COUNT / BLOCK, BLOCK>>>(data); });
    measure("stride", [](float *data) { stride<<<1024, BLOCK>>>(data); });
    measure("columns", [](float *data) { columns<<<dim3(SIDE / 32, SIDE / 32), dim3(32, 8)>>>(data); });
}
