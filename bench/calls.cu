// Times patterns of calls that do next to no work, interleaved. Each line has a name and the best time of one step, in
// microseconds. The device's work is included: each round ends with a synchronise.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <thread>
#include <vector>

#define OK(call) ((call) == cudaSuccess || (printf("%s failed\n", #call), exit(1), 0))

static const int ROUNDS = 15, QUICK_STEPS = 40000, SLOW_STEPS = 2000, NODES = 50, MIXED_CALLS = 8;

__global__ void empty(int *, int) {}

struct Pattern {
    const char *name;
    int steps;
    std::function<void(int steps)> run;
    double best = 1e18;
};

static cudaStream_t streams[2];
static cudaEvent_t event;
static cudaGraphExec_t graph;
static int *on_device, *pinned;

static void launch_in(cudaStream_t stream, int count) {
    for (int step = 0; step < count; step++)
        empty<<<1, 1, 0, stream>>>(on_device, step);
}

static void alternate(int steps) {
    for (int step = 0; step < steps; step++)
        launch_in(streams[step % 2], 1);
}

static void launch_from_two_threads(int steps) {
    std::thread other(launch_in, streams[1], steps / 2);
    launch_in(streams[0], steps / 2);
    other.join();
}

static void launch_graph(int steps) {
    for (int step = 0; step < steps; step += NODES)
        OK(cudaGraphLaunch(graph, streams[0]));
}

static void mix_calls(int steps) {
    for (int step = 0, device; step < steps; step += MIXED_CALLS) {
        cudaStreamCaptureStatus capture;
        OK(cudaGetDevice(&device));
        OK(cudaStreamIsCapturing(streams[0], &capture));
        OK(cudaMemsetAsync(on_device, 0, 256, streams[0]));
        OK(cudaMemcpyAsync(on_device + 64, pinned, 256, cudaMemcpyHostToDevice, streams[0]));
        launch_in(streams[0], 1);
        OK(cudaEventRecord(event, streams[0]));
        cudaEventQuery(event);
        cudaStreamQuery(streams[0]);
    }
}

static void launch_and_synchronise(int steps) {
    for (int step = 0; step < steps; step++) {
        launch_in(0, 1);
        OK(cudaDeviceSynchronize());
    }
}

static void copy_back(int steps) {
    for (int step = 0, value; step < steps; step++)
        OK(cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost));
}

static void allocate_and_free(int steps) {
    for (int step = 0; step < steps; step++) {
        void *block;
        OK(cudaMalloc(&block, 1 << 20));
        OK(cudaFree(block));
    }
}

static void set_up() {
    for (cudaStream_t &stream : streams)
        OK(cudaStreamCreate(&stream));
    OK(cudaEventCreate(&event));
    OK(cudaMalloc(&on_device, 4096));
    OK(cudaMallocHost(&pinned, 4096));
    cudaGraph_t captured;
    OK(cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal));
    launch_in(streams[0], NODES);
    OK(cudaStreamEndCapture(streams[0], &captured));
    OK(cudaGraphInstantiate(&graph, captured));
}

int main() {
    set_up();
    std::vector<Pattern> patterns = {
        {"launch", QUICK_STEPS, [](int steps) { launch_in(streams[0], steps); }},
        {"two_streams", QUICK_STEPS, alternate},
        {"two_threads", QUICK_STEPS, launch_from_two_threads},
        {"graph_node", QUICK_STEPS, launch_graph},
        {"mix", QUICK_STEPS, mix_calls},
        {"launch_synchronise", SLOW_STEPS, launch_and_synchronise},
        {"copy_back", SLOW_STEPS, copy_back},
        {"malloc_free", SLOW_STEPS, allocate_and_free},
    };
    for (int round = 0; round < ROUNDS; round++)
        for (Pattern &pattern : patterns) {
            auto start = std::chrono::steady_clock::now();
            pattern.run(pattern.steps);
            OK(cudaDeviceSynchronize());
            std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;
            pattern.best = std::min(pattern.best, spent.count() / pattern.steps);
        }
    cudaError_t last = cudaGetLastError();
    OK(last == cudaErrorNotReady ? cudaSuccess : last);
    for (const Pattern &pattern : patterns)
        printf("%s %f\n", pattern.name, pattern.best);
}
