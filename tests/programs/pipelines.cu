// A pipelined, warp-specialised product with tensor copies and wgmma, alone and in clusters that share their tiles of B.
#include "check.h"
#include "hopper.h"

enum { TILE_M = 128, TILE_N = 32, TILE_K = 64, STAGES = 3, CONSUMERS = 2 };

struct Shared {
    alignas(1024) half a[STAGES][TILE_M * TILE_K], b[STAGES][TILE_N * TILE_K];
    alignas(128) float result[CONSUMERS][64][TILE_N];
    Counter full[STAGES], empty[STAGES];
};

struct Ring {
    int stage = 0, parity = 0;
    __device__ void advance() { if (++stage == STAGES) stage = 0, parity ^= 1; }
};

struct Problem { int tiles_m, tiles_n, tiles_k; };

template <int CLUSTER> __device__ void produce(Shared &shared, const CUtensorMap *a, const CUtensorMap *b, Problem size) {
    Ring ring;
    int rank = blockIdx.x % CLUSTER, rows = TILE_N / CLUSTER;
    for (int tile = blockIdx.x; tile < size.tiles_m * size.tiles_n; tile += gridDim.x)
        for (int k = 0; k < size.tiles_k; k++, ring.advance()) {
            Counter *full = shared.full + ring.stage;
            shared.empty[ring.stage].wait(ring.parity ^ 1);
            full->arrive_expecting(sizeof shared.a[0] + sizeof shared.b[0]);
            asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
                         ::"r"(near(shared.a[ring.stage])), "l"(a), "r"(k * TILE_K), "r"(tile % size.tiles_m * TILE_M), "r"(near(full)) : "memory");
            asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3}], [%4], %5;"
                         ::"r"(near(shared.b[ring.stage] + rank * rows * TILE_K)), "l"(b), "r"(k * TILE_K), "r"(tile / size.tiles_m * TILE_N + rank * rows),
                         "r"(near(full)), "h"(uint16_t((1 << CLUSTER) - 1)) : "memory");
        }
    // The other blocks' consumers must not arrive here after this block has gone.
    for (int stage = 0; stage < STAGES; stage++, ring.advance())
        shared.empty[ring.stage].wait(ring.parity ^ 1);
}

template <int CLUSTER> __device__ void consume(Shared &shared, const CUtensorMap *c, Problem size, int group) {
    Ring ring;
    int thread = threadIdx.x % 128;
    // One thread speaks for its whole warpgroup.
    auto release = [&](int stage) { if (thread < CLUSTER) shared.empty[stage].arrive_in(thread); };
    for (int tile = blockIdx.x; tile < size.tiles_m * size.tiles_n; tile += gridDim.x) {
        float sums[16] = {};
        int previous = -1;
        for (int k = 0; k < size.tiles_k; k++, ring.advance()) {
            shared.full[ring.stage].wait(ring.parity);
            BEGIN_PRODUCTS();
            for (int step = 0; step < TILE_K; step += 16)
                MULTIPLY_64_32_16(sums, describe(shared.a[ring.stage] + group * 64 * TILE_K + step), describe(shared.b[ring.stage] + step));
            COMMIT_PRODUCTS();
            WAIT_FOR_PRODUCTS(1, sums);
            if (previous >= 0)
                release(previous);
            previous = ring.stage;
        }
        WAIT_FOR_PRODUCTS(0, sums);
        release(previous);
        if (thread == 0)
            WAIT_FOR_STORES(0);
        asm volatile("bar.sync %0, 128;" ::"r"(1 + group) : "memory");
        for (int i = 0; i < 16; i++)
            shared.result[group][thread / 32 * 16 + thread % 32 / 4 + i / 2 % 2 * 8][i / 4 * 8 + thread % 4 * 2 + i % 2] = sums[i];
        fence_proxy();
        asm volatile("bar.sync %0, 128;" ::"r"(1 + group) : "memory");
        if (thread == 0)
            asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3]; cp.async.bulk.commit_group;"
                         ::"l"(c), "r"(tile / size.tiles_m * TILE_N), "r"(tile % size.tiles_m * TILE_M + group * 64), "r"(near(shared.result[group])) : "memory");
    }
    if (thread == 0)
        WAIT_FOR_STORES(0);
}

template <int CLUSTER>
__global__ __launch_bounds__(128 * (1 + CONSUMERS), 1) void product(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b,
                                                                    const __grid_constant__ CUtensorMap c, Problem size) {
    extern __shared__ char bytes[];
    Shared &shared = *(Shared *)(bytes + (-near(bytes) & 1023));
    if (threadIdx.x < STAGES)
        shared.full[threadIdx.x].init(1), shared.empty[threadIdx.x].init(CONSUMERS * CLUSTER);
    sync_cluster();
    if (threadIdx.x >= 128) {
        asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
        consume<CLUSTER>(shared, &c, size, threadIdx.x / 128 - 1);
        return;
    }
    asm volatile("setmaxnreg.dec.sync.aligned.u32 40;");
    if (threadIdx.x < 32 && is_elected())
        produce<CLUSTER>(shared, &a, &b, size);
}

template <class T> CUtensorMap map_of(T *data, cuuint64_t rows, cuuint64_t columns, cuuint32_t box_rows, cuuint32_t box_columns) {
    CUtensorMap map;
    cuuint64_t sizes[] = {columns, rows}, pitch = columns * sizeof(T);
    cuuint32_t box[] = {box_columns, box_rows}, steps[] = {1, 1};
    bool is_half = sizeof(T) == 2;
    CHECK(!cuTensorMapEncodeTiled(&map, is_half ? CU_TENSOR_MAP_DATA_TYPE_FLOAT16 : CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 2, data, sizes, &pitch, box, steps,
                                  CU_TENSOR_MAP_INTERLEAVE_NONE, is_half ? CU_TENSOR_MAP_SWIZZLE_128B : CU_TENSOR_MAP_SWIZZLE_NONE,
                                  CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE));
    return map;
}

// No size is a multiple of its tile. Small integers make every sum exact.
template <int CLUSTER> void multiply(int blocks) {
    const int m = 500, n = 76, k = 440;
    half *a = managed<half>(m * k), *b = managed<half>(n * k);
    float *c = managed<float>(m * n);
    for (int i = 0; i < m * k; i++)
        a[i] = rand() % 15 - 7, b[i % (n * k)] = rand() % 9 - 4;
    cudaLaunchAttribute cluster = {cudaLaunchAttributeClusterDimension};
    cluster.val.clusterDim = {CLUSTER, 1, 1};
    cudaLaunchConfig_t config = {dim3(blocks), 128 * (1 + CONSUMERS), sizeof(Shared) + 1024, 0, &cluster, 1};
    OK(cudaFuncSetAttribute(product<CLUSTER>, cudaFuncAttributeMaxDynamicSharedMemorySize, config.dynamicSmemBytes));
    OK(cudaLaunchKernelEx(&config, product<CLUSTER>, map_of(a, m, k, TILE_M, TILE_K), map_of(b, n, k, TILE_N / CLUSTER, TILE_K), map_of(c, m, n, 64, TILE_N),
                          Problem{m / TILE_M + 1, n / TILE_N + 1, k / TILE_K + 1}));
    FINISH();
    for (int i = 0; i < m * n; i++) {
        float sum = 0;
        for (int j = 0; j < k; j++)
            sum += float(a[i / n * k + j]) * float(b[i % n * k + j]);
        CHECK(c[i] == sum);
    }
    OK(cudaFree(a)), OK(cudaFree(b)), OK(cudaFree(c));
}

CASE(alone) { multiply<1>(5); }
CASE(in_pairs) { multiply<2>(4); }
CASE(in_fours) { multiply<4>(8); }

// The producer is one lane of a warp that also consumes, so its warp parts at each wait, and must meet again to shuffle.
__global__ void sum_rows(const int *rows, int count, int *sums) {
    __shared__ alignas(16) int tiles[2][64];
    __shared__ Counter full[2], empty[2];
    if (threadIdx.x < 2)
        full[threadIdx.x].init(1), empty[threadIdx.x].init(2);
    __syncthreads();
    for (int row = 0; row < count; row++) {
        int stage = row % 2, parity = row / 2 % 2;
        if (threadIdx.x < 32 && is_elected()) {
            empty[stage].wait(parity ^ 1);
            full[stage].arrive_expecting(256);
            BULK_LOAD(tiles[stage], rows + 64 * row, 256, full + stage);
        }
        __syncwarp();
        full[stage].wait(parity);
        int sum = __reduce_add_sync(~0u, tiles[stage][threadIdx.x]);
        if (threadIdx.x % 32 == 5)
            atomicAdd(sums + row, sum), empty[stage].arrive_expecting(0);
    }
}

CASE(sums_of_streamed_rows) {
    int *rows = managed<int>(9 * 64), *sums = managed<int>(9);
    for (int i = 0; i < 9 * 64; i++)
        rows[i] = i;
    sum_rows<<<1, 64>>>(rows, 9, sums);
    FINISH();
    for (int row = 0; row < 9; row++)
        CHECK(sums[row] == 64 * 64 * row + 2016);
    OK(cudaFree(rows)), OK(cudaFree(sums));
}

// One warp is late to write an operand for all four. No barrier follows: a product starts when the last has issued it.
template <bool IS_BETWEEN_PRODUCTS> __global__ void multiply_what_one_warp_wrote(int writer, bool is_a, float *results) {
    __shared__ alignas(1024) half ones[64 * 64], late[64 * 64];
    for (int i = threadIdx.x; i < 64 * 64; i += 128)
        ones[i] = 1, late[i] = 0;
    fence_proxy(), __syncthreads();
    float sums[16] = {};
    if (IS_BETWEEN_PRODUCTS) {
        BEGIN_PRODUCTS();
        MULTIPLY_64_32_16(sums, describe(ones), describe(ones));
    }
    if (threadIdx.x / 32 == writer) {
        __nanosleep(100000);
        for (int i = threadIdx.x % 32; i < 64 * 64; i += 32)
            late[i] = 2;
        fence_proxy();
    }
    __syncwarp();
    if (!IS_BETWEEN_PRODUCTS)
        BEGIN_PRODUCTS();
    MULTIPLY_64_32_16(sums, describe(is_a ? late : ones), describe(is_a ? ones : late));
    COMMIT_PRODUCTS();
    WAIT_FOR_PRODUCTS(0, sums);
    results[threadIdx.x] = sums[0];
}

CASE(a_product_waits_for_its_warpgroup) {
    float *results = managed<float>(256);
    for (int writer = 0; writer < 4; writer++)
        for (bool is_a : {false, true}) {
            multiply_what_one_warp_wrote<false><<<1, 128>>>(writer, is_a, results);
            multiply_what_one_warp_wrote<true><<<1, 128>>>(writer, is_a, results + 128);
            FINISH();
            for (int i = 0; i < 256; i++)
                CHECK(results[i] == (i < 128 ? 32 : 48));
        }
    OK(cudaFree(results));
}
