// A product through wgmma. A block of two warpgroups has 128 x 128 sums, and copies 64 columns of A and B at a time.
#include <cuda_fp16.h>

#define SUMS_8(at) "+f"(sum[at]), "+f"(sum[at + 1]), "+f"(sum[at + 2]), "+f"(sum[at + 3]), "+f"(sum[at + 4]), "+f"(sum[at + 5]), "+f"(sum[at + 6]), "+f"(sum[at + 7])

// Rows of 128 bytes under the widest swizzle, 1024 bytes from one eight to the next.
__device__ unsigned long long descriptor_of(const uint4 *start) { return __cvta_generic_to_shared(start) % (1 << 18) / 16 | 64ull << 32 | 1ull << 62; }

__global__ void wgmma_product(const half *a, const half *b, float *out, int n) {
    __shared__ __align__(1024) uint4 left[128][8], right[128][8];
    float sum[64] = {};
    for (int k = 0; k < n; k += 64) {
        for (int first = threadIdx.x / 32 * 8; first < 128; first += 64)
            for (int line = threadIdx.x % 32 / 8, piece = threadIdx.x % 8, turn = 0; turn < 2; turn++, line += 4) {
                left[first + line][piece ^ line] = ((const uint4 *)(a + (blockIdx.y * 128 + first + line) * n + k))[piece];
                right[first + line][piece ^ line] = ((const uint4 *)(b + (blockIdx.x * 128 + first + line) * n + k))[piece];
            }
        asm volatile("fence.proxy.async;" ::: "memory");
        __syncthreads();
        asm volatile("wgmma.fence.sync.aligned;");
        for (int piece = 0; piece < 8; piece += 2)
            asm volatile("wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16 {"
                         "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, "
                         "%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, "
                         "%32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, "
                         "%48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63"
                         "}, %64, %65, 1, 1, 1, 0, 0;"
                         : SUMS_8(0), SUMS_8(8), SUMS_8(16), SUMS_8(24), SUMS_8(32), SUMS_8(40), SUMS_8(48), SUMS_8(56)
                         : "l"(descriptor_of(&left[threadIdx.x / 128 * 64][piece])), "l"(descriptor_of(&right[0][piece])));
        asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;" ::: "memory");
        __syncthreads();
    }
    int row = blockIdx.y * 128 + threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4, column = blockIdx.x * 128 + threadIdx.x % 4 * 2;
#pragma unroll
    for (int i = 0; i < 64; i++)
        out[(row + i % 4 / 2 * 8) * n + column + i / 4 * 8 + i % 2] = sum[i];
}
