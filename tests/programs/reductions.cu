// Races that the timing of NVIDIA's GPUs hides.
#include "check.h"

__device__ int warp_sum(int value) {
    for (int distance = 16; distance; distance /= 2)
        value += __shfl_xor_sync(~0u, value, distance);
    return value;
}

// No barrier follows the load, so two calls in a row race. Programs such as llama.cpp rely on a GPU's timing there.
__device__ int block_sum(int value) {
    __shared__ int parts[32];
    int lane = threadIdx.x % 32;
    value = warp_sum(value);
    if (lane == 0)
        parts[threadIdx.x / 32] = value;
    __syncthreads();
    return warp_sum(lane < blockDim.x / 32 ? parts[lane] : 0);
}

__global__ void reduce_again(int *out, int rounds) {
    int total = block_sum(block_sum(1));
    for (int round = 0; round < rounds; round++)
        total += block_sum(round);
    out[threadIdx.x] = total;
}

CASE(reductions_in_a_row_need_no_barrier_between_them) {
    int *out = managed<int>(128);
    reduce_again<<<1, 128>>>(out, 7);
    FINISH();
    for (int i = 0; i < 128; i++)
        CHECK(out[i] == 128 * 128 + 128 * 21);
}

__global__ void multiply(const int *matrix, const int *vector, int *result) {
    int total = block_sum(matrix[blockIdx.x * blockDim.x + threadIdx.x] * vector[threadIdx.x]);
    if (threadIdx.x == 0)
        result[blockIdx.x] = total;
}

CASE(a_product_may_overwrite_its_vector) {
    const int rows = 100, columns = 64, start = 1 << 16;
    int *matrix = managed<int>(rows * columns), *memory = managed<int>(2 * start), *vector = memory + start;
    for (int i = 0; i < rows * columns; i++)
        matrix[i] = i / columns;
    for (int distance : {0, 10, -50, 16384 - 50, -40000}) {
        for (int i = 0; i < columns; i++)
            vector[i] = 3;
        multiply<<<rows, columns>>>(matrix, vector, vector + distance);
        FINISH();
        for (int row = 0; row < rows; row++)
            CHECK(vector[distance + row] == 3 * columns * row);
    }
}
