// Programs that exit with work under way, and then linger, so that the driver's threads outlive Level Zero.
#include "check.h"
#include "gate.h"
#include "while_graph.h"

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
    cudaGraphExec_t executable;
    cudaStream_t looping = stream();
    cudaGraph_t graph = while_graph(looping, [&](auto condition) { keep_going<<<1, 1, 0, looping>>>(condition); });
    OK(cudaGraphInstantiate(&executable, graph));
    OK(cudaGraphLaunch(executable, looping));
}
