// Threads make a process's first calls of all the maths libraries at once.
#include "check.h"

#include <atomic>
#include <cmath>
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cufft.h>
#include <cusolverDn.h>
#include <cusolverRf.h>
#include <cusolverSp.h>
#include <thread>

#define DONE(...) CHECK(!(__VA_ARGS__))

template <class T> T *on_device(std::vector<T> values) {
    T *memory;
    OK(cudaMalloc(&memory, values.size() * sizeof(T)));
    OK(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyDefault));
    return memory;
}

static bool holds(const float *memory, std::vector<float> expected) {
    std::vector<float> found(expected.size());
    OK(cudaMemcpy(found.data(), memory, found.size() * sizeof(float), cudaMemcpyDefault));
    for (size_t i = 0; i < found.size(); i++)
        if (!(fabs(found[i] - expected[i]) < 1e-4))
            return false;
    return true;
}

static const float ZERO = 0, ONE = 1;
static const std::vector<float> MATRIX = {2, 1, 1, 2}, ITS_SQUARE = {5, 4, 4, 5};
static const std::vector<int> ROW_STARTS = {0, 2, 4}, COLUMNS = {0, 1, 0, 1};

static void multiply() {
    cublasHandle_t handle;
    DONE(cublasCreate(&handle));
    float *a = on_device(MATRIX), *c = on_device(MATRIX);
    DONE(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &ONE, a, 2, a, 2, &ZERO, c, 2));
    CHECK(holds(c, ITS_SQUARE));
}

static void multiply_by_description() {
    cublasLtHandle_t handle;
    cublasLtMatmulDesc_t product;
    cublasLtMatrixLayout_t layout;
    DONE(cublasLtCreate(&handle));
    DONE(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
    DONE(cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, 2, 2, 2));
    float *a = on_device(MATRIX), *c = on_device(MATRIX);
    DONE(cublasLtMatmul(handle, product, &ONE, a, layout, a, layout, &ZERO, c, layout, c, layout, 0, 0, 0, 0));
    CHECK(holds(c, ITS_SQUARE));
}

static void transform() {
    cufftHandle plan;
    DONE(cufftPlan1d(&plan, 2, CUFFT_C2C, 1));
    float *values = on_device(MATRIX);
    DONE(cufftExecC2C(plan, (cufftComplex *)values, (cufftComplex *)values, CUFFT_FORWARD));
    CHECK(holds(values, {3, 3, 1, -1}));
}

static void find_eigenvalues() {
    cusolverDnHandle_t handle;
    int length;
    DONE(cusolverDnCreate(&handle));
    float *a = on_device(MATRIX), *values = on_device(MATRIX);
    DONE(cusolverDnSsyevd_bufferSize(handle, CUSOLVER_EIG_MODE_NOVECTOR, CUBLAS_FILL_MODE_LOWER, 2, a, 2, values, &length));
    float *work = on_device(std::vector<float>(length));
    DONE(cusolverDnSsyevd(handle, CUSOLVER_EIG_MODE_NOVECTOR, CUBLAS_FILL_MODE_LOWER, 2, a, 2, values, work, length,
                          on_device<int>({0})));
    CHECK(holds(values, {1, 3}));
}

static void solve_sparse() {
    cusolverSpHandle_t handle;
    cusparseMatDescr_t general;
    int singularity;
    DONE(cusolverSpCreate(&handle));
    DONE(cusparseCreateMatDescr(&general));
    float *b = on_device<float>({4, 5}), *x = on_device<float>({0, 0});
    DONE(cusolverSpScsrlsvqr(handle, 2, 4, general, on_device(MATRIX), on_device(ROW_STARTS), on_device(COLUMNS), b, 0,
                             1, x, &singularity));
    CHECK(holds(x, {1, 2}));
}

static void prepare_to_refactor() {
    cusolverRfHandle_t handle;
    DONE(cusolverRfCreate(&handle));
    DONE(cusolverRfDestroy(handle));
}

CASE(all_at_once) {
    std::atomic<bool> may_start(false);
    std::vector<std::thread> threads;
    for (auto work : {multiply, multiply_by_description, transform, find_eigenvalues, solve_sparse, prepare_to_refactor})
        for (int twice = 0; twice < 2; twice++)
            threads.emplace_back([&, work] {
                while (!may_start)
                    std::this_thread::yield();
                work();
            });
    may_start = true;
    for (std::thread &each : threads)
        each.join();
}
