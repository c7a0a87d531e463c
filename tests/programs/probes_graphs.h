// Probes of graphs and stream capture.

GROUP(graphs) {
    CUgraphNodeType type; CUgraphExecUpdateResultInfo update; CUDA_GRAPH_INSTANTIATE_PARAMS options = {}; CUuserObject object;
    CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 1, 1, 1, 0, args}; cuuint64_t flags; volatile int ended = 0;
    P(cuGraphCreate(0, 0)); P(cuGraphCreate(&g, 1)); P(cuGraphCreate(&g, 0)); P(cuGraphDestroy(0));
    P(cuGraphAddEmptyNode(&a, 0, 0, 0)); P(cuGraphAddEmptyNode(0, g, 0, 0)); P(cuGraphAddEmptyNode(&a, g, 0, 1));
    P(cuGraphAddEmptyNode(&a, g, 0, 0)); P(cuGraphAddKernelNode(&b, g, &a, 1, &kernel));
    P(cuGraphAddKernelNode(&c, g, 0, 0, 0)); P(cuGraphAddEmptyNode(&c, g, 0, 0)); P(cuGraphNodeGetType(b, &type));
    P(type); P(cuGraphNodeGetType(0, &type)); P(cuGraphGetNodes(g, 0, &n)); P(n); P(cuGraphGetNodes(g, 0, 0));
    P((n = 8, cuGraphGetRootNodes(g, found, &n))); P(n); P(cuGraphAddDependencies(g, &a, &b, 0, 1));
    P(cuGraphAddDependencies(g, &a, &a, 0, 1)); P(cuGraphAddDependencies(g, &b, &c, 0, 1));
    P((n = 4, cuGraphGetEdges(g, found, found + 4, 0, &n))); P(n); P(cuGraphNodeGetDependencies(c, found, 0, &n));
    P(found[0] == b); P(cuGraphNodeGetDependentNodes(c, 0, 0, &n)); P(n); P(cuGraphAddDependencies(g, &c, &a, 0, 1));
    P(cuGraphInstantiate(&x, g, 0)); P(cuGraphRemoveDependencies(g, &c, &a, 0, 1));
    P(cuGraphRemoveDependencies(g, &c, &a, 0, 1)); P(cuGraphInstantiate(0, g, 0)); P(cuGraphInstantiate(&x, g, 99));
    P(cuGraphInstantiateWithFlags(&x, g, 1)); P(cuGraphExecGetFlags(x, &flags)); P(flags); P(cuGraphUpload(x, s));
    P(cuGraphLaunch(0, s)); P(cuGraphLaunch(x, s)); P(cuGraphLaunch(x, t)); P(word(d));
    P(cuGraphNodeSetEnabled(x, a, 0)); P(cuGraphNodeSetEnabled(x, b, 0)); P(cuGraphNodeGetEnabled(x, b, &u)); P(u);
    P(cuGraphLaunch(x, s)); P(word(d)); P(cuGraphNodeSetEnabled(x, b, 1)); P(cuGraphClone(&h, g));
    P(cuGraphNodeFindInClone(found, b, g)); P(cuGraphNodeFindInClone(found, b, h));
    P((kernel.blockDimX = 10, cuGraphKernelNodeSetParams(found[0], &kernel))); P(cuGraphExecUpdate(x, h, &update));
    P(update.result); P(cuGraphLaunch(x, s)); P(word(d)); P(cuGraphDestroyNode(found[0]));
    P(cuGraphExecUpdate(x, h, &update)); P(update.result); P(cuGraphExecDestroy(x)); P(cuGraphExecDestroy(0));
    P(cuGraphInstantiateWithParams(&x, h, &options)); P(options.result_out);
    P(cuGraphDebugDotPrint(g, "absent/graph.dot", 0)); P(cuGraphDebugDotPrint(g, "graph.dot", 0));
    P(cuUserObjectCreate(&object, (void *)&ended, bump, 0, 1));
    P(cuUserObjectCreate(&object, (void *)&ended, bump, 1, 0));
    P(cuUserObjectCreate(&object, (void *)&ended, bump, 1, 1)); P(cuUserObjectRetain(object, 0));
    P(cuUserObjectRetain(object, 1)); P(cuGraphRetainUserObject(g, object, 1, 9));
    P(cuGraphRetainUserObject(g, object, 1, 1)); P(cuGraphRetainUserObject(g, object, 1, 0));
    P(cuGraphReleaseUserObject(g, object, 1)); P(cuUserObjectRelease(object, 1)); P(ended); P(cuGraphDestroy(g));
    for (int tries = 0; !ended && tries < 5000; tries++) usleep(1000);
    P(ended);
}

GROUP(nodes) {
    CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 1, 1, 1, 0, args}; CUDA_MEMSET_NODE_PARAMS fill = {d, 0, 5, 4, 1, 1};
    CUDA_HOST_NODE_PARAMS call = {bump, &j}; CUkernelNodeAttrValue value = {}; CUevent event; CUgraphNodeParams any = {};
    CUDA_MEMCPY3D box = {0, 0, 0, 0, CU_MEMORYTYPE_DEVICE, 0, d, 0, 0, 0, 0, 0, 0, 0, 0, CU_MEMORYTYPE_DEVICE, 0, d + 4, 0, 0, 0, 0, 4, 1, 1};
    CUstreamBatchMemOpParams op = {}; op.writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, d + 8, {77}, 0, 0};
    CUDA_BATCH_MEM_OP_NODE_PARAMS batch = {ctx, 1, &op, 0}; CUgraphNode *k = found; CUgraphConditionalHandle condition;
    CUDA_MEM_ALLOC_NODE_PARAMS block = {{CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_NONE, here}, 0, 0, 64};
    P(cuGraphCreate(&g, 0)); P(cuGraphCreate(&h, 0)); P(cuGraphAddKernelNode(&a, h, 0, 0, &kernel));
    P(cuGraphAddMemsetNode(k, g, 0, 0, &fill, ctx)); P(cuGraphAddKernelNode(k + 1, g, &a, 1, &kernel));
    P(cuGraphAddKernelNode(k + 1, g, k, 1, &kernel)); P(cuGraphAddChildGraphNode(k + 2, g, k + 1, 1, h));
    P(cuGraphAddMemcpyNode(k + 3, g, k + 2, 1, &box, ctx)); P(cuGraphAddHostNode(k + 4, g, k + 3, 1, &call));
    P(cuGraphAddEventRecordNode(k + 5, g, k + 4, 1, e)); P(cuGraphAddEventWaitNode(k + 6, g, k + 5, 1, f));
    P(cuGraphAddBatchMemOpNode(k + 7, g, k + 6, 1, &batch));
    P(cuGraphMemsetNodeGetParams(k[1], &fill)); P(cuGraphMemsetNodeGetParams(k[0], &fill)); P(fill.value);
    P(cuGraphMemsetNodeSetParams(k[0], &fill)); P(cuGraphKernelNodeGetParams(k[1], &kernel));
    P(*(unsigned *)kernel.kernelParams[1]); P((kernel.kernelParams = args, cuGraphKernelNodeSetParams(k[0], &kernel)));
    P(cuGraphMemcpyNodeGetParams(k[3], &box)); P(box.WidthInBytes); P(cuGraphMemcpyNodeSetParams(k[3], &box));
    P(cuGraphHostNodeGetParams(k[4], &call)); P(cuGraphHostNodeSetParams(k[4], &call));
    P(cuGraphEventRecordNodeGetEvent(k[5], &event)); P(event == e); P(cuGraphEventRecordNodeSetEvent(k[5], e));
    P(cuGraphEventWaitNodeGetEvent(k[5], &event)); P(cuGraphEventWaitNodeSetEvent(k[6], f));
    P(cuGraphBatchMemOpNodeSetParams(k[7], &batch));
    P(cuGraphKernelNodeSetAttribute(k[1], CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, &value));
    P(cuGraphKernelNodeGetAttribute(k[1], CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, &value));
    P(cuGraphKernelNodeCopyAttributes(a, k[1])); P(cuGraphInstantiate(&x, g, 0)); P(cuGraphLaunch(x, s));
    P(word(d + 4)); P(word(d + 8)); P(j);
    any.type = CU_GRAPH_NODE_TYPE_HOST; any.host = {bump, &i};
    P((fill.value = 50, cuGraphExecMemsetNodeSetParams(x, k[0], &fill, ctx)));
    P(cuGraphExecKernelNodeSetParams(x, a, &kernel));
    P((kernel.gridDimX = 3, cuGraphExecKernelNodeSetParams(x, k[1], &kernel)));
    P(cuGraphExecChildGraphNodeSetParams(x, k[2], h)); P(cuGraphExecMemcpyNodeSetParams(x, k[3], &box, ctx));
    P(cuGraphExecHostNodeSetParams(x, k[4], &call)); P(cuGraphExecNodeSetParams(x, k[4], &any));
    P(cuGraphNodeSetParams(k[4], &any)); P(cuGraphNodeSetParams(k[0], &any));
    P(cuGraphExecEventRecordNodeSetEvent(x, k[5], e)); P(cuGraphExecEventWaitNodeSetEvent(x, k[6], f));
    P(cuGraphExecBatchMemOpNodeSetParams(x, k[7], &batch)); P(cuGraphLaunch(x, s)); P(word(d + 4)); P(i);
    P(cuGraphBatchMemOpNodeGetParams(k[7], &batch)); P(batch.count); P(cuGraphChildGraphNodeGetGraph(k[2], &h));
    P(cuGraphDestroy(h));
    P(cuGraphCreate(&g, 0)); P(cuGraphAddMemAllocNode(&a, g, 0, 0, &block)); P(cuGraphMemAllocNodeGetParams(a, &block));
    P(block.bytesize); P(cuGraphClone(&h, g)); P(cuGraphDestroyNode(a)); P(cuGraphInstantiate(&x, g, 0));
    P(cuGraphLaunch(x, s)); P(cuGraphLaunch(x, s)); P(cuMemFreeAsync(block.dptr, s)); P(cuGraphLaunch(x, s));
    P(cuGraphCreate(&h, 0)); P(cuGraphAddMemFreeNode(&b, h, 0, 0, d));
    P(cuGraphAddMemFreeNode(&b, h, 0, 0, block.dptr)); P(cuGraphMemFreeNodeGetParams(b, &p)); P(p == block.dptr);
    P(cuDeviceGetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT, &id)); P(id > 0);
    P(cuDeviceSetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH, &id)); P(cuDeviceGraphMemTrim(0));
    P(cuGraphCreate(&g, 0)); P(cuGraphConditionalHandleCreate(&condition, g, ctx, 0, 9));
    P(cuGraphConditionalHandleCreate(&condition, g, ctx, 0, 1));
    any = {}; any.type = CU_GRAPH_NODE_TYPE_CONDITIONAL; any.conditional = {condition, CU_GRAPH_COND_TYPE_IF, 3, 0, ctx};
    P(cuGraphAddNode(&a, g, 0, 0, 0, &any)); P((any.conditional.size = 2, cuGraphAddNode(&a, g, 0, 0, 0, &any)));
    P(cuGraphAddMemsetNode(&b, any.conditional.phGraph_out[1], 0, 0, &fill, ctx)); P(cuGraphInstantiate(&x, g, 0));
    P(cuGraphLaunch(x, s)); P(word(d));
}

GROUP(captures) {
    CUstreamCaptureStatus status; CUstreamCaptureMode global = CU_STREAM_CAPTURE_MODE_GLOBAL, mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    const CUgraphNode *frontier; cuuint64_t number;
    P(cuStreamBeginCapture(0, global)); P(cuStreamBeginCapture(s, (CUstreamCaptureMode)9));
    P(cuStreamEndCapture(s, &g)); P(cuStreamUpdateCaptureDependencies(s, 0, 0, 0, 0));
    P(cuStreamBeginCapture(s, global)); P(cuStreamBeginCapture(s, global)); P(cuStreamIsCapturing(s, &status));
    P(status); P(cuStreamIsCapturing(0, &status)); P(launch(s)); P(cuEventRecord(f, s)); P(cuStreamWaitEvent(t, f, 0));
    P(launch(t)); P(cuMemAllocAsync(&p, 64, t)); P(cuMemFreeAsync(p, t)); P(cuEventRecord(f, t));
    P(cuStreamWaitEvent(s, f, 0)); P(cuStreamGetCaptureInfo(s, &status, &number, &h, &frontier, 0, &n)); P(n);
    P(cuStreamUpdateCaptureDependencies(s, 0, 0, 0, 0)); P(cuStreamEndCapture(s, &g)); P(g == h);
    P(cuStreamIsCapturing(t, &status)); P(status); P(cuGraphGetNodes(g, 0, &n)); P(n); P(word(d));
    P(cuGraphInstantiate(&x, g, 0)); P(cuGraphLaunch(x, s)); P(word(d)); P(cuEventQuery(f));
    P(cuStreamWaitEvent(s, f, 0));
    #define DURING_CAPTURE(call) cuStreamBeginCapture(s, global), launch(s), P(call), P(launch(s)), P(cuStreamEndCapture(s, &g))
    DURING_CAPTURE(cuStreamSynchronize(s)); DURING_CAPTURE(cuStreamQuery(s)); DURING_CAPTURE(cuCtxSynchronize());
    DURING_CAPTURE(cuMemAlloc(&p, 4)); DURING_CAPTURE(cuMemAllocHost(&v, 4)); DURING_CAPTURE(launch(0));
    DURING_CAPTURE(cuMemcpyDtoH(host, d, 4)); DURING_CAPTURE(launch(t)); DURING_CAPTURE(cuStreamSynchronize(t));
    DURING_CAPTURE((cuEventRecord(e, s), cuEventQuery(e))); DURING_CAPTURE((cuEventRecord(e, t), cuStreamWaitEvent(s, e, 0)));
    DURING_CAPTURE((cuEventRecord(e, s), cuStreamWaitEvent(t, e, 0), launch(t))); DURING_CAPTURE(cuGraphLaunch(x, s));
    DURING_CAPTURE((cuEventRecord(e, s), cuStreamWaitEvent(t, e, 0), cuStreamEndCapture(t, &h)));
    DURING_CAPTURE(cuEventRecordWithFlags(e, s, 1)); DURING_CAPTURE(cuMemFreeAsync(d, s));
    P(cuThreadExchangeStreamCaptureMode(&mode)); P(mode);
    DURING_CAPTURE(cuMemAlloc(&p, 8));
    P(cuStreamBeginCaptureToGraph(s, g, 0, 0, 0, global)); P(launch(s)); P(cuStreamEndCapture(s, &h)); P(g == h);
    P(cuGraphGetRootNodes(g, 0, &n)); P(n);
}
