// Probes of green contexts, in terms that hold for any count of processors above one.

static const auto SM = CU_DEV_RESOURCE_TYPE_SM;
static CUdevResource whole, parts[2], rest, seen;
static CUdevResourceDesc description;
static CUgreenCtx green, asked;

static CUresult split(unsigned most_groups, unsigned flags, unsigned least) {
    u = most_groups;
    return cuDevSmResourceSplitByCount(parts, &u, &whole, &rest, flags, least);
}

GROUP(resources) {
    CUdevResource pair[2];
    P(cuDeviceGetDevResource(0, 0, SM)); P(cuDeviceGetDevResource(99, &whole, SM));
    P(cuDeviceGetDevResource(0, &whole, CU_DEV_RESOURCE_TYPE_INVALID)); P(cuDeviceGetDevResource(0, &whole, SM));
    cuDeviceGetAttribute(&i, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 0);
    P(whole.type); P(whole.sm.smCount == i); P(whole.sm.minSmPartitionSize > 0); P(whole.sm.smCoscheduledAlignment > 0);
    P(cuCtxGetDevResource(ctx, &seen, SM)); P(seen.sm.smCount == i); P(cuCtxGetDevResource(0, &seen, SM));
    P(cuDevSmResourceSplitByCount(0, 0, &whole, 0, 0, 1)); P(cuDevSmResourceSplitByCount(0, &u, 0, 0, 0, 1));
    P(cuDevSmResourceSplitByCount(0, &u, &whole, 0, 0, 1)); P(u > 1);
    P((seen.type = CU_DEV_RESOURCE_TYPE_INVALID, cuDevSmResourceSplitByCount(0, &u, &seen, 0, 0, 1)));
    P(split(0, 0, 1)); P(split(1, 8, 1)); P(split(1, 0, i + 1));
    P(split(2, 0, i)); P(u); P(parts[0].sm.smCount == i); P(rest.type); P(rest.sm.smCount);
    P(split(2, 0, 0)); P(u); P(split(2, 1, 1)); P(u); pair[0] = parts[0];
    P(split(1, 0, 1)); P(u); P(parts[0].type); P(parts[0].sm.smCount == whole.sm.minSmPartitionSize);
    P(rest.type); P(parts[0].sm.smCount + rest.sm.smCount == i);
    P(cuDevSmResourceSplitByCount(0, &u, &rest, 0, 0, 1)); P(cuDevSmResourceSplitByCount(0, &u, parts, 0, 0, 1));
    P(cuDevResourceGenerateDesc(0, parts, 1)); P(cuDevResourceGenerateDesc(&description, 0, 1));
    P((pair[1] = rest, cuDevResourceGenerateDesc(&description, pair, 2)));
    P((pair[0] = parts[0], cuDevResourceGenerateDesc(&description, pair, 2)));
    P(cuGreenCtxCreate(&green, description, 0, 0)); P(cuGreenCtxCreate(&green, 0, 0, 1));
    P(cuGreenCtxCreate(0, description, 0, 1)); P(cuGreenCtxCreate(&green, description, 99, 1));
    P(cuGreenCtxCreate(&green, description, 0, 1)); P(cuGreenCtxGetDevResource(green, &seen, SM)); P(seen.sm.smCount == i);
    P(cuDevSmResourceSplitByCount(0, &u, &seen, 0, 0, 1)); P(cuGreenCtxGetDevResource(0, &seen, SM));
    P(cuDevResourceGenerateDesc(&description, &whole, 1)); P(cuGreenCtxCreate(&asked, description, 0, 1));
    P(cuGreenCtxDestroy(asked)); P(cuGreenCtxDestroy(green)); P(cuGreenCtxDestroy(0));
}

GROUP(green_contexts) {
    CUcontext primary, view; CUstream own, made; CUevent event; unsigned long long second; CUstreamCaptureStatus status;
    cuDeviceGetDevResource(0, &whole, SM), split(1, 0, 1), cuDevResourceGenerateDesc(&description, parts, 1);
    P(cuGreenCtxCreate(&green, description, 0, 1)); P(cuDevicePrimaryCtxGetState(0, &u, &i)); P(i);
    P(cuCtxGetCurrent(&other)); P(other == ctx); P(cuCtxFromGreenCtx(0, green)); P(cuCtxFromGreenCtx(&view, 0));
    P(cuCtxFromGreenCtx(&view, green)); P(cuCtxFromGreenCtx(&other, green)); P(other == view);
    P(cuDevicePrimaryCtxRetain(&primary, 0)); P(view == primary); P((void *)view == (void *)green);
    P(cuCtxSetCurrent(primary)); P(cuModuleLoadData(&mod, PTX)); P(cuModuleGetFunction(&add, mod, "add"));
    P(cuMemAlloc(&d, 4)); P(cuMemsetD8(d, 0, 4)); P(cuEventCreate(&event, 0)); P(cuStreamCreate(&made, 1)); P(word(d));
    P(cuGreenCtxStreamCreate(&own, green, 0, 0)); P(cuGreenCtxStreamCreate(&own, 0, 1, 0));
    P(cuGreenCtxStreamCreate(&own, green, 1, -99)); P(cuStreamGetPriority(own, &i)); P(i);
    P(cuStreamGetGreenCtx(own, &asked)); P(asked == green); P(cuStreamGetGreenCtx(made, &asked)); P(asked == 0);
    P(cuStreamGetGreenCtx(0, &asked)); P(asked == 0); P(cuStreamGetCtx(own, &other)); P(other == view); P(other == primary);
    P(cuStreamGetCtx_v2(own, &other, &asked)); P(other == view); P(other == primary); P(asked == green);
    P(launch(own)); P(cuEventRecord(event, own)); P(cuEventSynchronize(event)); P(word(d));
    P(cuCtxPushCurrent(view)); P(cuCtxGetCurrent(&other)); P(other == view); P(cuCtxGetDevice(&dev));
    P(cuCtxGetApiVersion(view, &u)); P(cuCtxGetFlags(&u)); P(u);
    P(cuCtxGetId(view, &id)); P(cuCtxGetId(primary, &second)); P(id == second);
    P(cuGreenCtxGetId(green, &second)); P(id == second); P(cuGreenCtxGetId(0, &second)); P(id == second);
    P(cuCtxGetDevResource(view, &seen, SM)); P(seen.sm.smCount == parts[0].sm.smCount);
    P(cuStreamGetGreenCtx(0, &asked)); P(asked == green); P(cuStreamGetGreenCtx(CU_STREAM_PER_THREAD, &asked)); P(asked == green);
    P(cuStreamGetCtx(0, &other)); P(other == view); P(cuStreamGetFlags(0, &u)); P(u);
    P(cuStreamCreate(&s, 0)); P(cuStreamGetGreenCtx(s, &asked)); P(asked == green); P(cuStreamGetFlags(s, &u)); P(u);
    P(launch(0)); P(launch(made)); P(cuStreamSynchronize(made)); P(word(d));
    P(cuMemAlloc(&p, 4)); P(cuPointerGetAttribute(&other, CU_POINTER_ATTRIBUTE_CONTEXT, p)); P(other == primary);
    P(cuOccupancyMaxPotentialBlockSize(&i, &j, add, 0, 0, 0)); P(i / parts[0].sm.smCount);
    P(cuLaunchCooperativeKernel(add, 2 * parts[0].sm.smCount + 1, 1, 1, 1024, 1, 1, 0, own, args));
    P(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 2048));
    P(cuStreamBeginCapture(0, RELAXED)); P(cuStreamEndCapture(0, &g));
    P(cuGreenCtxRecordEvent(green, event)); P(cuGreenCtxWaitEvent(green, event)); P(cuGreenCtxRecordEvent(green, e));
    P(cuGreenCtxWaitEvent(green, e)); P(cuGreenCtxRecordEvent(0, event)); P(cuGreenCtxWaitEvent(green, 0));
    P(cuCtxRecordEvent(view, event)); P(cuCtxWaitEvent(view, event)); P(cuCtxSynchronize());
    P(cuStreamBeginCapture(own, RELAXED)); P(cuGreenCtxRecordEvent(green, event)); P(cuStreamEndCapture(own, &g));
    P(cuStreamBeginCapture(own, RELAXED)); P(cuGreenCtxWaitEvent(green, event)); P(cuStreamEndCapture(own, &g));
    P(cuStreamBeginCapture(made, RELAXED)); P(cuGreenCtxRecordEvent(green, event)); P(cuCtxSynchronize());
    P(cuStreamIsCapturing(made, &status)); P(status);
    P(cuCtxWaitEvent(primary, event)); P(cuStreamEndCapture(made, &g));
    P(cuStreamBeginCapture(made, RELAXED)); P(cuCtxRecordEvent(primary, event)); P(cuStreamEndCapture(made, &g));
    P(cuCtxPopCurrent(&other)); P(other == view); P(cuCtxGetLimit(&n, CU_LIMIT_STACK_SIZE)); P(n);
    P(cuCtxDestroy(view)); P(cuStreamDestroy(s)); P(cuGreenCtxDestroy(green)); P(cuMemFree(p));
    P(cuStreamQuery(own)); P(cuStreamDestroy(own)); P(cuDevicePrimaryCtxRelease(0));
    P(cuDevicePrimaryCtxGetState(0, &u, &i)); P(i);
}
