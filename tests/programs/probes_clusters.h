// Probes of launches in clusters. The groups whose names start with `sm90_` need that compute capability.

static const char *CLUSTER_PTX = R"(.version 9.0
.target sm_90
.address_size 64
.func note(.param .u64 place) {
    .reg .u64 a; .reg .u32 b; .reg .pred p;
    ld.param.u64 a, [place];
    mov.u32 b, %cluster_nctaid.x; st.u8 [a], b; mov.u32 b, %cluster_nctaid.y; st.u8 [a+1], b;
    mov.u32 b, %nctaid.x; st.u8 [a+2], b; mov.pred p, %is_explicit_cluster; selp.u32 b, 1, 0, p; st.u8 [a+3], b;
}
.entry free(.param .u64 place) { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry pair(.param .u64 place) .reqnctapercluster 2 { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry fixed(.param .u64 place) .explicitcluster .reqnctapercluster 2, 2 { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry asks(.param .u64 place) .explicitcluster { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry few(.param .u64 place) .maxclusterrank 3 { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry large(.param .u64 place) .reqnctapercluster 16 { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry huge(.param .u64 place) .reqnctapercluster 32 { .reg .u64 a; ld.param.u64 a, [place]; call note, (a); }
.entry whole(.param .u64 place) .reqntid 32 .reqnctapercluster 2 .blocksareclusters {
    .reg .u64 a; ld.param.u64 a, [place]; call note, (a);
})";

static CUlaunchAttribute cluster_attributes[2];
static CUlaunchConfig cluster_config;

// A cluster's width of -1 leaves the attribute out.
static CUlaunchConfig *in_clusters(unsigned blocks, int x, unsigned y = 1, unsigned threads = 32, unsigned shared = 0) {
    cluster_attributes[0].id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
    cluster_attributes[0].value.clusterDim = {unsigned(x), y, x || y};
    cluster_config = {blocks, 4, 1, threads, 1, 1, shared, s, cluster_attributes, x >= 0};
    return &cluster_config;
}

static CUlaunchConfig *and_with(CUlaunchConfig *config, CUlaunchAttributeID id, unsigned first, unsigned rest = 0) {
    config->attrs[config->numAttrs].id = id;
    config->attrs[config->numAttrs++].value.clusterDim = {first, rest, rest};
    return config;
}

static void use(const char *kernel) {
    printf("with %s:\n", kernel);
    cuModuleLoadData(&mod, CLUSTER_PTX);
    cuModuleGetFunction(&fn, mod, kernel);
}

// The status, or else as decimal pairs: whether the cluster is explicit, the grid's width, the cluster's height and width.
static int noted(CUresult status) {
    unsigned bytes = word(d);
    return status ? -status : (((bytes >> 24) * 100 + (bytes >> 16 & 255)) * 100 + (bytes >> 8 & 255)) * 100 + (bytes & 255);
}
static int run(CUlaunchConfig *config) { return noted(cuLaunchKernelEx(config, fn, args, 0)); }
static int run_plainly(unsigned blocks) { return noted(cuLaunchKernel(fn, blocks, 4, 1, 32, 1, 1, 0, s, args, 0)); }

static const auto WIDTH = CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, HEIGHT = CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT;
static const auto DEPTH = CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH, MUST = CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET;
static const auto LARGE = CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED;
static const auto POLICY = CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE;
static const auto DIMENSION = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
static const char *CLUSTER_KERNELS[] = {"free", "pair", "fixed", "asks", "few", "large", "huge", "whole"};

static void show_cluster_attributes() {
    printf("attributes ->");
    for (auto attribute : {MUST, WIDTH, HEIGHT, DEPTH, LARGE, POLICY})
        printf(" %d", cuFuncGetAttribute(&i, attribute, fn) ? -1 : i);
    puts("");
}

GROUP(sm90_limits) {
#define LIMIT(name) P((cuDeviceGetAttribute(&i, CU_DEVICE_ATTRIBUTE_##name, 0), i))
    LIMIT(CLUSTER_LAUNCH); LIMIT(TENSOR_MAP_ACCESS_SUPPORTED); LIMIT(MAX_SHARED_MEMORY_PER_BLOCK);
    LIMIT(MAX_SHARED_MEMORY_PER_BLOCK_OPTIN); LIMIT(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR); LIMIT(RESERVED_SHARED_MEMORY_PER_BLOCK);
    LIMIT(MAX_THREADS_PER_MULTIPROCESSOR); LIMIT(MAX_BLOCKS_PER_MULTIPROCESSOR); LIMIT(MAX_REGISTERS_PER_MULTIPROCESSOR);
    P(cuFuncSetAttribute(add, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 232449));
    P(cuFuncSetAttribute(add, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 232448));
    P(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 232448, s, args, 0)); P(word(d));
    P(cuOccupancyMaxActiveBlocksPerMultiprocessor(&i, add, 32, 100000)); P(i);
}

GROUP(sm90_cluster_launches) {
    for (const char *kernel : CLUSTER_KERNELS) {
        use(kernel); show_cluster_attributes();
        P(run_plainly(32)); P(run_plainly(32)); P(run_plainly(3)); P(run(in_clusters(32, -1))); P(run(in_clusters(32, 0, 0)));
        P(run(in_clusters(32, 1))); P(run(in_clusters(32, 2))); P(run(in_clusters(32, 2, 2))); P(run(in_clusters(3, 2)));
        P(run(in_clusters(6, 3))); P(run(in_clusters(32, 8))); P(run(in_clusters(32, 16))); P(run_plainly(32));
        P(cuFuncSetAttribute(fn, LARGE, 1)); P(run(in_clusters(32, 16))); P(run_plainly(32));
    }
    use("free");
    P(run(in_clusters(9, 9))); P(run(in_clusters(32, 1, 3))); P(run(in_clusters(32, 2, 0))); P(run(in_clusters(512, 256)));
    P(run(in_clusters(32, 8, 1, 1024))); P(run(in_clusters(3, 2, 1, 2000))); P(run(in_clusters(0, 2))); P(run(in_clusters(3, 2, 1, 32, 60000)));
    P(cuFuncSetAttribute(fn, LARGE, 1)); P(run(in_clusters(9, 9))); P(run(in_clusters(17, 17))); P(run(in_clusters(32, 8, 4)));
    P(cuFuncSetAttribute(fn, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 232448)); P(run(in_clusters(16, 16, 1, 1024, 232448)));
    P(run(and_with(in_clusters(2, 2), CU_LAUNCH_ATTRIBUTE_COOPERATIVE, 1)));
    P(run(and_with(in_clusters(200000, 2), CU_LAUNCH_ATTRIBUTE_COOPERATIVE, 1)));
    P(run(and_with(in_clusters(4, 2), CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, 2)));
    P(run(and_with(in_clusters(4, 2), CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, 3)));
    P(run(and_with(in_clusters(4, 2), CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, 4, 1)));
    P(run(and_with(in_clusters(4, 2), CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, 1)));
    fn = add; P(cuLaunchKernelEx(in_clusters(4, 2), add, args, 0)); P(cuCtxSynchronize());
}

GROUP(sm90_cluster_settings) {
    use("free");
    P(run_plainly(8)); P(cuFuncSetAttribute(fn, MUST, 1)); P(cuFuncSetAttribute(fn, WIDTH, -1)); P(cuFuncSetAttribute(fn, WIDTH, 4));
    show_cluster_attributes(); P(run_plainly(8)); P(run(in_clusters(8, 4))); P(cuFuncSetAttribute(fn, HEIGHT, 2)); P(run_plainly(8));
    P(cuFuncSetAttribute(fn, DEPTH, 1)); show_cluster_attributes(); P(run_plainly(8)); P(run_plainly(8)); P(run_plainly(6));
    P(run(in_clusters(8, 4, 2))); P(run(in_clusters(8, 2))); P(cuFuncSetAttribute(fn, WIDTH, 100)); P(run_plainly(100));
    P(cuFuncSetAttribute(fn, WIDTH, 0)); P(cuFuncSetAttribute(fn, HEIGHT, 0)); P(cuFuncSetAttribute(fn, DEPTH, 0)); P(run_plainly(7));
    P(cuFuncSetAttribute(fn, LARGE, 2)); P(cuFuncSetAttribute(fn, LARGE, -1)); show_cluster_attributes();
    P(cuFuncSetAttribute(fn, POLICY, 2)); P(cuFuncSetAttribute(fn, POLICY, 3)); P(cuFuncSetAttribute(fn, POLICY, -1)); show_cluster_attributes();
    use("pair");
    P(cuFuncSetAttribute(fn, WIDTH, 2)); P(cuFuncSetAttribute(fn, WIDTH, 4)); P(cuFuncSetAttribute(fn, HEIGHT, 0)); show_cluster_attributes();
    use("asks");
    P(cuFuncSetAttribute(fn, WIDTH, 2)); P(cuFuncSetAttribute(fn, HEIGHT, 1)); P(cuFuncSetAttribute(fn, DEPTH, 1)); P(run_plainly(8));
}

static int active_clusters(CUlaunchConfig *config) {
    CUresult status = cuOccupancyMaxActiveClusters(&i, fn, config);
    return status ? -status : i > 0;
}
static int largest_cluster(CUlaunchConfig *config) {
    CUresult status = cuOccupancyMaxPotentialClusterSize(&i, fn, config);
    return status ? -status : i;
}

GROUP(sm90_cluster_occupancy) {
    for (const char *kernel : CLUSTER_KERNELS) {
        use(kernel);
        P(active_clusters(in_clusters(32, -1))); P(active_clusters(in_clusters(32, 1))); P(active_clusters(in_clusters(32, 2)));
        P(active_clusters(in_clusters(32, 4))); P(active_clusters(in_clusters(32, 16))); P(largest_cluster(in_clusters(32, -1)));
        P(largest_cluster(in_clusters(32, 4))); P(cuFuncSetAttribute(fn, LARGE, 1));
        P(largest_cluster(in_clusters(32, -1))); P(active_clusters(in_clusters(32, 16)));
        P(cuOccupancyMaxActiveBlocksPerMultiprocessor(&i, fn, 32, 0)); P(i > 0);
    }
    use("free");
    P(cuOccupancyMaxActiveClusters(0, fn, in_clusters(2, 2))); P(cuOccupancyMaxActiveClusters(&i, fn, 0));
    P(cuOccupancyMaxActiveClusters(&i, 0, in_clusters(2, 2))); P(cuOccupancyMaxPotentialClusterSize(0, fn, in_clusters(2, 2)));
    P(cuOccupancyMaxPotentialClusterSize(&i, fn, 0)); P(cuOccupancyMaxPotentialClusterSize(&i, 0, in_clusters(2, 2)));
    for (auto ask : {active_clusters, largest_cluster}) {
        P(ask(in_clusters(3, 2))); P(ask(in_clusters(0, 2))); P(ask(in_clusters(2, 2, 1, 0))); P(ask(in_clusters(2, 2, 1, 2000)));
        P(ask(in_clusters(2, 2, 1, 32, 60000))); P(ask(in_clusters(2, 2, 1, 32, 300000))); P(ask(in_clusters(2, 0, 0)));
        P(ask(in_clusters(2, 2, 0))); P(ask(in_clusters(32, 32)));
    }
    P(cuFuncSetAttribute(fn, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 232448));
    P(active_clusters(in_clusters(8, 8, 1, 1024, 232448))); P(largest_cluster(in_clusters(8, 8, 1, 1024, 232448)));
}

static int run_graph() { return cuGraphInstantiate(&x, g, 0) ? -1 : noted(cuGraphLaunch(x, s)); }

GROUP(sm90_cluster_nodes) {
    use("free");
    P(cuStreamBeginCapture(s, RELAXED)); P(cuLaunchKernelEx(in_clusters(8, 4), fn, args, 0)); P(end_capture(s)); P(run_graph());
    P(node_attribute(found[0], DIMENSION)); P(value.clusterDim.x);
    P((value.clusterDim = {2, 2, 1}, cuGraphKernelNodeSetAttribute(found[0], DIMENSION, &value))); P(run_graph());
    P((value.clusterDim = {3, 1, 1}, cuGraphKernelNodeSetAttribute(found[0], DIMENSION, &value))); P(run_graph());
    CUDA_KERNEL_NODE_PARAMS params = {fn, 5, 4, 1, 32, 1, 1, 0, args};
    P(cuGraphKernelNodeSetParams(found[0], &params)); P(run_graph()); params.gridDimX = 6;
    P(cuGraphKernelNodeSetParams(found[0], &params)); P(run_graph()); params.gridDimX = 12;
    P(cuGraphExecKernelNodeSetParams(x, found[0], &params)); P(noted(cuGraphLaunch(x, s)));
    for (const char *kernel : {"pair", "asks", "whole"}) {
        use(kernel); params = {fn, 3, 4, 1, 32, 1, 1, 0, args};
        P(cuGraphCreate(&g, 0)); P(cuGraphAddKernelNode(&a, g, 0, 0, &params)); params.gridDimX = 6;
        if (int status = cuGraphAddKernelNode(&a, g, 0, 0, &params)) { P(status); continue; }
        P(node_attribute(a, DIMENSION)); P(value.clusterDim.x); P(cuGraphKernelNodeGetParams(a, &params)); P(params.gridDimX);
    }
}
