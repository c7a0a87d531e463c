// What the process holds of the system's memory, mappings and descriptors follows what the program uses.
#include "kinds.h"

#include <fstream>
#include <string>
#include <sys/resource.h>

static const Kind ALL_KINDS[] = {DEVICE, PINNED, MANAGED, POOLED, MAPPED, MAPPED_ON_HOST};
static const Kind KINDS_OF_ANY_SIZE[] = {DEVICE, PINNED, MANAGED, POOLED};
// The freed memory that may stay for reuse, with room for records.
static const long KEPT = 40 * MB;

__global__ void touch(char *data, size_t stride) {
    data[(blockIdx.x * blockDim.x + threadIdx.x) * stride] = 1;
}

static long bytes_in(const char *path, const std::string &field) {
    std::ifstream file(path);
    for (std::string line; getline(file, line);)
        if (line.rfind(field, 0) == 0)
            return stol(line.substr(field.size())) * KB;
    return CHECK(!"the field exists");
}

static long resident() {
    FINISH();
    return bytes_in("/proc/self/smaps_rollup", "Rss:");
}

static long resident_once_started() {
    char *data = allocate(DEVICE, 4 * KB);
    touch<<<1, 1>>>(data, 0);
    touch<<<1, 256>>>(data, 0);
    return resident();
}

static std::vector<char *> fill_blocks(Kind kind, size_t size, size_t total) {
    std::vector<char *> blocks(total / size);
    for (char *&block : blocks)
        OK(cudaMemsetAsync(block = allocate(kind, size), 1, size));
    return blocks;
}

CASE(freed_memory_goes_back) {
    long before = resident_once_started();
    for (Kind kind : ALL_KINDS)
        for (size_t size = kind < MAPPED ? 128 * KB : GRANULE; size <= 32 * MB; size *= 16) {
            std::vector<char *> blocks = fill_blocks(kind, size, 96 * MB);
            CHECK(resident() - before > long(90 * MB));
            for (char *block : blocks)
                release(kind, block, size);
            CHECK(resident() - before < KEPT);
        }
}

CASE(freed_memory_goes_back_between_live_blocks) {
    long before = resident_once_started();
    const size_t size = 16 * KB;
    std::vector<char *> blocks = fill_blocks(MANAGED, size, 128 * MB);
    for (size_t i = 0; i < blocks.size(); i++)
        if (i % 64)
            release(MANAGED, blocks[i], size);
    CHECK(resident() - before < KEPT);
    for (size_t i = 0; i < blocks.size(); i += 64)
        CHECK(blocks[i][0] == 1 && blocks[i][size - 1] == 1);
}

CASE(a_pool_holds_memory_until_it_is_trimmed) {
    long before = resident_once_started();
    cudaMemPool_t pool;
    uint64_t threshold = UINT64_MAX;
    OK(cudaDeviceGetDefaultMemPool(&pool, 0));
    OK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold));
    for (char *block : fill_blocks(POOLED, 8 * MB, 128 * MB))
        release(POOLED, block, 8 * MB);
    CHECK(resident() - before > long(120 * MB));
    OK(cudaMemPoolTrimTo(pool, 0));
    CHECK(resident() - before < KEPT);
}

CASE(graphs_hold_memory_until_it_is_trimmed) {
    long before = resident_once_started();
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    void *memory;
    OK(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
    OK(cudaMallocAsync(&memory, 64 * MB, cudaStreamPerThread));
    OK(cudaMemsetAsync(memory, 1, 64 * MB, cudaStreamPerThread));
    OK(cudaFreeAsync(memory, cudaStreamPerThread));
    OK(cudaStreamEndCapture(cudaStreamPerThread, &graph));
    OK(cudaGraphInstantiate(&executable, graph));
    OK(cudaGraphLaunch(executable, 0));
    CHECK(resident() - before > long(60 * MB));
    OK(cudaDeviceGraphMemTrim(0));
    CHECK(resident() - before < long(8 * MB));
}

CASE(sparse_touches_cost_their_pages) {
    for (Kind kind : ALL_KINDS)
        for (size_t stride : {2 * MB, 64 * KB}) {
            long before = resident_once_started(), count = 512 * MB / stride;
            char *data = allocate(kind, 512 * MB);
            touch<<<count, 1>>>(data, stride);
            CHECK(resident() - before < long(count * 4 * KB + 4 * MB));
            release(kind, data, 512 * MB);
        }
}

CASE(a_dense_start_does_not_make_the_rest_dear) {
    long before = resident_once_started();
    char *data = allocate(DEVICE, 1024 * MB);
    touch<<<64, 256>>>(data, 256);
    touch<<<512, 1>>>(data, 2 * MB);
    CHECK(resident() - before < long(48 * MB));
}

CASE(sharing_memory_leaves_it_untouched) {
    long before = resident_once_started();
    char *data = allocate(DEVICE, 256 * MB), last = 0;
    cudaIpcMemHandle_t handle;
    OK(cudaMemset(data + 256 * MB - 1, 7, 1));
    OK(cudaIpcGetMemHandle(&handle, data));
    OK(cudaMemcpy(&last, data + 256 * MB - 1, 1, cudaMemcpyDeviceToHost));
    CHECK(last == 7 && resident() - before < long(8 * MB));
}

CASE(variables_and_the_printf_buffer_start_untouched) {
    long before = resident_once_started();
    const char *text = R"(.version 7.0
        .target sm_70
        .address_size 64
        .extern .func (.param .b32 result) vprintf(.param .b64 format, .param .b64 values);
        .global .b8 plain[268435459];
        .global .attribute(.managed) .b8 shared[268435456];
        .visible .entry print() {
            .reg .b64 empty; .reg .b32 result;
            cvta.global.u64 empty, plain;
            call (result), vprintf, (empty, 0);
        })";
    CUmodule module;
    CUfunction print;
    CUdeviceptr plain;
    char last = 1;
    OK(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 256 * MB));
    DO(cuModuleLoadData(&module, text));
    DO(cuModuleGetFunction(&print, module, "print"));
    DO(cuLaunchKernel(print, 1, 1, 1, 1, 1, 1, 0, 0, nullptr, nullptr));
    DO(cuModuleGetGlobal(&plain, nullptr, module, "plain"));
    DO(cuMemcpyDtoH(&last, plain + 256 * MB + 2, 1));
    CHECK(last == 0 && resident() - before < long(16 * MB));
}

// Where the system has none to give, only small pages can be seen.
CASE(dense_work_gets_huge_pages) {
    std::string setting;
    getline(std::ifstream("/sys/kernel/mm/transparent_hugepage/enabled"), setting);
    bool has_huge_pages = !setting.empty() && setting.find("[never]") == setting.npos;
    auto in_huge_pages = [] { return FINISH(), bytes_in("/proc/self/smaps_rollup", "AnonHugePages:"); };
    resident_once_started();
    long before = in_huge_pages();
    OK(cudaMemset(allocate(DEVICE, 64 * MB), 1, 64 * MB));
    long after_fill = in_huge_pages();
    touch<<<64 * MB / 4 / 256, 256>>>(allocate(DEVICE, 64 * MB), 4);
    CHECK((after_fill - before > long(16 * MB)) == has_huge_pages);
    CHECK((in_huge_pages() - after_fill > long(16 * MB)) == has_huge_pages);
}

CASE(a_small_allocation_costs_under_a_kilobyte) {
    for (Kind kind : KINDS_OF_ANY_SIZE) {
        release(kind, allocate(kind, 64), 64);
        long before = resident_once_started(), count = 25000;
        fill_blocks(kind, 64, 64 * count);
        CHECK((resident() - before) / count < long(KB));
    }
}

static long count_mappings() {
    std::ifstream file("/proc/self/maps");
    long count = 0;
    for (std::string line; getline(file, line);)
        count++;
    return count;
}

CASE(reservations_take_few_of_the_systems_mappings) {
    resident_once_started();
    long before = count_mappings();
    for (int i = 0; i < 2000; i++) {
        CUdeviceptr address;
        DO(cuMemAddressReserve(&address, GRANULE, 0, 0, 0));
    }
    CHECK(count_mappings() - before < 100);
}

CASE(physical_memory_shares_a_descriptor) {
    resident_once_started();
    rlimit few = {64, 64};
    CHECK(setrlimit(RLIMIT_NOFILE, &few) == 0);
    std::vector<char *> blocks(200);
    for (size_t i = 0; i < blocks.size(); i++)
        OK(cudaMemset(blocks[i] = allocate(MAPPED, GRANULE), i, 1));
    for (size_t i = 0; i < blocks.size(); i++) {
        unsigned char seen;
        OK(cudaMemcpy(&seen, blocks[i], 1, cudaMemcpyDeviceToHost));
        CHECK(seen == i);
    }
}
