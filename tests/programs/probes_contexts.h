// Probes of start-up, devices and contexts.

GROUP(start) {
    P(cuDeviceGetCount(&i)); P(cuCtxGetCurrent(&ctx)); P(cuMemAlloc(&d, 4)); P(cuStreamSynchronize(0));
    P(cuDriverGetVersion(0)); P(cuDriverGetVersion(&i));
    P(cuGetErrorName(CUDA_ERROR_NOT_READY, &name)); P(strcmp(name, "CUDA_ERROR_NOT_READY"));
    P(cuGetErrorName((CUresult)12345, &name)); P(cuGetErrorString((CUresult)12345, &name));
    P(cuGetErrorString(CUDA_SUCCESS, &name));
    CUdriverProcAddressQueryResult status;
    P(cuGetProcAddress("cuMemAlloc", &v, 12000, 0, &status)); P(status);
    P(cuGetProcAddress("cuNothing", &v, 12000, 0, &status)); P(status);
    P(cuGetProcAddress("cuGraphCreate", &v, 9000, 0, &status)); P(status);
    P(cuGetProcAddress("cuInit", &v, 99000, 0, 0));
    P(cuInit(1)); P(cuInit(0)); P(cuInit(0)); P(cuMemAlloc(&d, 4)); P(cuStreamCreate(&s, 0)); P(cuEventCreate(&e, 0));
    P(cuCtxSynchronize()); P(cuCtxGetDevice(&dev)); P(cuModuleLoadData(&mod, PTX)); P(cuMemGetInfo(&n, &m));
    P(cuStreamQuery(0)); P(cuCtxGetFlags(&u)); P(cuCtxPopCurrent(&ctx)); P(cuCtxPopCurrent(0)); P(cuCtxSetCurrent(0));
    P(cuCtxGetCurrent(&ctx)); P(ctx == 0); P(cuMemFree(0)); P(cuCtxGetApiVersion(0, &u)); P(cuMemAllocHost(&v, 4));
    P(cuProfilerStart());
    CUuuid unknown = {};
    P(cuGetExportTable((const void **)&v, &unknown));
}

GROUP(devices) {
    CUuuid uuid; CUdevprop properties; CUatomicOperation operation = CU_ATOMIC_OPERATION_INTEGER_ADD;
    P(cuDeviceGet(&dev, 0)); P(cuDeviceGet(&dev, 99)); P(cuDeviceGet(&dev, -1)); P(cuDeviceGet(0, 0));
    P(cuDeviceGetCount(0)); P(cuDeviceGetName(text, 256, 0)); P(cuDeviceGetName(0, 256, 0));
    P(cuDeviceGetName(text, 256, 99)); P(cuDeviceGetName(text, 4, 0)); P(strlen(text));
    P(cuDeviceTotalMem(&n, 0)); P(cuDeviceTotalMem(0, 0)); P(cuDeviceTotalMem(&n, 99)); P(cuDeviceGetUuid(&uuid, 0));
    P(cuDeviceGetUuid(0, 0)); P(cuDeviceGetUuid(&uuid, 99));
    P(cuDeviceGetAttribute(&i, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0)); P(i);
    P(cuDeviceGetAttribute(&i, (CUdevice_attribute)0, 0)); P(cuDeviceGetAttribute(&i, (CUdevice_attribute)9999, 0));
    P(cuDeviceGetAttribute(0, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0));
    P(cuDeviceGetAttribute(&i, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 99)); P(cuDeviceComputeCapability(&i, &j, 0));
    P(cuDeviceComputeCapability(0, &j, 0)); P(cuDeviceGetProperties(&properties, 0)); P(properties.maxThreadsDim[2]);
    P(properties.sharedMemPerBlock);
    P(cuDeviceGetPCIBusId(text, 256, 0)); P(cuDeviceGetByPCIBusId(&dev, text)); P(dev);
    P(cuDeviceGetByPCIBusId(&dev, "nonsense")); P(cuDeviceGetByPCIBusId(&dev, "0077:77:17.0"));
    P(cuDeviceCanAccessPeer(&i, 0, 0)); P(i); P(cuDeviceCanAccessPeer(&i, 0, 99));
    P(cuDeviceGetP2PAttribute(&i, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, 0, 0));
    P(cuDeviceGetTexture1DLinearMaxWidth(&n, CU_AD_FORMAT_FLOAT, 1, 0));
    P(cuDeviceGetExecAffinitySupport(&i, CU_EXEC_AFFINITY_TYPE_SM_COUNT, 0)); P(i);
    P(cuDeviceGetHostAtomicCapabilities(&u, &operation, 1, 0));
    P(cuDeviceGetP2PAtomicCapabilities(&u, &operation, 1, 0, 0)); P(cuCtxEnablePeerAccess(ctx, 0));
    P(cuCtxEnablePeerAccess(ctx, 1)); P(cuCtxDisablePeerAccess(ctx)); P(cuProfilerStart()); P(cuProfilerStop());
}

GROUP(contexts) {
    CUfunc_cache cache; CUsharedconfig banks; CUexecAffinityParam affinity;
    P(cuCtxCreate(0, 0, 0, 0)); P(cuCtxCreate(&other, 0, 3, 0)); P(cuCtxCreate(&other, 0, 0x10000, 0));
    P(cuCtxCreate(&other, 0, 0, 99)); P(cuCtxDestroy(0)); P(cuCtxPushCurrent(0)); P(cuCtxGetCurrent(0));
    P(cuCtxGetDevice(0)); P(cuCtxGetApiVersion(ctx, &u)); P(u); P(cuCtxGetApiVersion(ctx, 0)); P(cuCtxGetFlags(&u));
    P(u); P(cuCtxSetFlags(4)); P(cuCtxGetFlags(&u)); P(u); P(cuCtxSetFlags(0x10000)); P(cuCtxGetId(0, &id));
    P(cuCtxGetId(ctx, 0));
    P(cuCtxGetLimit(&n, CU_LIMIT_STACK_SIZE)); P(n); P(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 2001));
    P(cuCtxGetLimit(&n, CU_LIMIT_STACK_SIZE)); P(n); P(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 1 << 30));
    P(cuCtxGetLimit(&n, CU_LIMIT_MALLOC_HEAP_SIZE)); P(n); P(cuCtxGetLimit(&n, (CUlimit)99));
    P(cuCtxGetLimit(&n, CU_LIMIT_CIG_ENABLED)); P(n); P(cuCtxSetLimit(CU_LIMIT_CIG_ENABLED, 1));
    P(cuCtxGetLimit(&n, CU_LIMIT_SHMEM_SIZE)); P(cuCtxGetLimit(&n, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED));
    CUlogsCallbackHandle listener;
    P(cuLogsRegisterCallback([](void *, CUlogLevel, char *, size_t) {}, 0, &listener)); P(cuLogsUnregisterCallback(listener));
    P(cuLogsRegisterCallback(0, 0, &listener)); P(cuLogsUnregisterCallback(0));
    P(cuCtxSetLimit((CUlimit)99, 1)); P(cuCtxGetLimit(0, CU_LIMIT_STACK_SIZE));
    P(cuCtxSetLimit(CU_LIMIT_MAX_L2_FETCH_GRANULARITY, 999));
    P(cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1)); P(cuCtxGetCacheConfig(&cache)); P(cache);
    P(cuCtxSetCacheConfig((CUfunc_cache)9)); P(cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE));
    P(cuCtxGetSharedMemConfig(&banks)); P(banks); P(cuCtxSetSharedMemConfig((CUsharedconfig)9));
    P(cuCtxGetStreamPriorityRange(&i, &j)); P(i); P(j); P(cuCtxGetStreamPriorityRange(0, 0));
    P(cuCtxResetPersistingL2Cache()); P(cuCtxGetExecAffinity(&affinity, CU_EXEC_AFFINITY_TYPE_SM_COUNT));
    P(cuCtxRecordEvent(ctx, e)); P(cuCtxWaitEvent(ctx, e)); P(cuCtxAttach(&other, 1)); P(cuCtxAttach(&other, 0));
    P(cuCtxDetach(other));
    P(cuDevicePrimaryCtxRelease(0)); P(cuDevicePrimaryCtxGetState(0, &u, &i)); P(i);
    P(cuDevicePrimaryCtxSetFlags(0, 3)); P(cuDevicePrimaryCtxSetFlags(0, 4)); P(cuDevicePrimaryCtxRetain(0, 0));
    P(cuDevicePrimaryCtxRetain(&other, 99)); P(cuDevicePrimaryCtxRetain(&other, 0));
    P(cuDevicePrimaryCtxGetState(0, &u, &i)); P(u); P(i); P(cuCtxDestroy(other)); P(cuCtxPushCurrent(other));
    P(cuCtxGetFlags(&u)); P(u); P(cuEventRecord(e, 0)); P(launch(0)); P(launch(s)); P(cuDevicePrimaryCtxReset(0));
    P(cuMemAlloc(&p, 4)); P(cuCtxSynchronize()); P(cuCtxGetApiVersion(other, &u)); P(cuCtxGetDevice(&dev));
    P(cuDevicePrimaryCtxRetain(&other, 0)); P(cuMemAlloc(&p, 4)); P(cuCtxPopCurrent(0)); P(cuCtxGetCurrent(&other));
    P(other == ctx); P(cuCtxDestroy(ctx)); P(cuCtxGetCurrent(&other)); P(other == 0); P(cuMemFree(d));
    P(cuCtxSynchronize());
}
