// Times cuBLAS's calls on 8 x 8 matrices beside an empty launch, interleaved, each with a synchronise. Each line has a
// name and the best time of one step, in microseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cublas_v2.h>
#include <functional>

static const int ROUNDS = 15, STEPS = 2000, N = 8;

__global__ void empty() {}

int main() {
    cublasHandle_t blas;
    float *a, *c, one = 1, sum;
    if (cublasCreate(&blas) || cudaMalloc(&a, N * N * sizeof *a) || cudaMalloc(&c, N * N * sizeof *c))
        return 1;
    cudaMemset(a, 0, N * N * sizeof *a);
    cudaMemset(c, 0, N * N * sizeof *c);
    const cublasOperation_t plain = CUBLAS_OP_N;
    struct {
        const char *name;
        std::function<int()> call;
        double best = 1e18;
    } patterns[] = {
        {"launch", [] { return empty<<<1, 1>>>(), 0; }},
        {"cublasSgemm", [&] { return cublasSgemm(blas, plain, plain, N, N, N, &one, a, N, a, N, &one, c, N); }},
        {"cublasSgemv", [&] { return cublasSgemv(blas, plain, N, N, &one, a, N, a, 1, &one, c, 1); }},
        {"cublasStrsm", [&] {
             return cublasStrsm(blas, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER, plain, CUBLAS_DIAG_UNIT, N, N, &one, a, N, c,
                                N);
         }},
        {"cublasSdot", [&] { return cublasSdot(blas, N * N, a, 1, c, 1, &sum); }},
        {"cublasSaxpy", [&] { return cublasSaxpy(blas, N * N, &one, a, 1, c, 1); }},
        {"cublasGemmEx", [&] {
             return cublasGemmEx(blas, plain, plain, N, N, N, &one, a, CUDA_R_32F, N, a, CUDA_R_32F, N, &one, c, CUDA_R_32F,
                                 N, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
         }},
        {"cublasSgeam", [&] { return cublasSgeam(blas, plain, plain, N, N, &one, a, N, &one, c, N, c, N); }},
    };
    for (int round = 0; round < ROUNDS; round++)
        for (auto &each : patterns) {
            auto start = std::chrono::steady_clock::now();
            for (int step = 0; step < STEPS; step++)
                if (each.call() || cudaDeviceSynchronize())
                    return 1;
            std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
            each.best = std::min(each.best, time.count() / STEPS);
        }
    for (auto &each : patterns)
        printf("%s %f\n", each.name, each.best);
}
