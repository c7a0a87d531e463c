// How the maths libraries' calls behave among streams, graphs, threads and processes.
#include "gate.h"

#include <algorithm>
#include <cublas_v2.h>
#include <cuda.h>
#include <sys/wait.h>

#define BLAS(...) CHECK((__VA_ARGS__) == CUBLAS_STATUS_SUCCESS)

static const float ZERO = 0, ONE = 1;

__global__ void fill(float *values, int count, float value) {
    for (int i = threadIdx.x; i < count; i += blockDim.x)
        values[i] = value;
}

static cublasHandle_t handle_for(cudaStream_t stream) {
    cublasHandle_t handle;
    BLAS(cublasCreate(&handle));
    BLAS(cublasSetStream(handle, stream));
    return handle;
}

// C = alpha A A + beta C, where all of A is 1 at first.
struct Square {
    int n;
    float *a, *c;
    explicit Square(int n) : n(n), a(managed<float>(n * n)), c(managed<float>(n * n)) { std::fill(a, a + n * n, 1); }
    cublasStatus_t multiply(cublasHandle_t handle, const float *alpha, const float *beta) {
        return cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, alpha, a, n, a, n, beta, c, n);
    }
    bool is_all(float value) { return std::count(c, c + n * n, value) == n * n; }
};

// Small products are repeated in C after the first, and large ones use all cores.
static const int SIZES[] = {8, 8, 200};

// The cases with a gate ask more than CUDA promises: with NVIDIA's cuBLAS and driver 580 they do not end.
CASE(a_call_returns_before_its_work_runs) {
    cudaStream_t own = stream();
    cublasHandle_t handle = handle_for(own);
    for (int n : SIZES) {
        Square square(n);
        float alpha = 2;
        Gate gate(own);
        BLAS(square.multiply(handle, &alpha, &ZERO));
        BLAS(cublasSaxpy(handle, n * n, &alpha, square.a, 1, square.c, 1));
        alpha = 5;
        usleep(20000);
        CHECK(cudaStreamQuery(own) == cudaErrorNotReady && square.is_all(0));
        gate.open();
        FINISH();
        CHECK(square.is_all(2 * n + 2));
    }
}

CASE(scalars_on_the_device_are_read_when_the_work_runs) {
    cudaStream_t own = stream();
    cublasHandle_t handle = handle_for(own);
    BLAS(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    for (int n : SIZES) {
        Square square(n);
        float *scalars = managed<float>(3);
        Gate gate(own);
        fill<<<1, 1, 0, own>>>(scalars, 1, 3);
        BLAS(square.multiply(handle, scalars, scalars + 1));
        BLAS(cublasSdot(handle, n, square.c, 1, square.a, 1, scalars + 2));
        gate.open();
        FINISH();
        CHECK(square.is_all(3 * n) && scalars[2] == 3 * n * n);
    }
}

CASE(calls_keep_the_order_of_the_legacy_stream) {
    cudaStream_t own = stream();
    cublasHandle_t handles[] = {handle_for(0), handle_for(own)};
    Square square(8);
    float expected = 0;
    for (int step = 0; step < 3000; step++) {
        float value = step % 3;
        fill<<<1, 32, 0, step & 1 ? own : 0>>>(square.a, 64, value);
        BLAS(square.multiply(handles[step >> 1 & 1], &ONE, &ONE));
        BLAS(cublasSaxpy(handles[step >> 2 & 1], 64, &ONE, square.a, 1, square.c, 1));
        expected += 8 * value * value + value;
    }
    FINISH();
    CHECK(square.is_all(expected));
}

CASE(threads_share_a_stream) {
    Square square(8);
    std::vector<std::thread> threads;
    for (int index = 0; index < 4; index++)
        threads.emplace_back([&] {
            cublasHandle_t handle = handle_for(0);
            for (int step = 0; step < 200; step++) {
                BLAS(cublasSaxpy(handle, 64, &ONE, square.a, 1, square.c, 1));
                BLAS(square.multiply(handle, &ONE, &ONE));
            }
            BLAS(cublasDestroy(handle));
        });
    for (std::thread &each : threads)
        each.join();
    FINISH();
    CHECK(square.is_all(4 * 200 * 9));
}

static cudaGraph_t captured(cudaStream_t own, cublasHandle_t handle, Square &square, float alpha) {
    cudaGraph_t graph;
    OK(cudaStreamBeginCapture(own, cudaStreamCaptureModeGlobal));
    BLAS(square.multiply(handle, &alpha, &ONE));
    BLAS(cublasSaxpy(handle, square.n * square.n, &alpha, square.a, 1, square.c, 1));
    OK(cudaStreamEndCapture(own, &graph));
    return graph;
}

CASE(a_graph_repeats_calls_and_takes_new_ones) {
    cudaStream_t own = stream();
    cublasHandle_t handle = handle_for(own);
    for (int n : SIZES) {
        Square square(n);
        cudaGraphExec_t executable;
        OK(cudaGraphInstantiate(&executable, captured(own, handle, square, 1)));
        FINISH();
        CHECK(square.is_all(0));
        OK(cudaGraphLaunch(executable, own));
        OK(cudaGraphLaunch(executable, own));
        cudaGraphExecUpdateResultInfo outcome;
        OK(cudaGraphExecUpdate(executable, captured(own, handle, square, 10), &outcome));
        OK(cudaGraphLaunch(executable, own));
        FINISH();
        CHECK(square.is_all(12 * (n + 1)));
    }
}

CASE(a_graph_is_copied_by_the_parameters_of_its_kernel_nodes) {
    cudaStream_t own = stream();
    Square square(8);
    cudaGraph_t graph = captured(own, handle_for(own), square, 1), copy;
    cudaGraphNode_t nodes[8], last;
    size_t count = 8;
    OK(cudaGraphGetNodes(graph, nodes, &count));
    OK(cudaGraphCreate(&copy, 0));
    for (size_t index = 0; index < count; index++) {
        cudaGraphNodeType type;
        CUDA_KERNEL_NODE_PARAMS parameters;
        OK(cudaGraphNodeGetType(nodes[index], &type));
        CHECK(type == cudaGraphNodeTypeKernel);
        CHECK(!cuGraphKernelNodeGetParams(nodes[index], &parameters));
        cudaGraphNode_t before = last;
        CHECK(!cuGraphAddKernelNode(&last, copy, &before, index > 0, &parameters));
    }
    for (cudaGraph_t each : {graph, copy}) {
        cudaGraphExec_t executable;
        OK(cudaGraphInstantiate(&executable, each));
        OK(cudaGraphLaunch(executable, own));
    }
    FINISH();
    CHECK(square.is_all(2 * 9));
}

CASE(a_result_on_the_host_cannot_be_captured) {
    cudaStream_t own = stream();
    cublasHandle_t handle = handle_for(own);
    Square square(8);
    cudaGraph_t graph;
    float result = -1;
    OK(cudaStreamBeginCapture(own, cudaStreamCaptureModeGlobal));
    CHECK(cublasSdot(handle, 8, square.a, 1, square.a, 1, &result) != CUBLAS_STATUS_SUCCESS);
    CHECK(cudaStreamEndCapture(own, &graph) == cudaErrorStreamCaptureInvalidated && result == -1);
}

CASE(memory_may_be_freed_in_order_after_a_call) {
    cudaStream_t own = stream();
    cublasHandle_t handle = handle_for(own);
    Square square(200);
    OK(cudaMallocAsync(&square.a, 200 * 200 * sizeof(float), own));
    Gate gate(own);
    fill<<<1, 256, 0, own>>>(square.a, 200 * 200, 2);
    BLAS(square.multiply(handle, &ONE, &ZERO));
    OK(cudaFreeAsync(square.a, own));
    gate.open();
    FINISH();
    CHECK(square.is_all(800));
}

CASE(a_handle_is_made_after_a_reset) {
    BLAS(cublasDestroy(handle_for(0)));
    OK(cudaDeviceReset());
    cublasHandle_t handle = handle_for(0);
    Square square(8);
    BLAS(square.multiply(handle, &ONE, &ZERO));
    FINISH();
    CHECK(square.is_all(8));
}

CASE(a_forked_child_is_refused) {
    cublasHandle_t handle = handle_for(0);
    Square square(200);
    BLAS(square.multiply(handle, &ONE, &ZERO));
    int status;
    if (!fork())
        _exit(square.multiply(handle, &ONE, &ZERO) == CUBLAS_STATUS_SUCCESS);
    CHECK(wait(&status) > 0 && status == 0);
    FINISH();
    CHECK(square.is_all(200));
}

CASE(a_program_ends_while_work_is_queued) {
    cublasHandle_t handle = handle_for(0);
    Square large(1000), small(8);
    for (int step = 0; step < 400; step++) {
        BLAS(large.multiply(handle, &ONE, &ZERO));
        BLAS(small.multiply(handle, &ONE, &ZERO));
    }
}
