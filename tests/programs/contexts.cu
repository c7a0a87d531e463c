// Green contexts, and events that stand for a whole context.
#include "gate.h"

#include <cuda.h>

#define DONE(...) CHECK((__VA_ARGS__) == CUDA_SUCCESS)

__device__ int digits;
__global__ void append(int digit) { digits = digits * 10 + digit; }

static int read_digits() {
    int value;
    OK(cudaMemcpyFromSymbol(&value, digits, sizeof value));
    return value;
}

// Loading a kernel may wait for the device, so it is done first.
static CUcontext prepare() {
    CUcontext primary;
    append<<<1, 1>>>(0);
    FINISH();
    DONE(cuCtxGetCurrent(&primary));
    return primary;
}

static cudaEvent_t event() {
    cudaEvent_t made;
    OK(cudaEventCreateWithFlags(&made, cudaEventDisableTiming));
    return made;
}

struct Green {
    CUgreenCtx green;
    CUcontext context;
    Green() {
        CUdevResource whole, share;
        CUdevResourceDesc description;
        unsigned count = 1;
        DONE(cuDeviceGetDevResource(0, &whole, CU_DEV_RESOURCE_TYPE_SM));
        DONE(cuDevSmResourceSplitByCount(&share, &count, &whole, nullptr, 0, 1));
        DONE(cuDevResourceGenerateDesc(&description, &share, 1));
        DONE(cuGreenCtxCreate(&green, description, 0, CU_GREEN_CTX_DEFAULT_STREAM));
        DONE(cuCtxFromGreenCtx(&context, green));
    }
    cudaStream_t stream() {
        CUstream made;
        DONE(cuGreenCtxStreamCreate(&made, green, CU_STREAM_NON_BLOCKING, 0));
        return made;
    }
};

CASE(a_green_context_shares_variables_with_its_primary_one) {
    CUcontext primary = prepare(), current;
    Green green;
    append<<<1, 1>>>(1), FINISH();
    DONE(cuCtxSetCurrent(green.context));
    append<<<1, 1>>>(2);
    CHECK(read_digits() == 12);
    DONE(cuCtxGetCurrent(&current));
    CHECK(current == green.context);
    DONE(cuCtxSetCurrent(primary));
    append<<<1, 1, 0, green.stream()>>>(3), FINISH();
    DONE(cuGreenCtxDestroy(green.green));
    CHECK(read_digits() == 123);
}

CASE(a_green_context_waits_only_for_its_own_streams) {
    CUcontext primary = prepare();
    Green green;
    Gate gate(cudaStreamLegacy);
    append<<<1, 1>>>(2);
    DONE(cuCtxSetCurrent(green.context));
    append<<<1, 1>>>(1);
    DONE(cuCtxSynchronize());
    CHECK(read_digits() == 1);
    gate.open();
    DONE(cuCtxSetCurrent(primary));
    CHECK(read_digits() == 12);
}

CASE(synchronising_the_device_from_a_green_context_waits_for_all) {
    prepare();
    Green green;
    cudaStream_t held = stream(cudaStreamNonBlocking);
    Gate gate(held);
    append<<<1, 1, 0, held>>>(1);
    DONE(cuCtxSetCurrent(green.context));
    std::thread opener([&] { usleep(50000), gate.open(); });
    FINISH();
    OK(cudaStreamQuery(held));
    opener.join();
}

CASE(an_event_orders_two_green_contexts) {
    prepare();
    Green first, second;
    cudaEvent_t done = event();
    cudaStream_t held = first.stream(), waiting = second.stream();
    Gate gate(held);
    append<<<1, 1, 0, held>>>(1);
    DONE(cuGreenCtxRecordEvent(first.green, done));
    DONE(cuGreenCtxWaitEvent(second.green, done));
    append<<<1, 1, 0, waiting>>>(2);
    CHECK(read_digits() == 0 && cudaStreamQuery(waiting) == cudaErrorNotReady);
    gate.open(), FINISH();
    CHECK(read_digits() == 12);
}

CASE(recording_a_context_holds_up_no_stream) {
    CUcontext primary = prepare();
    cudaEvent_t done = event();
    Gate gate(stream(cudaStreamNonBlocking));
    DONE(cuCtxRecordEvent(primary, done));
    append<<<1, 1>>>(1);
    CHECK(read_digits() == 1 && cudaEventQuery(done) == cudaErrorNotReady);
    gate.open();
    OK(cudaEventSynchronize(done));
}

CASE(a_context_that_waits_holds_back_later_streams_too) {
    CUcontext primary = prepare();
    cudaEvent_t done = event();
    cudaStream_t held = stream(cudaStreamNonBlocking);
    Gate gate(held);
    append<<<1, 1, 0, held>>>(1);
    OK(cudaEventRecord(done, held));
    DONE(cuCtxWaitEvent(primary, done));
    append<<<1, 1, 0, stream(cudaStreamNonBlocking)>>>(2);
    usleep(20000), gate.open(), FINISH();
    CHECK(read_digits() == 12);
}
