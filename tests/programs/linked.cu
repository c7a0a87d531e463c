// Separate compilation, and launches from device code.
#include "check.h"

extern __device__ int table[3];
extern __device__ int look_up(int index);
static __device__ int hidden = 1;

__global__ void use_other_unit(int *out) { out[threadIdx.x] = look_up(threadIdx.x) + table[0] + hidden; }

CASE(units_are_linked) {
    int *out = managed<int>(3);
    use_other_unit<<<1, 3>>>(out);
    FINISH();
    CHECK(out[0] == 1021 && out[2] == 1041);
}

__global__ void double_it(int *count) { *count *= 2; }

__global__ void branch_out(int *count, int depth) {
    atomicAdd(count, 1);
    if (depth == 3)
        double_it<<<1, 1, 0, cudaStreamTailLaunch>>>(count);
    if (depth)
        branch_out<<<1, 2>>>(count, depth - 1);
}

CASE(device_code_launches_grids_and_a_tail) {
    int *count = managed<int>(1);
    branch_out<<<1, 1>>>(count, 3);
    FINISH();
    CHECK(*count == 2 * (1 + 2 + 4 + 8));
}
