// Uses the driver's API alone: it loads PTX, and checks a kernel's results.
#include <cuda.h>

#include <cstdio>
#include <vector>

static const char PTX[] = R"(.version 7.0
.target sm_70
.address_size 64
.visible .entry squares(.param .u64 out) {
    .reg .u64 place; .reg .u32 i, block;
    mov.u32 i, %tid.x; mov.u32 block, %ctaid.x; mad.lo.u32 i, block, 64, i;
    ld.param.u64 place, [out]; mad.wide.u32 place, i, 4, place;
    mul.lo.u32 i, i, i; st.global.u32 [place], i;
})";

#define OK(call) if (CUresult status = call) return printf("%s returned %d\n", #call, status), 1

int main() {
    const unsigned count = 640;
    CUcontext context;
    CUmodule module;
    CUfunction function;
    CUdeviceptr memory;
    void *arguments[] = {&memory};
    std::vector<unsigned> results(count);
    OK(cuInit(0));
    OK(cuDevicePrimaryCtxRetain(&context, 0));
    OK(cuCtxSetCurrent(context));
    OK(cuModuleLoadData(&module, PTX));
    OK(cuModuleGetFunction(&function, module, "squares"));
    OK(cuMemAlloc(&memory, 4 * count));
    OK(cuLaunchKernel(function, count / 64, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr));
    OK(cuMemcpyDtoH(results.data(), memory, 4 * count));
    unsigned wrong = 0;
    for (unsigned i = 0; i < count; i++)
        wrong += results[i] != i * i;
    printf("%u of %u values wrong\n", wrong, count);
    return wrong != 0;
}
