// Times each kernel as CUDA, as OpenCL and as an OpenMP loop, interleaved, and checks that the three agree.
// Usage: compare OPENCL_LIBRARY KERNELS_H [NAME]. Prints a name and three best times in microseconds on each line.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <fstream>
#include <functional>
#include <mma.h>
#include <numeric>
#include <unistd.h>
#include <vector>

#include "kernels.h"
#include "loops.h"

static const int N = 1 << 24;
struct Problem {
    const char *name;
    void (*kernel)(const float *, const float *, float *, int);
    void (*loop)(const float *, const float *, float *, int, int);
    int n;
    dim3 grid, block;
    bool any_group; // OpenCL may also choose its own group size
};
#define NAMED(name) #name, name, name##_loop
static const Problem problems[] = {
    {NAMED(vector_add), N, N / 256, 256, true},
    {NAMED(strided_float4), N, 1024, 256, true},
    {NAMED(stencil_2d), 4096, {256, 256}, {16, 16}, true},
    {NAMED(stencil_3d), 256, {32, 32, 32}, {8, 8, 8}, true},
    {NAMED(tiled_product), 1024, {64, 64}, {16, 16}},
    {NAMED(transpose), 4096, {128, 128}, {32, 8}},
    {NAMED(shared_reduction), N, N / 256, 256},
    {NAMED(shuffle_reduction), N, N / 256, 256},
    {NAMED(scan), N, N / 256, 256},
    {NAMED(histogram), N, N / 16384, 256},
    {NAMED(n_body), 8192, 32, 256, true},
    {NAMED(black_scholes), N / 4, N / 1024, 256, true},
    {NAMED(divergent_loop), 1 << 19, 1 << 11, 256, true},
    {NAMED(sparse_product), 1 << 20, 1 << 12, 256, true},
    {NAMED(softmax), 4096, 4096, 256},
    {NAMED(layer_norm), 4096, 4096, 256},
    {NAMED(empty), 0, 1, 1},
};

static void *opencl;
template <class Result = int, class... Args> Result cl(const char *name, Args... args) {
    return ((Result(*)(Args...))dlsym(opencl, name))(args...);
}

static double time_of(const std::function<void()> &work, int repeats = 1) {
    usleep(5000); // lets the previous contender's threads stop spinning
    auto start = std::chrono::steady_clock::now();
    for (int turn = 0; turn < repeats; turn++)
        work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / repeats;
}

static void report(const char *name, const std::function<void()> &work, int repeats) {
    double best = 1e18;
    for (int round = 0; round < 5; round++)
        best = std::min(best, time_of(work, repeats));
    printf("%s %f\n", name, best);
}

__global__ void tensor_product(const half *a, const half *b, float *out, int n) {
    using namespace nvcuda::wmma;
    fragment<matrix_a, 16, 16, 16, half, row_major> left;
    fragment<matrix_b, 16, 16, 16, half, col_major> right;
    fragment<accumulator, 16, 16, 16, float> sum;
    fill_fragment(sum, 0);
    for (int k = 0; k < n; k += 16) {
        load_matrix_sync(left, a + blockIdx.y * 16 * n + k, n);
        load_matrix_sync(right, b + blockIdx.x * 16 * n + k, n);
        mma_sync(sum, left, right, sum);
    }
    store_matrix_sync(out + (blockIdx.y * n + blockIdx.x) * 16, sum, n, mem_row_major);
}

int main(int count, char **words) {
    float *data[3];
    void *platform, *device, *buffers[3], *none = nullptr;
    opencl = dlopen(words[1], RTLD_NOW);
    std::ifstream file(words[2]);
    std::string source(std::istreambuf_iterator<char>(file), {});
    const char *text = source.c_str();
    cl("clGetPlatformIDs", 1, &platform, none);
    cl("clGetDeviceIDs", platform, 2ul, 1, &device, none);
    void *context = cl<void *>("clCreateContext", none, 1, &device, none, none, none);
    void *queue = cl<void *>("clCreateCommandQueueWithProperties", context, device, none, none);
    void *program = cl<void *>("clCreateProgramWithSource", context, 1, &text, none, none);
    if (cl("clBuildProgram", program, 1, &device, "-cl-std=CL3.0 -cl-mad-enable", none, none))
        return puts("the OpenCL build failed"), 1;
    for (int k = 0; k < 3; k++) {
        if (cudaMallocManaged(data + k, N * 4))
            return 1;
        for (int i = 0; i < N; i++)
            data[k][i] = ((i + k * 77777) * 2654435761u >> 8) / float(N);
        buffers[k] = cl<void *>("clCreateBuffer", context, 9ul, N * 4ul, data[k], none); // read-write, in our memory
    }
    std::vector<float> expected(N);
    for (const Problem &p : problems) {
        if (count > 3 && !strstr(p.name, words[3]))
            continue;
        void *kernel = cl<void *>("clCreateKernel", program, p.name, none);
        for (int k = 0; k < 4; k++)
            cl("clSetKernelArg", kernel, k, k < 3 ? 8ul : 4ul, k < 3 ? (const void *)(buffers + k) : &p.n);
        size_t local[] = {p.block.x, p.block.y, p.block.z}, global[] = {p.grid.x * local[0], p.grid.y * local[1], p.grid.z * local[2]};
        auto in_opencl = [&](size_t *group) {
            cl("clEnqueueNDRangeKernel", queue, kernel, 3, none, global, group, 0, none, none);
            cl("clFinish", queue);
        };
        std::function<void()> contenders[] = {
            [&] { p.loop(data[0], data[1], data[2], p.n, p.grid.x); },
            [&] { p.kernel<<<p.grid, p.block>>>(data[0], data[1], data[2], p.n), cudaDeviceSynchronize(); },
            [&] { in_opencl(local); },
            [&] { in_opencl(p.any_group ? nullptr : local); },
        };
        double best[] = {1e18, 1e18, 1e18, 1e18};
        for (int k = 0; k < 4; k++) {
            std::fill_n(data[2], N, 0);
            contenders[k]();
            if (k == 0)
                std::copy_n(data[2], N, expected.begin());
            for (int i = 0; i < N; i++)
                if (!(fabsf(data[2][i] - expected[i]) <= 1e-3f * fabsf(expected[i]) + (p.kernel == softmax ? 0 : 1e-4f)))
                    return printf("%s: contender %d gave %g at %d, not %g\n", p.name, k, data[2][i], i, expected[i]), 1;
        }
        for (int round = 0; round < 5; round++)
            for (int k = 0; k < 4; k++)
                best[k] = std::min(best[k], time_of(contenders[k], p.n ? 1 : 1000));
        printf("%s %f %f %f\n", p.name, best[1], std::min(best[2], best[3]), best[0]);
    }
    if (count > 3)
        return 0;
    report("copy", [&] { EACH(part, 0, 64) memcpy(data[2] + part * (N / 64), data[0] + part * (N / 64), N / 16); }, 1);
    half *ones = (half *)data[1];
    std::fill_n(ones, 1 << 20, half(1));
    report("tensor_product", [&] { tensor_product<<<{64, 64}, 32>>>(ones, ones, data[2], 1024), cudaDeviceSynchronize(); }, 1);
    if (std::count(data[2], data[2] + (1 << 20), 1024.0f) != 1 << 20)
        return puts("tensor_product is wrong"), 1;
    void *block;
    report("launch", [&] { empty<<<1, 1>>>(0, 0, 0, 0); }, 2000);
    report("copy_back", [&] { cudaMemcpy(&block, data[0], 4, cudaMemcpyDeviceToHost); }, 2000);
    report("malloc_free", [&] { cudaMalloc(&block, 1 << 20), cudaFree(block); }, 2000);
}
