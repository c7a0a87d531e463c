// Streams are really asynchronous, and ordered by CUDA's rules.
#include "gate.h"
#include "while_graph.h"

__global__ void append(int *digits, int digit) { *digits = *digits * 10 + digit; }

// Loading a kernel may wait for the device, so it is done first.
static int *prepare() {
    int *digits = managed<int>(2);
    append<<<1, 1>>>(digits, 0);
    FINISH();
    return digits;
}

CASE(a_blocked_stream_is_not_ready_and_holds_back_only_what_it_should) {
    int *digits = prepare();
    cudaStream_t blocked = stream(), free_running = stream(cudaStreamNonBlocking), later = stream();
    Gate gate(blocked);
    append<<<1, 1, 0, blocked>>>(digits, 1);
    append<<<1, 1, 0, cudaStreamLegacy>>>(digits, 2);
    append<<<1, 1, 0, later>>>(digits, 3);
    append<<<1, 1, 0, free_running>>>(digits + 1, 9);
    OK(cudaStreamSynchronize(free_running));
    CHECK(digits[0] == 0 && digits[1] == 9);
    CHECK(cudaStreamQuery(blocked) == cudaErrorNotReady && cudaStreamQuery(later) == cudaErrorNotReady);
    OK(cudaStreamDestroy(blocked));
    gate.open();
    OK(cudaStreamSynchronize(later));
    CHECK(digits[0] == 123);
}

CASE(per_thread_streams_do_not_wait_for_each_other) {
    int *digits = prepare();
    Gate gate(cudaStreamPerThread);
    std::thread([=] {
        append<<<1, 1, 0, cudaStreamPerThread>>>(digits, 4);
        OK(cudaStreamSynchronize(cudaStreamPerThread));
    }).join();
    CHECK(*digits == 4);
    gate.open();
    FINISH();
}

CASE(recording_an_event_again_leaves_earlier_waits_alone) {
    int *digits = prepare();
    cudaStream_t first = stream(cudaStreamNonBlocking), second = stream(cudaStreamNonBlocking), idle = stream(cudaStreamNonBlocking);
    cudaEvent_t event;
    OK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    Gate gate(first);
    append<<<1, 1, 0, first>>>(digits, 1);
    OK(cudaEventRecord(event, first));
    OK(cudaStreamWaitEvent(second, event));
    append<<<1, 1, 0, second>>>(digits, 2);
    for (int again = 0; again < 200; again++)
        OK(cudaEventRecord(event, idle));
    OK(cudaEventSynchronize(event));
    OK(cudaEventDestroy(event));
    CHECK(*digits == 0);
    gate.open();
    FINISH();
    CHECK(*digits == 12);
}

CASE(events_measure_time) {
    cudaEvent_t start, end;
    float elapsed;
    OK(cudaEventCreate(&start));
    OK(cudaEventCreate(&end));
    OK(cudaEventRecord(start));
    OK(cudaEventSynchronize(start));
    Gate gate(0);
    OK(cudaEventRecord(end));
    CHECK(cudaEventElapsedTime(&elapsed, start, end) == cudaErrorNotReady);
    usleep(20000);
    gate.open();
    OK(cudaEventSynchronize(end));
    OK(cudaEventElapsedTime(&elapsed, start, end));
    CHECK(elapsed >= 19);
}

CASE(pageable_memory_may_be_reused_once_a_copy_returns) {
    int *device, value = 42;
    cudaStream_t held = stream();
    OK(cudaMalloc(&device, 4));
    Gate gate(held);
    OK(cudaMemcpyAsync(device, &value, 4, cudaMemcpyHostToDevice, held));
    value = 0;
    gate.open();
    OK(cudaMemcpyAsync(&value, device, 4, cudaMemcpyDeviceToHost, held));
    CHECK(value == 42);
}

__global__ void count_down(cudaGraphConditionalHandle handle, int *left) { cudaGraphSetConditional(handle, --*left > 3); }

__global__ void go_on_until(cudaGraphConditionalHandle handle, volatile int *stop) {
    cudaGraphSetConditional(handle, !*stop);
}

// This asks more than CUDA promises: on NVIDIA's driver 580 it does not end.
CASE(a_graph_that_loops_does_not_hold_up_its_launcher) {
    int *digits = prepare(), *stop;
    OK(cudaMallocHost(&stop, sizeof *stop));
    cudaGraphExec_t executable;
    cudaStream_t looping = stream();
    cudaGraph_t graph = while_graph(looping, [&](auto condition) { go_on_until<<<1, 1, 0, looping>>>(condition, stop); });
    OK(cudaGraphInstantiate(&executable, graph));
    *stop = false;
    OK(cudaGraphLaunch(executable, looping));
    append<<<1, 1, 0, looping>>>(digits, 1);
    OK(cudaGraphExecDestroy(executable)), OK(cudaGraphDestroy(graph));
    usleep(10000);
    CHECK(cudaStreamQuery(looping) == cudaErrorNotReady);
    *stop = true;
    FINISH();
    CHECK(*digits == 1);
}

CASE(a_free_comes_after_the_loop_that_was_launched_before_it) {
    int *left, start = 9, *result;
    cudaGraphExec_t executable;
    cudaStream_t looping = stream();
    OK(cudaMallocHost(&result, sizeof *result));
    OK(cudaMallocAsync(&left, sizeof *left, looping));
    OK(cudaMemcpyAsync(left, &start, sizeof start, cudaMemcpyHostToDevice, looping));
    cudaGraph_t graph = while_graph(looping, [&](auto condition) { count_down<<<1, 1, 0, looping>>>(condition, left); });
    OK(cudaGraphInstantiate(&executable, graph));
    Gate gate(looping);
    OK(cudaGraphLaunch(executable, looping));
    OK(cudaMemcpyAsync(result, left, sizeof *left, cudaMemcpyDeviceToHost, looping));
    OK(cudaFreeAsync(left, looping));
    gate.open();
    FINISH();
    CHECK(*result == 3);
}

CASE(a_graph_loops_while_its_kernel_says_so) {
    int *left = managed<int>(1);
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t executable;
    cudaStream_t capturing = stream();
    cudaGraphNodeParams loop = {cudaGraphNodeTypeConditional};
    OK(cudaGraphCreate(&graph, 0));
    OK(cudaGraphConditionalHandleCreate(&loop.conditional.handle, graph, 1, cudaGraphCondAssignDefault));
    loop.conditional.type = cudaGraphCondTypeWhile, loop.conditional.size = 1;
    OK(cudaGraphAddNode(&node, graph, 0, 0, 0, &loop));
    OK(cudaStreamBeginCaptureToGraph(capturing, loop.conditional.phGraph_out[0], 0, 0, 0, cudaStreamCaptureModeGlobal));
    count_down<<<1, 1, 0, capturing>>>(loop.conditional.handle, left);
    OK(cudaStreamEndCapture(capturing, 0));
    OK(cudaGraphInstantiate(&executable, graph));
    for (int start : {10, 2}) {
        *left = start;
        OK(cudaGraphLaunch(executable, capturing));
        FINISH();
        CHECK(*left == (start == 10 ? 3 : 1));
    }
}
