// Times a pattern of calls on some objects, in a new process: growth PATTERN COUNT. Prints seconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <vector>

#define OK(call) ((call) == cudaSuccess || (fprintf(stderr, "%s failed\n", #call), exit(1), 0))

__global__ void nothing() {}

static void allocations(int count) {
    std::vector<void *> blocks(count);
    for (void *&block : blocks)
        OK(cudaMalloc(&block, 64));
    std::shuffle(blocks.begin(), blocks.end(), std::mt19937());
    for (void *block : blocks)
        OK(cudaFree(block));
}

static void streams(int count) {
    std::vector<cudaStream_t> made(count);
    for (cudaStream_t &stream : made) {
        OK(cudaStreamCreate(&stream));
        nothing<<<1, 1, 0, stream>>>();
        nothing<<<1, 1>>>();
    }
    for (cudaStream_t stream : made)
        OK(cudaStreamDestroy(stream));
}

static void events(int count) {
    std::vector<cudaEvent_t> made(count);
    for (cudaEvent_t &event : made)
        OK(cudaEventCreate(&event)), OK(cudaEventRecord(event));
    for (cudaEvent_t event : made)
        OK(cudaEventSynchronize(event)), OK(cudaEventDestroy(event));
}

static void nodes(int count) {
    const cudaKernelNodeParams launch = {(void *)nothing, 1, 1};
    std::vector<cudaGraphNode_t> made(count);
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    OK(cudaGraphCreate(&graph, 0));
    for (int at = 0; at < count; at++)
        OK(cudaGraphAddKernelNode(&made[at], graph, at ? &made[at - 1] : nullptr, at > 0, &launch));
    OK(cudaGraphInstantiate(&executable, graph));
    for (cudaGraphNode_t node : made)
        OK(cudaGraphExecKernelNodeSetParams(executable, node, &launch));
    OK(cudaGraphLaunch(executable, 0));
    for (cudaGraphNode_t node : made)
        OK(cudaGraphDestroyNode(node));
}

int main(int, char **words) {
    std::map<std::string, std::function<void(int)>> patterns = {
        {"allocations", allocations}, {"streams", streams}, {"events", events}, {"nodes", nodes}};
    auto run = [&](int count) { patterns.at(words[1])(count), OK(cudaDeviceSynchronize()); };
    run(10);
    auto start = std::chrono::steady_clock::now();
    run(atoi(words[2]));
    printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
