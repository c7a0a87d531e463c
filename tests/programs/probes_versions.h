// Probes of the versions of functions that cuda.h does not choose.

static void *find(const char *name, int version) {
    cuGetProcAddress(name, &v, version, 0, 0);
    return v;
}
#define AT(name, version) ((PFN_##name##_v##version)find(#name, version))
typedef CUresult (*PFN_cuGraphInstantiate_v11000)(CUgraphExec *, CUgraph, CUgraphNode *, char *, size_t);

GROUP(versions) {
    P(AT(cuCtxCreate, 3020)(&other, 0, 99)); P(AT(cuCtxCreate, 3020)(&other, 0, 0)); P(cuCtxDestroy(other));
    P(AT(cuCtxCreate, 11040)(&other, 0, 0, 0, 0)); P(cuCtxDestroy(other));
    P(cuCtxGetDevice_v2(&dev, ctx)); P(cuCtxGetDevice_v2(0, 0)); P(cuCtxSynchronize_v2(ctx)); P(cuCtxSynchronize_v2(0));
    CUgraphNodeParams any = {CU_GRAPH_NODE_TYPE_EMPTY}; CUgraphExecUpdateResult result;
    P(cuGraphCreate(&g, 0)); P(AT(cuGraphAddNode, 12020)(&a, g, 0, 0, &any));
    P(AT(cuGraphAddNode, 12020)(&b, g, &a, 1, &any)); P(AT(cuGraphAddDependencies, 10000)(g, &a, &b, 1));
    P(AT(cuGraphNodeGetDependencies, 10000)(b, 0, &n)); P(n);
    P(AT(cuGraphNodeGetDependentNodes, 10000)(a, found, &n)); P(*found == b);
    P(AT(cuGraphInstantiate, 11000)(&x, g, 0, 0, 0)); P(AT(cuGraphExecUpdate, 10020)(x, g, &c, &result)); P(result);
    P(AT(cuGraphRemoveDependencies, 10000)(g, &a, &b, 1)); P(AT(cuGraphGetEdges, 10000)(g, 0, 0, &n)); P(n);
    P(AT(cuGraphExecUpdate, 10020)(x, g, &c, &result)); P(result);
    CUstreamCaptureStatus status;
    P(cuStreamBeginCapture(s, CU_STREAM_CAPTURE_MODE_GLOBAL)); P(launch(s));
    P(AT(cuStreamGetCaptureInfo, 10010)(s, &status, 0)); P(status);
    P(AT(cuStreamUpdateCaptureDependencies, 11030)(s, 0, 0, 1));
    P(AT(cuStreamGetCaptureInfo, 11030)(s, &status, 0, 0, 0, &n)); P(n); P(cuStreamEndCapture(s, &h));
    P(cuMemAllocManaged(&p, 4096, 1)); P(AT(cuMemAdvise, 8000)(p, 4, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, -1));
    P(AT(cuMemPrefetchAsync, 8000)(p, 4, -1, s)); P(AT(cuMemPrefetchAsync, 8000)(d, 4, 0, s));
    CUmemcpyAttributes hint = {CU_MEMCPY_SRC_ACCESS_ORDER_STREAM}; size_t four = 4, zero = 0;
    P(cuMemsetD32(p, 5, 1)); P(AT(cuMemcpyBatchAsync, 12080)(&d, &p, &four, 1, &hint, &zero, 1, &n, s)); P(word(d));
    CUDA_MEMCPY3D_BATCH_OP copy = {};
    copy.src.type = copy.dst.type = CU_MEMCPY_OPERAND_TYPE_POINTER; copy.src.op.ptr.ptr = d; copy.dst.op.ptr.ptr = d + 8;
    copy.extent = {4, 1, 1}; copy.srcAccessOrder = hint.srcAccessOrder;
    P(AT(cuMemcpy3DBatchAsync, 12080)(1, &copy, &n, 0, s)); P(word(d + 8));
}
