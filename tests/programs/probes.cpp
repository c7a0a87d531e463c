// Calls the driver API rightly and wrongly, and prints each status. tests/record.py records NVIDIA's answers.
#include <cuda.h>
#include <cudaTypedefs.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>
#include <unistd.h>
#include <vector>

#define P(...) report(#__VA_ARGS__, (long long)(__VA_ARGS__))

// Each group runs in a process of its own, and has its own recording.
static std::map<std::string, void (*)()> groups;
#define GROUP(name)                                  \
    static void name();                              \
    static auto name##_entry = groups[#name] = name; \
    static void name()

extern "C" CUresult cuProfilerStart(), cuProfilerStop();

static void report(const char *text, long long value) {
    printf("%s -> %lld\n", text, value);
    fflush(stdout);
}

static const char *PTX = R"(.version 7.0
.target sm_70
.address_size 64
.global .u32 counter = 7;
.global .attribute(.managed) .u32 shared_counter = 9;
.global .texref picture;
.global .surfref canvas;
.visible .entry add(.param .u64 place, .param .u32 amount) {
    .reg .u64 a; .reg .u32 b;
    ld.param.u64 a, [place]; ld.param.u32 b, [amount]; red.add.u32 [a], b;
}
.visible .entry narrow() .maxntid 64 { ret; }
.visible .entry stop() { trap; })";

static const size_t HUGE_SIZE = size_t(1) << 60, MB2 = 2 << 20;
static CUcontext ctx, other;
static CUstream s, t;
static CUevent e, f;
static CUmodule mod;
static CUfunction add, fn;
static CUdeviceptr d, p;
static CUgraph g, h;
static CUgraphNode a, b, c, found[8];
static CUgraphExec x;
static CUdevice dev;
static size_t n, m;
static int i, j;
static unsigned u, one = 1, host[1024];
static unsigned long long id;
static float ms;
static char text[256];
static void *v, *args[] = {&d, &one};
static const char *name;
static CUmemLocation here = {CU_MEM_LOCATION_TYPE_DEVICE, 0};

static unsigned word(CUdeviceptr at) {
    unsigned value = 0;
    cuCtxSynchronize();
    cuMemcpyDtoH(&value, at, 4);
    return value;
}
static CUresult launch(CUstream in) { return cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, in, args, 0); }
static void bump(void *count) { ++*(volatile int *)count; }

#include "probes_attributes.h"
#include "probes_clusters.h"
#include "probes_contexts.h"
#include "probes_execution.h"
#include "probes_graphs.h"
#include "probes_green.h"
#include "probes_images.h"
#include "probes_loading.h"
#include "probes_memory.h"
#include "probes_updates.h"
#include "probes_versions.h"

int main(int count, char **words) {
    if (count < 2) {
        for (auto &group : groups)
            puts(group.first.c_str());
        return 0;
    }
    if (strcmp(words[1], "start") &&
        (cuInit(0) || cuCtxCreate(&ctx, 0, 0, 0) || cuStreamCreate(&s, 0) || cuStreamCreate(&t, 1) ||
         cuEventCreate(&e, 0) || cuEventCreate(&f, 2) || cuModuleLoadData(&mod, PTX) ||
         cuModuleGetFunction(&add, mod, "add") || cuMemAlloc(&d, 4096) || cuMemsetD8(d, 0, 4096) || cuCtxSynchronize()))
        return 1;
    groups.at(words[1])();
}
