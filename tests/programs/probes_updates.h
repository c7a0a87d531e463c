// Probes of reading kernel nodes back, and of the updates that an executable graph refuses.

GROUP(kernel_nodes) {
    CUlibrary library; CUkernel kernel; CUDA_KERNEL_NODE_PARAMS got, again;
    cuLibraryLoadData(&library, PTX, 0, 0, 0, 0, 0, 0), cuLibraryGetKernel(&kernel, library, "add");
    cuKernelGetFunction(&fn, kernel), cuGraphCreate(&g, 0);
    CUDA_KERNEL_NODE_PARAMS ways[] = {
        {add, 1, 1, 1, 1, 1, 1, 0, args}, {fn, 1, 1, 1, 1, 1, 1, 0, args},
        {0, 1, 1, 1, 1, 1, 1, 0, args, 0, kernel},
        {0, 1, 1, 1, 1, 1, 1, 0, args, 0, kernel, ctx}, {add, 1, 1, 1, 1, 1, 1, 0, args, 0, kernel}};
    for (auto &way : ways) {
        P(cuGraphAddKernelNode(&a, g, 0, 0, &way)); P(cuGraphKernelNodeGetParams(a, &got));
        printf("func: %s, kern: %s, ctx: %s\n",
               got.func == add ? "the module's" : got.func == fn ? "the library's" : got.func == (CUfunction)kernel ? "the kernel" : got.func ? "other" : "null",
               got.kern == kernel ? "the kernel" : got.kern ? "other" : "null", got.ctx == ctx ? "current" : got.ctx ? "other" : "null");
    }
    unsigned amount = 10;
    P(cuGraphCreate(&g, 0)); P(cuGraphAddKernelNode(&a, g, 0, 0, ways)); P(cuGraphInstantiate(&x, g, 0));
    P(cuGraphKernelNodeGetParams(a, &got)); P(got.extra == 0);
    P((*(unsigned *)got.kernelParams[1] = 100, cuGraphLaunch(x, s))); P(word(d));
    P(cuGraphInstantiate(&x, g, 0)); P(cuGraphLaunch(x, s)); P(word(d));
    P((*(unsigned *)got.kernelParams[1] = 1000, cuGraphKernelNodeSetParams(a, &got)));
    P(cuGraphKernelNodeGetParams(a, &again)); P(again.kernelParams == got.kernelParams); P(*(unsigned *)again.kernelParams[1]);
    P((again.kernelParams[1] = &amount, cuGraphKernelNodeSetParams(a, &again)));
    P(cuGraphKernelNodeGetParams(a, &got)); P(again.kernelParams == got.kernelParams); P(got.kernelParams[1] == &amount);
    P(*(unsigned *)got.kernelParams[1]);
}

static CUgraph chain_of(std::vector<std::vector<int>> dependencies) {
    CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 1, 1, 1, 0, args};
    CUgraph graph;
    cuGraphCreate(&graph, 0);
    for (size_t k = 0; k < dependencies.size(); k++)
        cuGraphAddKernelNode(found + k, graph, 0, 0, &kernel);
    for (size_t k = 0; k < dependencies.size(); k++)
        for (int source : dependencies[k])
            cuGraphAddDependencies(graph, found + source, found + k, 0, 1);
    return graph;
}

static int place_of(CUgraphNode node) { return node ? std::find(found, found + 8, node) - found : -1; }

#define UPDATE(...) { \
    CUgraphExecUpdateResultInfo info = {}; \
    CUresult status = cuGraphExecUpdate(x, (__VA_ARGS__), &info); \
    printf("cuGraphExecUpdate to %s -> %d, result %d at %d from %d\n", #__VA_ARGS__, status, info.result, \
           place_of(info.errorNode), place_of(info.errorFromNode)); }

GROUP(updates) {
    CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 1, 1, 1, 0, args};
    P(cuGraphInstantiate(&x, chain_of({{}, {0}, {0}, {1, 2}}), 0));
    UPDATE(chain_of({{}, {0}, {0}, {1, 2}})) UPDATE(chain_of({{}, {0}, {0}, {2, 1}})) UPDATE(chain_of({{}, {0}, {0}}))
    UPDATE(chain_of({{}, {0}, {0}, {1}})) UPDATE(chain_of({{}, {0}, {1}, {2}})) UPDATE(chain_of({{}, {}, {0}, {1, 2}}))
    UPDATE(chain_of({{1, 2}, {3}, {3}, {}}))
    P(cuGraphInstantiate(&x, chain_of({{}, {0}, {}, {1, 2}}), 0));
    UPDATE(chain_of({{}, {}, {1}, {2, 0}})) UPDATE(chain_of({{}, {0}, {}, {2, 1}}))
    P(cuGraphInstantiate(&x, chain_of({{}, {}, {0}, {1}, {2, 3, 0}}), 0));
    UPDATE(chain_of({{}, {}, {0}, {1}, {2, 3, 1}}))
    P(cuGraphInstantiate(&x, chain_of({{}, {0}, {}}), 0));
    UPDATE(chain_of({{}, {}, {1}})) UPDATE(chain_of({{}, {}, {0}}))

    P(cuGraphInstantiate(&x, g = chain_of({{}}), 0));
    value = {}, value.priority = -1;
    UPDATE(cuGraphKernelNodeSetAttribute(found[0], PRIORITY, &value), g)
    P(cuGraphInstantiate(&x, g, CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY));
    UPDATE(value.priority = -2, cuGraphKernelNodeSetAttribute(found[0], PRIORITY, &value), g)
    P(cuGraphExecKernelNodeSetParams(x, found[0], &kernel));
    P(cuGraphInstantiate(&x, g, 0));
    UPDATE(value.cooperative = 1, cuGraphKernelNodeSetAttribute(found[0], COOPERATIVE, &value), g)
    P(cuGraphInstantiate(&x, g, 0)); P(cuGraphExecKernelNodeSetParams(x, found[0], &kernel));
    P((kernel.gridDimX = 99999, cuGraphExecKernelNodeSetParams(x, found[0], &kernel)));
    kernel.gridDimX = 1;
    P(cuGraphDestroyNode(found[0]));

    CUDA_MEMSET_NODE_PARAMS fill = {d, 64, 5, 4, 4, 2};
    P(cuGraphAddMemsetNode(found, g, 0, 0, &fill, ctx));
    UPDATE(g)
    P(cuGraphInstantiate(&x, g, 0)); P((fill.dst += 512, fill.value = 6, cuGraphExecMemsetNodeSetParams(x, found[0], &fill, ctx)));
    P((fill.width = 5, cuGraphExecMemsetNodeSetParams(x, found[0], &fill, ctx)));
    UPDATE(cuGraphMemsetNodeSetParams(found[0], &fill), g)
    P((fill.height = 1, cuGraphMemsetNodeSetParams(found[0], &fill))); P(cuGraphInstantiate(&x, g, 0));
    P((fill.width = 9, cuGraphExecMemsetNodeSetParams(x, found[0], &fill, ctx)));
    P((fill.height = 2, cuGraphExecMemsetNodeSetParams(x, found[0], &fill, ctx)));

    CUDA_MEMCPY3D box = {};
    box.srcMemoryType = box.dstMemoryType = CU_MEMORYTYPE_UNIFIED, box.srcDevice = d, box.dstDevice = d + 2048;
    box.WidthInBytes = 4, box.Height = box.Depth = 1, box.srcPitch = box.dstPitch = 64;
    cuMemAllocHost(&v, 4096), cuGraphCreate(&g, 0);
    P(cuGraphAddMemcpyNode(found, g, 0, 0, &box, ctx)); P(cuGraphInstantiate(&x, g, 0));
    P((box.WidthInBytes = 16, cuGraphExecMemcpyNodeSetParams(x, found[0], &box, ctx)));
    P((box.Height = 2, cuGraphExecMemcpyNodeSetParams(x, found[0], &box, ctx)));
    UPDATE(cuGraphMemcpyNodeSetParams(found[0], &box), g)
    P((box.Height = 1, box.srcDevice = (CUdeviceptr)v, cuGraphExecMemcpyNodeSetParams(x, found[0], &box, ctx)));
    UPDATE(cuGraphMemcpyNodeSetParams(found[0], &box), g)
}
