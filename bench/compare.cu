// Times each kernel as CUDA, as OpenCL and as an OpenMP loop, interleaved, and checks that all agree.
// Usage: compare KERNELS_H INTELS_LIBRARY POCLS_LIBRARY [NAME]. Each line has a name and best times in microseconds:
// for a kernel, those of cuze, Intel's runtime, OpenMP and PoCL.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <cuda_fp16.h>
#include <dlfcn.h>
#include <fstream>
#include <functional>
#include <immintrin.h>
#include <numeric>
#include <unistd.h>
#include <vector>

#include "kernels.h"
#include "loops.h"

static const int N = 1 << 24;
static const float BITS = -1;
struct Problem {
    const char *name;
    void (*kernel)(const float *, const float *, float *, int);
    void (*loop)(const float *, const float *, float *, int, int);
    int n;
    dim3 grid, block;
    bool any_group;      // OpenCL may also choose its own group size
    float slack = 1e-4f; // beside a thousandth of the result; or BITS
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
    {NAMED(softmax), 4096, 4096, 256, false, 0},
    {NAMED(layer_norm), 4096, 4096, 256},
    {NAMED(counter), N, N / 256, 256, true, BITS},
    {NAMED(global_histogram), N, 1024, 256, true, BITS},
    {NAMED(record_hash), 128, N / 32 / 256, 256, true, BITS},
    {NAMED(quantised_product), 4096, 8192, {32, 4}, false, 10},
    {NAMED(half_product), 4096, 8192, 128},
    {NAMED(rms_norm), 4096, 4096, 256},
    {NAMED(rotary_embedding), N / 2, N / 512, 256, true},
    {NAMED(gated_activation), N, N / 512, 128, true},
    {NAMED(cast_to_half), N, N / 512, 128, false, BITS},
    {NAMED(broadcast_add), 4096, N / 128, 128, true},
    {NAMED(column_sums), 4096, 64, {64, 4}},
    {NAMED(max_pool), 2048, N / 1024, 256, true},
    {NAMED(embedding), 768, 16384 * 3, 256, true},
    {NAMED(empty), 0, 1, 1},
};

// An OpenCL runtime with the kernels built. It lacks those that it cannot build, and all if it is not installed.
struct OpenCl {
    void *library, *queue = nullptr, *program = nullptr, *buffers[3], *none = nullptr;

    template <class Result = int, class... Args> Result cl(const char *name, Args... args) {
        return ((Result(*)(Args...))dlsym(library, name))(args...);
    }

    OpenCl(const char *path, const char *text, float **data) : library(*path ? dlopen(path, RTLD_NOW) : nullptr) {
        void *platform, *device;
        if (!library || cl("clGetPlatformIDs", 1, &platform, none) || cl("clGetDeviceIDs", platform, 2ul, 1, &device, none))
            return;
        void *context = cl<void *>("clCreateContext", none, 1, &device, none, none, none);
        queue = cl<void *>("clCreateCommandQueueWithProperties", context, device, none, none);
        program = cl<void *>("clCreateProgramWithSource", context, 1, &text, none, none);
        if (cl("clBuildProgram", program, 1, &device, "-cl-std=CL3.0 -cl-mad-enable", none, none))
            printf("the build failed in %s\n", path), exit(1);
        for (int k = 0; k < 3; k++)
            buffers[k] = cl<void *>("clCreateBuffer", context, 9ul, N * 4ul, data[k], none); // read-write, in our memory
    }

    // With CUDA's block as the group, and with the runtime's own choice.
    std::vector<std::function<void()>> settings_for(const Problem &p) {
        std::vector<std::function<void()>> settings;
        void *kernel = program ? cl<void *>("clCreateKernel", program, p.name, none) : nullptr;
        for (int k = 0; kernel && k < 4; k++)
            cl("clSetKernelArg", kernel, k, k < 3 ? 8ul : 4ul, k < 3 ? (const void *)(buffers + k) : &p.n);
        for (int is_free = 0; kernel && is_free <= p.any_group; is_free++)
            settings.push_back([=] {
                size_t local[] = {p.block.x, p.block.y, p.block.z}, global[] = {p.grid.x * local[0], p.grid.y * local[1], p.grid.z * local[2]};
                cl("clEnqueueNDRangeKernel", queue, kernel, 3, none, global, is_free ? nullptr : local, 0, none, none);
                cl("clFinish", queue);
            });
        return settings;
    }
};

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

static bool agree(float found, float expected, float slack) {
    return slack == BITS ? !memcmp(&found, &expected, 4) : fabsf(found - expected) <= 1e-3f * fabsf(expected) + slack;
}

static void compare(const Problem &p, float **data, OpenCl &intel, OpenCl &pocl) {
    std::vector<std::function<void()>> contenders[] = {
        {[&] { p.kernel<<<p.grid, p.block>>>(data[0], data[1], data[2], p.n), cudaDeviceSynchronize(); }},
        intel.settings_for(p),
        {[&] { p.loop(data[0], data[1], data[2], p.n, p.grid.x); }},
        pocl.settings_for(p),
    };
    static std::vector<float> expected(N);
    std::fill_n(data[2], N, 0), contenders[2][0](), std::copy_n(data[2], N, expected.begin());
    for (int k : {0, 1, 3})
        for (auto &setting : contenders[k]) {
            std::fill_n(data[2], N, 0), setting();
            for (int i = 0; i < N; i++)
                if (!agree(data[2][i], expected[i], p.slack))
                    printf("%s: contender %d gave %g at %d, not %g\n", p.name, k, data[2][i], i, expected[i]), exit(1);
        }
    double best[] = {NAN, NAN, NAN, NAN};
    for (int round = 0; round < 5; round++)
        for (int k = 0; k < 4; k++)
            for (auto &setting : contenders[k])
                if (!(best[k] > 1e6)) // one round is enough for what takes seconds
                    best[k] = fmin(best[k], time_of(setting, p.n ? 1 : 1000));
    printf("%s %f %f %f %f\n", p.name, best[0], best[1], best[2], best[3]);
}

int main(int count, char **words) {
    float *data[3];
    for (int k = 0; k < 3; k++) {
        if (cudaMallocManaged(data + k, N * 4))
            return 1;
        for (int i = 0; i < N; i++)
            data[k][i] = ((i + k * 77777) * 2654435761u >> 8) / float(N);
    }
    std::ifstream file(words[1]);
    std::string source(std::istreambuf_iterator<char>(file), {});
    OpenCl intel(words[2], source.c_str(), data), pocl(words[3], source.c_str(), data);
    for (const Problem &p : problems)
        if (count == 4 || strstr(p.name, words[4]))
            compare(p, data, intel, pocl);
    if (count == 4) {
        report("copy", [&] { EACH(part, 0, 64) memcpy(data[2] + part * (N / 64), data[0] + part * (N / 64), N / 16); }, 1);
    }
    for (float *each : data)
        cudaFree(each);
}
