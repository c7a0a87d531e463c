// Times a product through each kind of tensor-core instruction, in turns with the tiled fp32 one, and checks them.
// Each line has a name and the best time in microseconds.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <functional>
#include <mma.h>
#include <numeric>

#include "kernels.h"

static const int SIDE = 1024, ELEMENTS = SIDE * SIDE;

__global__ void wmma_product(const half *a, const half *b, float *out, int n) {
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

__global__ void mma_product(const half *a, const half *b, float *out, int n) {
    int row = blockIdx.y * 16 + threadIdx.x / 4, column = blockIdx.x * 16, pair = threadIdx.x % 4 * 2;
    float sum[2][4] = {};
    auto word = [&](const half *matrix, int line, int k) { return *(const unsigned *)(matrix + line * n + k + pair); };
    for (int k = 0; k < n; k += 16)
        for (int tile = 0; tile < 2; tile++) {
            int line = column + 8 * tile + threadIdx.x / 4;
            asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                : "+f"(sum[tile][0]), "+f"(sum[tile][1]), "+f"(sum[tile][2]), "+f"(sum[tile][3])
                : "r"(word(a, row, k)), "r"(word(a, row + 8, k)), "r"(word(a, row, k + 8)), "r"(word(a, row + 8, k + 8)),
                  "r"(word(b, line, k)), "r"(word(b, line, k + 8)));
        }
    for (int i = 0; i < 8; i++)
        out[(row + i % 4 / 2 * 8) * n + column + i / 4 * 8 + pair + i % 2] = sum[i / 4][i % 4];
}

// It needs sm_90a, so it is compiled apart.
__global__ void wgmma_product(const half *a, const half *b, float *out, int n);

static double time_of(const std::function<void()> &launch) {
    auto start = std::chrono::steady_clock::now();
    launch();
    cudaDeviceSynchronize();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

// The factors are small integers, so all sums are exact.
static bool is_right(const half *factors, const float *sums, int first) {
    for (int i = first; i < ELEMENTS; i += 607) {
        const half *row = factors + i / SIDE * SIDE, *column = factors + i % SIDE * SIDE;
        if (sums[i] != std::inner_product(row, row + SIDE, column, 0.0f, std::plus<float>(), std::multiplies<float>()))
            return false;
    }
    return true;
}

int main() {
    half *halves;
    float *floats, *sums;
    if (cudaMallocManaged(&halves, ELEMENTS * sizeof(half)) || cudaMallocManaged(&floats, ELEMENTS * sizeof(float)) ||
        cudaMallocManaged(&sums, ELEMENTS * sizeof(float)))
        return 1;
    for (int i = 0; i < ELEMENTS; i++)
        halves[i] = floats[i] = i % 7 - 3;
    struct {
        const char *name;
        void (*kernel)(const half *, const half *, float *, int);
        unsigned tile, threads;
        double best = 1e18;
    } products[] = {{"wmma", wmma_product, 16, 32}, {"mma", mma_product, 16, 32}, {"wgmma", wgmma_product, 128, 256}};
    double plain = 1e18;
    for (int round = 0; round < 6; round++) {
        plain = std::min(plain, time_of([&] { tiled_product<<<{SIDE / 16, SIDE / 16}, {16, 16}>>>(floats, floats, sums, SIDE); }));
        for (auto &p : products) {
            std::fill_n(sums, ELEMENTS, NAN);
            p.best = std::min(p.best, time_of([&] { p.kernel<<<{SIDE / p.tile, SIDE / p.tile}, p.threads>>>(halves, halves, sums, SIDE); }));
            if (!is_right(halves, sums, round))
                return printf("%s is wrong\n", p.name), 1;
        }
    }
    printf("fp32 %f\n", plain);
    for (auto &p : products)
        printf("%s %f\n", p.name, p.best);
}
