// Wrong operands of the maths libraries. Each case prints the status of its synchronisation.
#include "check.h"

#include <cublas_v2.h>

static float *on_device(int count, bool is_written = true) {
    float *memory;
    OK(cudaMalloc(&memory, count * sizeof(float)));
    if (is_written)
        OK(cudaMemset(memory, 0, count * sizeof(float)));
    return memory;
}

// The matrices have 8 rows and columns, and a leading dimension of 10.
static void multiply(const float *a, float beta, float *c) {
    cublasHandle_t handle;
    float one = 1, result[8];
    CHECK(!cublasCreate(&handle));
    CHECK(!cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, 8, 8, 8, &one, a, 10, on_device(80), 10, &beta, c, 10));
    printf("%d\n", cudaMemcpy(result, c + 10, sizeof result, cudaMemcpyDeviceToHost));
}

CASE(sound) {
    float *a = on_device(78, false);
    OK(cudaMemset2D(a, 40, 0, 32, 8));
    multiply(a, 0, on_device(78, false));
}

CASE(short_input) { multiply(on_device(77), 0, on_device(78)); }
CASE(short_output) { multiply(on_device(78), 0, on_device(77)); }
CASE(unwritten_input) { multiply(on_device(78, false), 0, on_device(78)); }
CASE(unwritten_addend) { multiply(on_device(78), 1, on_device(78, false)); }
CASE(input_on_the_host) { multiply(std::vector<float>(1 << 20).data() + 100000, 0, on_device(78)); }
CASE(input_near_null) { multiply((float *)64, 0, on_device(78)); }
CASE(wild_input) { multiply((float *)0x7000000000, 0, on_device(78)); }

CASE(freed_input) {
    float *a = on_device(78);
    OK(cudaFree(a));
    multiply(a, 0, on_device(78));
}
