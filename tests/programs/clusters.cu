// Clusters through cooperative groups and libcu++, and launches that may begin early.
#include "check.h"
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>

namespace cg = cooperative_groups;

template <class... Params, class... Args>
void launch_with(cudaLaunchAttribute attribute, dim3 grid, dim3 block, size_t shared, cudaStream_t stream, void (*kernel)(Params...), Args... args) {
    cudaLaunchConfig_t config = {grid, block, shared, stream, &attribute, 1};
    OK(cudaLaunchKernelEx(&config, kernel, args...));
}

cudaLaunchAttribute clusters_of(unsigned x, unsigned y = 1, unsigned z = 1) {
    cudaLaunchAttribute attribute = {cudaLaunchAttributeClusterDimension};
    attribute.val.clusterDim = {x, y, z};
    return attribute;
}

// Each block of a cluster holds a part of the bins.
__global__ void count(const unsigned *values, int n, int *bins, int own_bins) {
    extern __shared__ int part[];
    cg::cluster_group cluster = cg::this_cluster();
    for (int i = threadIdx.x; i < own_bins; i += blockDim.x)
        part[i] = 0;
    cluster.sync();
    for (int i = cg::this_grid().thread_rank(); i < n; i += cg::this_grid().size())
        atomicAdd(cluster.map_shared_rank(part, values[i] / own_bins) + values[i] % own_bins, 1);
    cluster.sync();
    for (int i = threadIdx.x; i < own_bins; i += blockDim.x)
        atomicAdd(bins + cluster.block_rank() * own_bins + i, part[i]);
}

CASE(a_histogram_across_blocks) {
    const int n = 20000, all_bins = 960;
    unsigned *values = managed<unsigned>(n);
    std::vector<int> expected(all_bins);
    for (int i = 0; i < n; i++)
        expected[values[i] = rand() % all_bins]++;
    OK(cudaFuncSetAttribute(count, cudaFuncAttributeNonPortableClusterSizeAllowed, 1));
    for (int size : {1, 2, 3, 8, 16}) {
        int *bins = managed<int>(all_bins);
        launch_with(clusters_of(size), 3 * size, 96, all_bins / size * sizeof(int), 0, count, values, n, bins, all_bins / size);
        FINISH();
        CHECK(expected == std::vector<int>(bins, bins + all_bins));
        OK(cudaFree(bins));
    }
    OK(cudaFree(values));
}

__device__ __noinline__ int read_through(const int *pointer) { return __isClusterShared(pointer) && !__isGlobal(pointer) ? *pointer : -1; }

__global__ __cluster_dims__(2, 2, 2) void describe(int *failures) {
    __shared__ int name;
    cg::cluster_group cluster = cg::this_cluster();
    cg::grid_group grid = cg::this_grid();
    dim3 place = cluster.block_index();
    unsigned rank = place.x + 2 * place.y + 4 * place.z, other = rank ^ 5;
    if (cg::this_thread_block().thread_rank() == 0)
        name = grid.cluster_rank() * 8 + rank;
    auto token = cluster.barrier_arrive();
    bool is_right = place.x == blockIdx.x % 2 && place.y == blockIdx.y % 2 && place.z == blockIdx.z % 2 && cluster.block_rank() == rank;
    is_right &= cluster.num_blocks() == 8 && cluster.num_threads() == 8 * 40 && cluster.dim_threads().y == 10 && cluster.dim_blocks().z == 2;
    is_right &= cluster.thread_rank() == rank * 40 + threadIdx.y * 8 + threadIdx.x && grid.num_clusters() == 6;
    is_right &= grid.cluster_rank() == blockIdx.x / 2 + blockIdx.z / 2 * 3 && __clusterDimIsSpecified();
    cluster.barrier_wait(std::move(token));
    int *theirs = cluster.map_shared_rank(&name, other);
    is_right &= read_through(theirs) == grid.cluster_rank() * 8 + other && cluster.query_shared_rank(theirs) == other;
    is_right &= __isShared(&name) && cluster.map_shared_rank(theirs, rank) == &name;
    atomicAdd(failures + is_right, 1);
    cluster.sync();
}

CASE(ranks_and_places) {
    int *counts = managed<int>(2);
    for (int round = 0; round < 3; round++)
        describe<<<dim3(6, 2, 4), dim3(8, 5)>>>(counts);
    FINISH();
    CHECK(counts[0] == 0 && counts[1] == 3 * 48 * 40);
    OK(cudaFree(counts));
}

// Nothing in this kernel names its cluster, but it counts on the blocks of one running together.
__global__ void wait_for_the_last(volatile int *flags) {
    volatile int *flag = flags + blockIdx.x;
    if (blockIdx.y == gridDim.y - 1)
        *flag = 1;
    while (!*flag) {}
}

CASE(blocks_of_a_cluster_run_together) {
    int *flags = managed<int>(3000);
    launch_with(clusters_of(1, 4), dim3(3000, 4), 1, 0, 0, wait_for_the_last, flags);
    FINISH();
    CHECK(flags[0] && flags[2999]);
    OK(cudaFree(flags));
}

__global__ void plain_reverse(int *values) {
    __shared__ int tile[64];
    tile[threadIdx.x] = values[blockIdx.x * 64 + threadIdx.x];
    __syncthreads();
    values[blockIdx.x * 64 + threadIdx.x] = tile[63 - threadIdx.x];
}

CASE(a_plain_kernel_in_clusters_and_in_a_graph) {
    int *values = managed<int>(12 * 64);
    for (int i = 0; i < 12 * 64; i++)
        values[i] = i;
    cudaStream_t stream; cudaGraph_t graph; cudaGraphExec_t executable;
    OK(cudaStreamCreate(&stream));
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    launch_with(clusters_of(4), 12, 64, 0, stream, plain_reverse, values);
    OK(cudaStreamEndCapture(stream, &graph));
    OK(cudaGraphInstantiate(&executable, graph));
    for (int round = 0; round < 3; round++)
        OK(cudaGraphLaunch(executable, stream));
    FINISH();
    for (int i = 0; i < 12 * 64; i++)
        CHECK(values[i] == (i ^ 63));
    OK(cudaFree(values));
}

__global__ void sum_over_the_grid(int *sums) {
    __shared__ int own;
    own = blockIdx.x + 1;
    cg::this_cluster().sync();
    if (threadIdx.x == 0)
        atomicAdd(sums, *cg::this_cluster().map_shared_rank(&own, blockIdx.x % 2 ^ 1));
    cg::this_grid().sync();
    sums[1 + blockIdx.x] = sums[0];
}

CASE(a_cooperative_grid_of_clusters) {
    int *sums = managed<int>(13);
    cudaLaunchAttribute attributes[] = {clusters_of(2), {cudaLaunchAttributeCooperative}};
    attributes[1].val.cooperative = 1;
    cudaLaunchConfig_t config = {12, 64, 0, 0, attributes, 2};
    OK(cudaLaunchKernelEx(&config, sum_over_the_grid, sums));
    FINISH();
    CHECK(sums[1] == 78 && sums[12] == 78);
    OK(cudaFree(sums));
}

// libcu++ turns this copy into a bulk one, and waits for its bytes.
__global__ void double_in_batches(const int4 *from, int *to, int batches) {
    __shared__ int4 tile[32];
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    auto block = cg::this_thread_block();
    if (threadIdx.x == 0)
        init(&barrier, block.size());
    block.sync();
    for (int batch = 0; batch < batches; batch++) {
        cuda::memcpy_async(block, tile, from + 32 * batch, cuda::aligned_size_t<16>(sizeof tile), barrier);
        barrier.arrive_and_wait();
        to[128 * batch + threadIdx.x] = 2 * ((int *)tile)[127 - threadIdx.x];
        block.sync();
    }
}

CASE(copies_that_a_barrier_waits_for) {
    int *from = managed<int>(640), *to = managed<int>(640);
    for (int i = 0; i < 640; i++)
        from[i] = i;
    double_in_batches<<<1, 128>>>((int4 *)from, to, 5);
    FINISH();
    for (int i = 0; i < 640; i++)
        CHECK(to[i] == 2 * (i ^ 127));
    OK(cudaFree(from)), OK(cudaFree(to));
}

__global__ void step(int *values) {
    cudaTriggerProgrammaticLaunchCompletion();
    cudaGridDependencySynchronize();
    values[threadIdx.x] = 3 * values[threadIdx.x] + 1;
}

CASE(dependent_launches) {
    int *values = managed<int>(64);
    cudaLaunchAttribute early = {cudaLaunchAttributeProgrammaticStreamSerialization};
    early.val.programmaticStreamSerializationAllowed = 1;
    for (int round = 0; round < 5; round++)
        launch_with(early, 1, 64, 0, 0, step, values);
    FINISH();
    CHECK(values[0] == 121 && values[63] == 121);
    OK(cudaFree(values));
}

CASE(a_grid_that_the_occupancy_calls_size) {
    cudaLaunchAttribute attribute = clusters_of(1);
    cudaLaunchConfig_t config = {8, 96, 480, 0, &attribute, 1};
    int size, clusters, processors;
    OK(cudaFuncSetAttribute(count, cudaFuncAttributeNonPortableClusterSizeAllowed, 0));
    OK(cudaOccupancyMaxPotentialClusterSize(&size, count, &config));
    attribute = clusters_of(size);
    OK(cudaOccupancyMaxActiveClusters(&clusters, count, &config));
    OK(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
    CHECK(size == 8 && clusters > 0 && processors >= size);
}

__global__ void compare_addresses(int *differences) {
    __shared__ int words[32];
    const int *volatile generic = words + threadIdx.x;
    atomicAdd(differences, uint32_t(uintptr_t(generic)) != uint32_t(__cvta_generic_to_shared(generic)));
}

CASE(a_shared_address_is_the_low_half_of_a_generic_one) {
    int *differences = managed<int>(1);
    compare_addresses<<<64, 32>>>(differences);
    FINISH();
    CHECK(*differences == 0);
    OK(cudaFree(differences));
}
