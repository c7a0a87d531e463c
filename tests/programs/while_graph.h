#pragma once

#include "check.h"

// A graph of one loop. `body` is given the loop's condition, and launches its work in `capturing`.
template <class Body> cudaGraph_t while_graph(cudaStream_t capturing, Body body) {
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphNodeParams loop = {cudaGraphNodeTypeConditional};
    OK(cudaGraphCreate(&graph, 0));
    OK(cudaGraphConditionalHandleCreate(&loop.conditional.handle, graph, 1, cudaGraphCondAssignDefault));
    loop.conditional.type = cudaGraphCondTypeWhile, loop.conditional.size = 1;
    OK(cudaGraphAddNode(&node, graph, 0, 0, 0, &loop));
    OK(cudaStreamBeginCaptureToGraph(capturing, loop.conditional.phGraph_out[0], 0, 0, 0, cudaStreamCaptureModeGlobal));
    body(loop.conditional.handle);
    OK(cudaStreamEndCapture(capturing, 0));
    return graph;
}
