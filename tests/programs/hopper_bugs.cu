// Each case has one planted bug, as in bugs.cu, in its use of a cluster or of an asynchronous operation.
#include "check.h"
#include "hopper.h"
#include <cooperative_groups.h>
#include <cuda_pipeline.h>

#define T int(threadIdx.x)
#define RANK int(blockIdx.x % 2)
#define THEIRS(array) cooperative_groups::this_cluster().map_shared_rank(array, RANK ^ 1)
#define KERNEL(name, blocks) __global__ __cluster_dims__(blocks) void name(int *a, int *b, int n)
// A kernel, and the case that runs one cluster of it on two buffers of 1024 integers.
#define PLANT(name, n, blocks, threads) KERNEL(name, blocks); CASE(name) { run(name, n, blocks, threads); } KERNEL(name, blocks)

void run(void (*kernel)(int *, int *, int), int n, int blocks, int threads) {
    int *a = managed<int>(1024), *b = managed<int>(1024);
    kernel<<<blocks, threads>>>(a, b, n);
    cudaDeviceSynchronize(), cudaFree(a), cudaFree(b);
}

PLANT(neighbour_read_too_soon, 0, 2, 64) {
    __shared__ int s[64];
    sync_cluster();
    s[T] = T;
    __syncthreads();
    a[T] = THEIRS(s)[T]; // bug: race: read of 4 bytes in shared memory
    sync_cluster();
}
PLANT(neighbour_read_before_the_wait, 0, 2, 64) {
    __shared__ int s[64];
    sync_cluster();
    s[T] = T;
    asm volatile("barrier.cluster.arrive;" ::: "memory");
    a[T] = THEIRS(s)[T]; // bug: race: read of 4 bytes in shared memory
    asm volatile("barrier.cluster.wait;" ::: "memory");
    sync_cluster();
}
PLANT(neighbour_may_have_exited, 0, 2, 64) {
    __shared__ int s[64];
    s[T] = T;
    sync_cluster();
    if (RANK == 0) a[T] = THEIRS(s)[T]; // bug: read of 4 bytes in shared memory of a block that may have exited
}
PLANT(neighbour_has_exited, 0, 2, 64) {
    __shared__ int s[64];
    s[T] = T;
    sync_cluster();
    if (RANK == 0) return;
    sync_cluster();
    THEIRS(s)[T] = 1; // bug: write of 4 bytes in shared memory of a block that may have exited
}
PLANT(neighbour_may_not_have_started, 0, 2, 64) {
    __shared__ int s[64];
    THEIRS(s)[T] = T; // bug: of a block that may not have started
    sync_cluster();
    a[T] = s[T];
}
PLANT(neighbour_past_the_end, 1, 2, 64) {
    __shared__ int s[64];
    sync_cluster();
    THEIRS(s)[T + n * 1024] = T; // bug: out-of-bounds write of 4 bytes in shared memory
    sync_cluster();
}
PLANT(neighbour_that_does_not_exist, 2, 2, 64) {
    __shared__ int s[64];
    sync_cluster();
    a[T] = *cooperative_groups::this_cluster().map_shared_rank(s, n); // bug: out-of-bounds read of 4 bytes in shared memory
    sync_cluster();
}

#define LOADING(threads) __shared__ alignas(16) int s[256]; __shared__ Counter full; if (T == 0) full.init(1); __syncthreads()

PLANT(bulk_load_read_without_a_wait, 0, 1, 64) {
    LOADING();
    if (T == 0) { full.arrive_expecting(1024); BULK_LOAD(s, a, 1024, &full); }
    __syncthreads();
    b[T] = s[T]; // bug: missing wait: read of 4 bytes in shared memory
    full.wait(0);
}
PLANT(bulk_load_awaited_by_one_warp, 0, 1, 64) {
    LOADING();
    if (T == 0) { full.arrive_expecting(1024); BULK_LOAD(s, a, 1024, &full); }
    __syncthreads();
    if (T < 32) full.wait(0);
    b[T] = s[T]; // bug: missing wait: read of 4 bytes in shared memory
}
PLANT(bulk_load_over_data_in_use, 0, 1, 64) {
    LOADING();
    for (int round = 0; round < 2; round++) {
        if (T == 32) full.wait(round ^ 1);
        if (T == 32) { full.arrive_expecting(1024); BULK_LOAD(s, a, 1024, &full); } // bug: race: asynchronous write
        if (round == 0) full.wait(0), __syncthreads(), b[T] = s[T];
    }
    full.wait(1);
}
PLANT(bulk_load_past_the_end, 1000, 1, 32) {
    LOADING();
    if (T == 0) { full.arrive_expecting(1024); BULK_LOAD(s, a + n, 1024, &full); } // bug: out-of-bounds asynchronous read of 1024 bytes
    full.wait(0);
    b[T] = s[T];
}
PLANT(bulk_store_source_reused, 0, 1, 64) {
    __shared__ alignas(16) int s[64];
    s[T] = T;
    fence_proxy(), __syncthreads();
    if (T == 0) BULK_STORE(a, s, 256);
    __syncthreads();
    ((volatile int *)s)[T] = 0; // bug: missing wait: write of 4 bytes in shared memory
    if (T == 0) WAIT_FOR_STORES(0);
}
PLANT(bulk_store_before_the_barrier, 0, 1, 64) {
    __shared__ alignas(16) int s[64];
    s[T] = T;
    fence_proxy();
    if (T == 63) BULK_STORE(a, s, 256); // bug: race: asynchronous read
    if (T == 63) WAIT_FOR_STORES(0);
}
PLANT(copy_read_one_group_early, 0, 1, 32) {
    __shared__ int s[2][32];
    for (int stage = 0; stage < 2; stage++)
        __pipeline_memcpy_async(s[stage] + T, a + T, 4), __pipeline_commit();
    __pipeline_wait_prior(1);
    b[T] = s[0][T];
    b[T] += s[1][T]; // bug: missing wait: read of 4 bytes in shared memory
    __pipeline_wait_prior(0);
}

#define MULTIPLYING() \
    __shared__ alignas(1024) int s[2048]; float sums[16] = {}; \
    for (int i = T; i < 2048; i += 128) s[i] = 0; \
    fence_proxy(), __syncthreads(); \
    BEGIN_PRODUCTS(); MULTIPLY_64_32_16(sums, describe(s), describe(s)); COMMIT_PRODUCTS()

PLANT(product_used_before_its_wait, 0, 1, 128) {
    MULTIPLYING();
    WAIT_FOR_PRODUCTS(1, sums);
    ((volatile float *)a)[T] = sums[3]; // bug: missing wait: use of a register that a wgmma may still be writing
    WAIT_FOR_PRODUCTS(0, sums);
}
PLANT(product_operand_overwritten, 0, 1, 128) {
    MULTIPLYING();
    __syncthreads();
    ((volatile int *)s)[T] = 1; // bug: missing wait: write of 4 bytes in shared memory
    WAIT_FOR_PRODUCTS(0, sums);
    ((float *)a)[T] = sums[3];
}

PLANT(harmless_exchange, 0, 2, 64) {
    __shared__ int s[64];
    s[T] = T;
    sync_cluster();
    int theirs = THEIRS(s)[63 - T];
    sync_cluster();
    s[T] = theirs;
    __syncthreads();
    a[64 * RANK + T] = s[T ^ 33];
}
PLANT(harmless_wait_of_one_thread, 0, 1, 64) {
    LOADING();
    if (T == 0) { full.arrive_expecting(1024); BULK_LOAD(s, a, 1024, &full); full.wait(0); }
    __syncthreads();
    b[T] = s[T];
}
PLANT(harmless_read_of_what_is_being_stored, 0, 1, 64) {
    __shared__ alignas(16) int s[64];
    s[T] = T;
    fence_proxy(), __syncthreads();
    if (T == 0) BULK_STORE(a, s, 256);
    b[T] = s[63 - T];
    if (T == 0) WAIT_FOR_STORES(0);
    __syncthreads();
    ((volatile int *)s)[T] = 0;
}
PLANT(harmless_product, 0, 1, 128) {
    MULTIPLYING();
    WAIT_FOR_PRODUCTS(0, sums);
    if (T == 0) ((volatile int *)s)[2000] = 1;
    ((float *)a)[T] = sums[3];
}
