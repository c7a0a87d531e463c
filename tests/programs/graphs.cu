// An executable graph is recorded once, and yet each launch follows what the program has changed since.
#include "gate.h"

__global__ void append(unsigned *hash, unsigned digit) { *hash = *hash * 31 + digit; }

static unsigned hash_of(const std::vector<unsigned> &digits, unsigned hash = 0) {
    for (unsigned digit : digits)
        hash = hash * 31 + digit;
    return hash;
}

struct Append : cudaKernelNodeParams {
    unsigned *hash, digit;
    void *pointers[2] = {&hash, &digit};
    Append(unsigned *hash, unsigned digit) : cudaKernelNodeParams{(void *)append, 1, 1, 0, pointers}, hash(hash), digit(digit) {}
};

// Kernels in a row, each of which appends a digit.
struct Chain {
    cudaGraph_t graph;
    std::vector<cudaGraphNode_t> nodes;
    Chain(unsigned *hash, const std::vector<unsigned> &digits) : nodes(digits.size()) {
        OK(cudaGraphCreate(&graph, 0));
        for (size_t at = 0; at < digits.size(); at++) {
            Append launch(hash, digits[at]);
            OK(cudaGraphAddKernelNode(&nodes[at], graph, at ? &nodes[at - 1] : nullptr, at > 0, &launch));
        }
    }
    cudaGraphExec_t instantiate() {
        cudaGraphExec_t executable;
        OK(cudaGraphInstantiate(&executable, graph));
        return executable;
    }
};

CASE(changes_reach_later_launches_and_not_those_under_way) {
    unsigned *hash = managed<unsigned>(1), expected = 0;
    std::vector<unsigned> digits(150, 1);
    Chain chain(hash, digits);
    cudaGraphExec_t executable = chain.instantiate();
    cudaStream_t held = stream();
    auto launch_twice = [&] {
        for (int turn = 0; turn < 2; turn++)
            OK(cudaGraphLaunch(executable, held)), expected = hash_of(digits, expected);
    };
    launch_twice(), FINISH();
    Gate gate(held);
    launch_twice();
    Append changed(hash, digits[140] = 7);
    OK(cudaGraphExecKernelNodeSetParams(executable, chain.nodes[140], &changed));
    launch_twice();
    cudaGraphExecUpdateResultInfo outcome;
    OK(cudaGraphExecUpdate(executable, Chain(hash, digits = std::vector<unsigned>(150, 3)).graph, &outcome));
    launch_twice();
    OK(cudaGraphNodeSetEnabled(executable, chain.nodes[5], false));
    digits.pop_back();
    launch_twice();
    OK(cudaGraphExecDestroy(executable));
    gate.open();
    FINISH();
    CHECK(*hash == expected);
}

CASE(a_launch_waits_for_the_last_one_and_for_nothing_after_it) {
    unsigned *hash = managed<unsigned>(1);
    cudaGraphExec_t executable = Chain(hash, {1, 2}).instantiate();
    cudaStream_t first = stream(cudaStreamNonBlocking), second = stream(cudaStreamNonBlocking);
    OK(cudaGraphLaunch(executable, first)), FINISH();
    Gate before(first);
    OK(cudaGraphLaunch(executable, first));
    Gate after(first);
    OK(cudaGraphLaunch(executable, second));
    usleep(20000);
    CHECK(cudaStreamQuery(second) == cudaErrorNotReady);
    before.open();
    OK(cudaStreamSynchronize(second));
    CHECK(*hash == hash_of({1, 2, 1, 2, 1, 2}));
    after.open();
    OK(cudaDeviceSynchronize());
}

CASE(recorded_nodes_keep_their_order_with_all_others) {
    unsigned *hash = managed<unsigned>(2), expected = 0;
    Chain child(hash, {5, 6});
    cudaStream_t capturing = stream();
    cudaGraph_t graph, outer;
    cudaGraphNode_t nodes[2];
    cudaGraphExec_t executable;
    OK(cudaStreamBeginCapture(capturing, cudaStreamCaptureModeGlobal));
    append<<<1, 1, 0, capturing>>>(hash, 1);
    OK(cudaLaunchHostFunc(capturing, [](void *hash) { *(unsigned *)hash = *(unsigned *)hash * 31 + 2; }, hash));
    OK(cudaMemcpyAsync(hash + 1, hash, 4, cudaMemcpyDefault, capturing));
    OK(cudaMemsetAsync(hash, 0, 4, capturing));
    OK(cudaMemcpyAsync(hash, hash + 1, 4, cudaMemcpyDefault, capturing));
    append<<<1, 1, 0, capturing>>>(hash, 3);
    OK(cudaStreamEndCapture(capturing, &graph));
    OK(cudaGraphCreate(&outer, 0));
    OK(cudaGraphAddChildGraphNode(nodes, outer, nullptr, 0, graph));
    OK(cudaGraphAddChildGraphNode(nodes + 1, outer, nodes, 1, child.graph));
    OK(cudaGraphInstantiate(&executable, outer));
    for (unsigned turn = 0, last = 6; turn < 6; turn++) {
        if (turn == 3)
            OK(cudaGraphExecChildGraphNodeSetParams(executable, nodes[1], Chain(hash, {5, last = 9}).graph));
        OK(cudaGraphLaunch(executable, capturing));
        append<<<1, 1>>>(hash, turn);
        expected = hash_of({1, 2, 3, 5, last, turn}, expected);
    }
    FINISH();
    CHECK(*hash == expected);
}

CASE(a_user_object_outlives_the_launches_of_its_graph) {
    static std::atomic<bool> is_destroyed;
    Chain chain(managed<unsigned>(1), {1});
    cudaUserObject_t object;
    OK(cudaUserObjectCreate(&object, &is_destroyed, [](void *) { is_destroyed = true; }, 1, cudaUserObjectNoDestructorSync));
    OK(cudaGraphRetainUserObject(chain.graph, object, 1, cudaGraphUserObjectMove));
    cudaGraphExec_t executable = chain.instantiate();
    cudaStream_t held = stream();
    OK(cudaGraphLaunch(executable, held)), FINISH();
    Gate gate(held);
    OK(cudaGraphLaunch(executable, held));
    OK(cudaGraphExecDestroy(executable)), OK(cudaGraphDestroy(chain.graph));
    usleep(20000);
    CHECK(!is_destroyed);
    gate.open();
    FINISH();
    for (int turn = 0; turn < 10000 && !is_destroyed; turn++)
        usleep(1000);
    CHECK(is_destroyed);
}

// As llama.cpp does: it reads a node's parameters once, and then changes them in place before each launch.
CASE(captured_arguments_are_read_once_and_changed_often) {
    unsigned *hash = managed<unsigned>(1), digit;
    cudaStream_t captured = stream();
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    cudaGraphNode_t node;
    cudaKernelNodeParams launch;
    cudaGraphExecUpdateResultInfo outcome;
    size_t count = 1;
    OK(cudaStreamBeginCapture(captured, cudaStreamCaptureModeRelaxed));
    append<<<1, 1, 0, captured>>>(hash, 1);
    OK(cudaStreamEndCapture(captured, &graph));
    OK(cudaGraphGetNodes(graph, &node, &count));
    OK(cudaGraphInstantiate(&executable, graph));
    OK(cudaGraphKernelNodeGetParams(node, &launch));
    CHECK(launch.func == (void *)append && *(unsigned **)launch.kernelParams[0] == hash);
    std::vector<unsigned> digits;
    for (digit = 2; digit < 10; digit++) {
        if (digit % 2)
            launch.kernelParams[1] = &digit;
        else
            *(unsigned *)launch.kernelParams[1] = digit;
        OK(cudaGraphKernelNodeSetParams(node, &launch));
        OK(cudaGraphExecUpdate(executable, graph, &outcome));
        OK(cudaGraphLaunch(executable, captured));
        digits.push_back(digit);
    }
    FINISH();
    CHECK(*hash == hash_of(digits));
}

CASE(an_update_pairs_nodes_by_their_edges) {
    unsigned *hash = managed<unsigned>(1);
    Chain chain(hash, {1, 2, 3});
    cudaGraphExec_t executable = chain.instantiate();
    cudaGraph_t backwards;
    cudaGraphNode_t nodes[3];
    cudaGraphExecUpdateResultInfo outcome;
    OK(cudaGraphCreate(&backwards, 0));
    for (int at = 2; at >= 0; at--) {
        Append launch(hash, 4 + at);
        OK(cudaGraphAddKernelNode(nodes + at, backwards, nullptr, 0, &launch));
    }
    OK(cudaGraphAddDependencies(backwards, nodes, nodes + 1, nullptr, 2));
    OK(cudaGraphExecUpdate(executable, backwards, &outcome));
    Append first(hash, 9);
    OK(cudaGraphExecKernelNodeSetParams(executable, chain.nodes[0], &first));
    OK(cudaGraphLaunch(executable, 0));
    FINISH();
    CHECK(*hash == hash_of({9, 5, 6}));
}

CASE(an_upload_follows_the_last_launch) {
    unsigned *hash = managed<unsigned>(1);
    cudaGraphExec_t executable = Chain(hash, {1}).instantiate();
    cudaStream_t held = stream(cudaStreamNonBlocking), uploading = stream(cudaStreamNonBlocking);
    OK(cudaGraphLaunch(executable, held)), FINISH();
    Gate gate(held);
    OK(cudaGraphLaunch(executable, held));
    OK(cudaGraphUpload(executable, uploading));
    CHECK(cudaStreamQuery(uploading) == cudaErrorNotReady);
    gate.open();
    OK(cudaStreamSynchronize(uploading));
    CHECK(*hash == hash_of({1, 1}));
}
