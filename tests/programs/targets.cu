// Kernels that have their bodies only for some targets.
#include "check.h"

__global__ void only_for_hopper(int *values) {
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
    values[threadIdx.x] = 90;
#endif
}

__global__ void only_for_blackwell(int *values) {
#ifdef __CUDA_ARCH_FEAT_SM100_ALL
    asm volatile("tcgen05.fence::before_thread_sync;");
    values[threadIdx.x] = 100;
#endif
}

__global__ void always_empty(int *) {}

__global__ void fill_shared(int *values) {
    extern __shared__ int words[];
    words[50000] = 7;
    __syncthreads();
    values[threadIdx.x] = ((volatile int *)words)[50000];
}

void report(void (*kernel)(int *), int shared = 0) {
    int *values = managed<int>(1);
    cudaError_t status = cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, shared);
    if (!status)
        kernel<<<1, 1, shared>>>(values), status = cudaGetLastError();
    cudaDeviceSynchronize();
    printf("status %d, value %d\n", status, values[0]);
}

CASE(hopper) { report(only_for_hopper); }
CASE(blackwell) { report(only_for_blackwell); }
CASE(empty) { report(always_empty); }
CASE(shared) { report(fill_shared, 220 << 10); }
