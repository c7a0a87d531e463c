// A library that runs a kernel while it is being loaded.
#include <cstdio>

__device__ int table[2] = {40, 2};

__global__ void add(int *sum) { *sum = table[0] + table[1]; }

static struct OnLoad {
    OnLoad() {
        int *sum;
        cudaMallocManaged(&sum, sizeof *sum);
        add<<<1, 1>>>(sum);
        printf("%d\n", cudaDeviceSynchronize() ? -1 : *sum);
        fflush(stdout);
    }
} on_load;
