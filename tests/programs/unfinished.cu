// Programs that exit with work under way, and then linger, so that the driver's threads outlive Level Zero.
#include "check.h"
#include "gate.h"

static std::atomic<bool> is_ending;

// Its destructor runs after the exit handlers of everything that main has loaded.
static struct Linger {
    ~Linger() {
        is_ending = true;
        usleep(700000);
    }
} linger;

static void wait_for_the_end(void *) {
    while (!is_ending)
        usleep(100);
}

__global__ void keep_going(cudaGraphConditionalHandle handle) { cudaGraphSetConditional(handle, true); }

CASE(a_host_function_returns_during_the_exit) {
    cudaStream_t held = stream();
    OK(cudaLaunchHostFunc(held, wait_for_the_end, 0));
    OK(cudaLaunchHostFunc(held, wait_for_the_end, 0));
}

CASE(a_graph_loops_during_the_exit) {
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t executable;
    cudaStream_t looping = stream();
    cudaGraphNodeParams loop = {cudaGraphNodeTypeConditional};
    OK(cudaGraphCreate(&graph, 0));
    OK(cudaGraphConditionalHandleCreate(&loop.conditional.handle, graph, 1, cudaGraphCondAssignDefault));
    loop.conditional.type = cudaGraphCondTypeWhile, loop.conditional.size = 1;
    OK(cudaGraphAddNode(&node, graph, 0, 0, 0, &loop));
    OK(cudaStreamBeginCaptureToGraph(looping, loop.conditional.phGraph_out[0], 0, 0, 0, cudaStreamCaptureModeGlobal));
    keep_going<<<1, 1, 0, looping>>>(loop.conditional.handle);
    OK(cudaStreamEndCapture(looping, 0));
    OK(cudaGraphInstantiate(&executable, graph));
    OK(cudaGraphLaunch(executable, looping));
}
