// Probes of the attributes of functions, launches, streams and kernel nodes.

static CUlaunchAttributeValue value;
static CUgraphEdgeData edges[4];

static void show_bytes(const char *what, int number, CUresult status) {
    printf("%s %d -> %d", what, number, status);
    // How many domains there are depends on the device.
    for (int at = 0; at < 4 && !status && number != CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP; at++)
        printf(" %02x", (unsigned char)value.pad[at]);
    puts("");
}

static CUresult launch_with(CUlaunchAttributeID id, CUstream in = s) {
    CUlaunchAttribute attribute = {id, {}, value};
    CUlaunchConfig config = {1, 1, 1, 1, 1, 1, 0, in, &attribute, 1};
    return cuLaunchKernelEx(&config, add, args, 0);
}

static CUresult end_capture(CUstream in) {
    CUresult status = cuStreamEndCapture(in, &g);
    n = 8;
    return status ? status : cuGraphGetNodes(g, found, &n);
}

static CUresult node_attribute(CUgraphNode node, CUlaunchAttributeID id) {
    value = {};
    return cuGraphKernelNodeGetAttribute(node, id, &value);
}

static const auto RELAXED = CU_STREAM_CAPTURE_MODE_RELAXED;
static const auto PRIORITY = CU_LAUNCH_ATTRIBUTE_PRIORITY, COOPERATIVE = CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
static const auto WINDOW = CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW, DOMAIN = CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN;

GROUP(function_attributes) {
    const auto LIMIT = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
    const auto CARVEOUT = CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;
    CUlibrary library; CUkernel kernel; CUfunctionLoadingState state; CUfunction all[3]; CUmodule second;
    P(cuLibraryLoadData(&library, PTX, 0, 0, 0, 0, 0, 0)); P(cuLibraryGetKernel(&kernel, library, "add"));
    P(cuKernelGetFunction(&fn, kernel)); P(cuFuncIsLoaded(&state, fn)); P(state);
    P(cuKernelSetAttribute(LIMIT, 57000, kernel, 0)); P(cuFuncGetAttribute(&i, LIMIT, fn)); P(i);
    P(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 1, 1, 1, 57000, 0, args, 0));
    P(cuKernelSetAttribute(LIMIT, 1000, kernel, 0));
    P(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 1, 1, 1, 57000, 0, args, 0));
    P(cuFuncSetAttribute(fn, LIMIT, 58000)); P(cuKernelGetAttribute(&i, LIMIT, kernel, 0)); P(i);
    P(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 1, 1, 1, 58000, 0, args, 0));
    P(cuKernelSetAttribute(LIMIT, 60000, kernel, 0)); P(cuFuncGetAttribute(&i, LIMIT, fn)); P(i);
    P(cuLaunchKernel(fn, 1, 1, 1, 1, 1, 1, 60000, 0, args, 0));
    P(cuKernelSetAttribute(CARVEOUT, 20, kernel, 0)); P(cuFuncGetAttribute(&i, CARVEOUT, fn)); P(i);
    P(cuFuncSetAttribute(fn, CARVEOUT, 30)); P(cuKernelSetAttribute(CARVEOUT, 40, kernel, 0));
    P(cuFuncGetAttribute(&i, CARVEOUT, fn)); P(i); P(cuKernelGetAttribute(&i, CARVEOUT, kernel, 0)); P(i);
    P(cuCtxCreate(&other, 0, 0, 0)); P(cuKernelGetFunction(all, kernel)); P(cuFuncGetAttribute(&i, LIMIT, all[0])); P(i);
    P(cuCtxDestroy(other));
    P(cuFuncIsLoaded(&state, add)); P(state);
    P(cuModuleLoadData(&second, PTX)); P(cuModuleEnumerateFunctions(all, 3, second));
    P(cuFuncIsLoaded(&state, all[0])); P(state); P(cuFuncLoad(all[0])); P(cuFuncIsLoaded(&state, all[0])); P(state);
    P(cuFuncGetName(&name, all[1])); P(cuFuncIsLoaded(&state, all[1])); P(state);
    P(cuModuleGetFunction(&fn, second, name)); P(cuFuncIsLoaded(&state, all[1])); P(state);
    P(cuFuncLoad(0)); P(cuFuncIsLoaded(0, fn));
}

GROUP(attribute_places) {
    CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 1, 1, 1, 0, args};
    cuGraphCreate(&g, 0);
    for (int number = 0; number < 17; number++) {
        auto id = CUlaunchAttributeID(number);
        cuGraphAddKernelNode(&a, g, 0, 0, &kernel);
        show_bytes("cuGraphKernelNodeGetAttribute", id, node_attribute(a, id));
        value = {};
        show_bytes("cuStreamGetAttribute", id, cuStreamGetAttribute(t, id, &value));
        value = {};
        show_bytes("cuGraphKernelNodeSetAttribute", id, cuGraphKernelNodeSetAttribute(a, id, &value));
        show_bytes("cuStreamSetAttribute", id, cuStreamSetAttribute(s, id, &value));
        if (id != CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE)
            show_bytes("cuLaunchKernelEx", id, launch_with(id));
    }
    P((value.priority = -99, cuGraphKernelNodeSetAttribute(a, PRIORITY, &value))); P(node_attribute(a, PRIORITY)); P(value.priority);
    P((value.priority = 7, cuGraphKernelNodeSetAttribute(a, PRIORITY, &value))); P(node_attribute(a, PRIORITY)); P(value.priority);
    P((value.cooperative = 2, cuGraphKernelNodeSetAttribute(a, COOPERATIVE, &value))); P(node_attribute(a, COOPERATIVE)); P(value.cooperative);
    P((value.sharedMemCarveout = 101, launch_with(CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)));
    P((value.memSyncDomain = CUlaunchMemSyncDomain(2), launch_with(DOMAIN))); P(cuStreamSetAttribute(s, DOMAIN, &value));
    P((value.clusterDim = {1, 1, 1}, launch_with(CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)));
    P((value.clusterDim = {1, 0, 1}, launch_with(CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)));
}

GROUP(persisting_cache) {
    const auto SIZE = CU_LIMIT_PERSISTING_L2_CACHE_SIZE;
    auto &window = value.accessPolicyWindow;
    P(cuDeviceGetAttribute(&i, CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE, 0)); P(i > 0);
    P(cuDeviceGetAttribute(&j, CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE, 0)); P(j);
    P(cuCtxSetLimit(SIZE, i)); P(cuCtxGetLimit(&n, SIZE)); P(n == i);
    P(cuCtxSetLimit(SIZE, 2 * size_t(i))); P(cuCtxGetLimit(&n, SIZE)); P(n == i);
    P(cuCtxSetLimit(SIZE, 1)); P(cuCtxGetLimit(&n, SIZE)); P(n > 0);
    P(cuCtxSetLimit(SIZE, 0)); P(cuCtxGetLimit(&n, SIZE)); P(n);
    window = {(void *)d, 4096, 0.5f, CU_ACCESS_PROPERTY_PERSISTING, CU_ACCESS_PROPERTY_STREAMING};
    P(cuStreamSetAttribute(s, WINDOW, &value)); P(launch_with(WINDOW));
    P((window.num_bytes = j, cuStreamSetAttribute(t, WINDOW, &value)));
    P((window.num_bytes = j + 1, cuStreamSetAttribute(t, WINDOW, &value))); P(launch_with(WINDOW));
    P((window.num_bytes = 100, window.hitRatio = 1.5f, cuStreamSetAttribute(t, WINDOW, &value)));
    P((window.hitRatio = -0.5f, cuStreamSetAttribute(t, WINDOW, &value)));
    P((window.hitRatio = 1, window.missProp = CU_ACCESS_PROPERTY_PERSISTING, cuStreamSetAttribute(t, WINDOW, &value)));
    P((window.missProp = CU_ACCESS_PROPERTY_NORMAL, window.hitProp = CUaccessProperty(3), cuStreamSetAttribute(t, WINDOW, &value)));
    P(cuStreamGetAttribute(s, WINDOW, &value)); P(window.base_ptr == (void *)d); P(window.num_bytes);
    P(window.hitRatio * 100); P(window.hitProp); P(window.missProp); P(cuCtxResetPersistingL2Cache()); P(word(d));
}

GROUP(captured_attributes) {
    CUstream urgent; CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 1, 1, 1, 0, args};
    cuStreamCreateWithPriority(&urgent, 1, -2);
    value.accessPolicyWindow = {(void *)d, 4096, 0.5f, CU_ACCESS_PROPERTY_PERSISTING, CU_ACCESS_PROPERTY_STREAMING};
    cuStreamSetAttribute(urgent, WINDOW, &value);
    value = {}, value.memSyncDomain = CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE;
    cuStreamSetAttribute(urgent, DOMAIN, &value);
    cuStreamBeginCapture(urgent, RELAXED);
    P(launch(urgent)); P((value.priority = -1, launch_with(PRIORITY, urgent)));
    P((value.priority = -99, launch_with(PRIORITY, urgent)));
    P(cuLaunchCooperativeKernel(add, 1, 1, 1, 1, 1, 1, 0, urgent, args));
    P((value.sharedMemCarveout = 30, launch_with(CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, urgent)));
    P(end_capture(urgent)); P(n);
    P(node_attribute(found[0], PRIORITY)); P(value.priority); P(node_attribute(found[0], DOMAIN)); P(value.memSyncDomain);
    P(node_attribute(found[0], WINDOW)); P(value.accessPolicyWindow.num_bytes);
    P(node_attribute(found[1], PRIORITY)); P(value.priority); P(node_attribute(found[2], PRIORITY)); P(value.priority);
    P(node_attribute(found[4], CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)); P(value.sharedMemCarveout);
    P(cuGraphKernelNodeSetParams(found[3], &kernel));
    P(node_attribute(found[3], COOPERATIVE)); P(value.cooperative); P(node_attribute(found[3], PRIORITY)); P(value.priority);
    P((kernel.gridDimX = 99999, cuGraphKernelNodeSetParams(found[3], &kernel)));
    kernel.gridDimX = 1, cuGraphKernelNodeSetParams(found[3], &kernel);
    P(cuGraphClone(&h, g)); P(cuGraphNodeFindInClone(&a, found[1], h)); P(node_attribute(a, PRIORITY)); P(value.priority);
    P(cuGraphAddKernelNode(&b, g, 0, 0, &kernel)); P(cuGraphKernelNodeCopyAttributes(b, found[3]));
    P(node_attribute(b, PRIORITY)); P(value.priority); P(node_attribute(b, COOPERATIVE)); P(value.cooperative);
    P(node_attribute(found[3], PRIORITY)); P(value.priority);
}

static void show_edges(const char *what) {
    CUgraphNode from[4], to[4];
    CUresult status = cuGraphGetEdges(g, from, to, edges, &(m = 4));
    printf("%s -> %d, %zu nodes", what, status, n);
    for (size_t target = 0; target < n; target++)
        for (size_t source = 0; source < n; source++)
            for (size_t k = 0; k < m && !status; k++)
                if (from[k] == found[source] && to[k] == found[target])
                    printf(", %zu to %zu by port %d of type %d", source, target, edges[k].from_port, edges[k].type);
    puts("");
}

GROUP(captured_edges) {
    const auto EARLY = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION;
    CUstreamCaptureStatus status; const CUgraphNode *frontier; const CUgraphEdgeData *data;
    CUgraphEdgeData completion = {CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER};
    cuStreamBeginCapture(s, RELAXED);
    value.programmaticStreamSerializationAllowed = 1;
    P(launch_with(EARLY)); P(launch_with(EARLY)); P(cuMemsetD8Async(d + 8, 0, 4, s)); P(launch_with(EARLY));
    P(end_capture(s)); show_edges("a launch that may start early");
    P(cuGraphInstantiate(&x, g, 0)); P(cuGraphLaunch(x, s)); P(word(d));
    for (auto id : {CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT, CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT}) {
        value = {}, value.programmaticEvent.event = e;
        P(launch_with(id));
        value.programmaticEvent.event = f;
        P(launch_with(id)); P(cuEventSynchronize(f));
        cuStreamBeginCapture(s, RELAXED);
        P(launch_with(id)); P(cuStreamWaitEvent(t, f, 0));
        P(cuStreamGetCaptureInfo(t, &status, 0, 0, &frontier, 0, &n));
        P(cuStreamGetCaptureInfo(t, &status, 0, 0, &frontier, &data, &n)); P(n); P(data->from_port); P(data->type);
        P(launch(t)); P(cuEventRecord(f, t)); P(cuStreamWaitEvent(s, f, 0)); P(launch(s));
        P(end_capture(s)); show_edges("a launch with an event");
    }
    cuStreamBeginCapture(s, RELAXED);
    P(launch(s)); P(cuStreamGetCaptureInfo(s, &status, 0, 0, &frontier, 0, &n));
    P((a = frontier[0], cuStreamUpdateCaptureDependencies(s, &a, &completion, 1, 1))); P(launch(s));
    P(end_capture(s)); show_edges("a frontier with edge data");
    P(cuStreamBeginCaptureToGraph(s, g, found + 1, &completion, 1, RELAXED)); P(launch(s));
    P(end_capture(s)); show_edges("a capture that starts with edge data");
}
